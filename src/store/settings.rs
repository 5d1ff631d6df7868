use super::database::{Parameter, sql};
use super::{Result, Store};
use crate::games::daily::Zone;
use crate::games::hangman::{Category, LIVES};
use crate::games::{Language, Place};

/// What a server has chosen. `None` is the default.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct SavedSettings {
    pub language: LanguageChoice,
    pub lives: Option<u8>,
    pub own_words: Option<bool>,
    pub category: Option<Category>,
    pub zone: Option<Zone>,
    pub voting: Option<bool>,
    pub recap: Option<bool>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum LanguageChoice {
    #[default]
    Unmade,
    Discords,
    Fixed(Language),
}

impl LanguageChoice {
    pub fn fixed(self) -> Option<Language> {
        if let Self::Fixed(language) = self { Some(language) } else { None }
    }
}

/// One change to a server's [`SavedSettings`].
#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Language(Language),
    DiscordsLanguage,
    Lives(u8),
    OwnWords(bool),
    Category(Category),
    AllCategories,
    Zone(Zone),
    Voting(bool),
    Recap(bool),
}

impl Setting {
    fn column(self) -> (&'static str, Parameter) {
        match self {
            Self::Language(language) => ("language", language.to_string().into()),
            Self::DiscordsLanguage => ("language", "auto".into()),
            Self::Lives(lives) => ("lives", i64::from(lives).into()),
            Self::OwnWords(allowed) => ("own_words", i64::from(allowed).into()),
            Self::Category(category) => ("category", category.to_string().into()),
            Self::AllCategories => ("category", Parameter::Text(None)),
            Self::Zone(zone) => ("timezone", zone.name().into()),
            Self::Recap(recap) => ("recap", i64::from(recap).into()),
            Self::Voting(voting) => ("voting", i64::from(voting).into()),
        }
    }
}

impl Store {
    pub async fn saved_settings(&self, place: Place) -> Result<SavedSettings> {
        type Row = (
            Option<String>,
            Option<i64>,
            Option<i64>,
            Option<String>,
            Option<String>,
            Option<i64>,
            Option<i64>,
        );
        let select = sql(
            "SELECT language, lives, own_words, category, timezone, voting, recap FROM settings WHERE scope = $1",
        );
        let (language, lives, own_words, category, zone, voting, recap): Row =
            self.run(select.with(place)).await?.first()?.unwrap_or_default();
        Ok(SavedSettings {
            language: language.map_or(LanguageChoice::Unmade, |code| {
                code.parse().map_or(LanguageChoice::Discords, LanguageChoice::Fixed)
            }),
            recap: recap.map(|recap| recap != 0),
            voting: voting.map(|voting| voting != 0),
            lives: lives
                .and_then(|lives| lives.try_into().ok())
                .filter(|lives| LIVES.contains(lives)),
            own_words: own_words.map(|allowed| allowed != 0),
            category: category.and_then(|category| category.parse().ok()),
            zone: zone.and_then(|name| Zone::named(&name)),
        })
    }

    /// Makes all of `settings`, which are at least one and each for another choice.
    pub async fn save_settings(&self, place: Place, settings: Vec<Setting>) -> Result<()> {
        let (columns, values): (Vec<_>, Vec<_>) = settings.into_iter().map(Setting::column).unzip();
        let numbers: String =
            (2..).zip(&columns).map(|(number, _)| format!(", ${number}")).collect();
        let updates: Vec<_> = columns.iter().map(|it| format!("{it} = excluded.{it}")).collect();
        let upsert = sql(format!(
            "INSERT INTO settings (scope, {}) VALUES ($1{numbers}) ON CONFLICT (scope) DO UPDATE SET {}",
            columns.join(", "),
            updates.join(", ")
        ));
        let upsert =
            values.into_iter().fold(upsert.with(place), |upsert, value| upsert.with(value));
        self.run(upsert).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::PLACE;
    use crate::store::testing::test_on_each_database;

    test_on_each_database!(a_choice_leaves_the_others_as_they_were);

    async fn a_choice_leaves_the_others_as_they_were(store: Store) {
        let after = async |settings| {
            store.save_settings(PLACE, settings).await.unwrap();
            store.saved_settings(PLACE).await.unwrap()
        };
        let eight_lives = SavedSettings { lives: Some(8), ..SavedSettings::default() };
        assert_eq!(
            after(vec![Setting::Language(Language::Ru), Setting::Lives(8)]).await,
            SavedSettings { language: LanguageChoice::Fixed(Language::Ru), ..eight_lives.clone() }
        );
        assert_eq!(
            after(vec![Setting::DiscordsLanguage, Setting::OwnWords(false)]).await,
            SavedSettings {
                language: LanguageChoice::Discords,
                own_words: Some(false),
                ..eight_lives
            }
        );
        assert_eq!(store.saved_settings(Place(2)).await.unwrap(), SavedSettings::default());
    }
}
