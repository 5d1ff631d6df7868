use sqlx::Row;

use super::database::{Statement, sql};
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
    /// Any code but a language's means Discord's.
    pub fn of_code(code: Option<&str>) -> Self {
        code.map_or(Self::Unmade, |code| code.parse().map_or(Self::Discords, Self::Fixed))
    }

    pub fn fixed(self) -> Option<Language> {
        if let Self::Fixed(language) = self { Some(language) } else { None }
    }
}

impl Store {
    pub async fn saved_settings(&self, place: Place) -> Result<SavedSettings> {
        let select = sql(
            "SELECT language, lives, own_words, category, timezone, voting, recap FROM settings WHERE scope = $1",
        );
        let output = self.run(select.with(place)).await?;
        let Some(row) = output.rows.first() else { return Ok(SavedSettings::default()) };
        let text = |column| row.try_get::<Option<String>, &str>(column);
        let number = |column| row.try_get::<Option<i64>, &str>(column);
        let lives = number("lives")?.and_then(|lives| lives.try_into().ok());
        Ok(SavedSettings {
            language: LanguageChoice::of_code(text("language")?.as_deref()),
            lives: lives.filter(|lives| LIVES.contains(lives)),
            own_words: number("own_words")?.map(|allowed| allowed != 0),
            category: text("category")?.and_then(|category| category.parse().ok()),
            zone: text("timezone")?.and_then(|name| Zone::named(&name)),
            voting: number("voting")?.map(|voting| voting != 0),
            recap: number("recap")?.map(|recap| recap != 0),
        })
    }

    /// Saves those of `changes` that are not the default, and leaves the rest as they are.
    pub async fn save_settings(
        &self,
        place: Place,
        changes: &SavedSettings,
        clears_category: bool,
    ) -> Result<()> {
        let language = match changes.language {
            LanguageChoice::Unmade => None,
            LanguageChoice::Discords => Some("auto".into()),
            LanguageChoice::Fixed(language) => Some(language.to_string()),
        };
        let category = changes.category.as_ref().map(Category::to_string);
        let upsert = sql("INSERT INTO settings AS old (scope, language, category, timezone, lives, own_words, voting, recap)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (scope) DO UPDATE SET
                language = COALESCE($2, old.language), category = COALESCE($3, old.category),
                timezone = COALESCE($4, old.timezone), lives = COALESCE($5, old.lives),
                own_words = COALESCE($6, old.own_words), voting = COALESCE($7, old.voting), recap = COALESCE($8, old.recap)");
        let category = category.or(clears_category.then(String::new));
        let zone = changes.zone.as_ref().map(Zone::name);
        let lives = changes.lives.map(i64::from);
        let upsert = upsert.with(place).with(language).with(category).with(zone).with(lives);
        let flags = [changes.own_words, changes.voting, changes.recap].map(|it| it.map(i64::from));
        self.run(flags.into_iter().fold(upsert, Statement::with)).await.map(drop)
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
            store.save_settings(PLACE, &settings, false).await.unwrap();
            store.saved_settings(PLACE).await.unwrap()
        };
        let eight_lives = SavedSettings { lives: Some(8), ..SavedSettings::default() };
        assert_eq!(
            after(SavedSettings {
                language: LanguageChoice::Fixed(Language::Ru),
                ..eight_lives.clone()
            })
            .await,
            SavedSettings { language: LanguageChoice::Fixed(Language::Ru), ..eight_lives.clone() }
        );
        assert_eq!(
            after(SavedSettings {
                language: LanguageChoice::Discords,
                own_words: Some(false),
                ..SavedSettings::default()
            })
            .await,
            SavedSettings {
                language: LanguageChoice::Discords,
                own_words: Some(false),
                ..eight_lives
            }
        );
        assert_eq!(store.saved_settings(Place(2)).await.unwrap(), SavedSettings::default());
    }
}
