use sqlx::AnyExecutor;

use super::{Result, Store, int};
use crate::games::hangman::LIVES;
use crate::games::{Language, Scope};

/// What a server has chosen. `None` is the default.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Choices {
    /// `Some(None)` is the choice to follow the server's Discord language.
    pub language: Option<Option<Language>>,
    pub lives: Option<u8>,
    pub own_words: Option<bool>,
}

impl Store {
    pub async fn choices(&self, scope: Scope) -> Result<Choices> {
        let query =
            sqlx::query_as("SELECT language, lives, own_words FROM settings WHERE scope = $1")
                .bind(int(scope.0));
        let row: Option<(Option<String>, Option<i64>, Option<i64>)> =
            query.fetch_optional(&self.pool).await?;
        let (language, lives, own_words) = row.unwrap_or_default();
        Ok(Choices {
            language: language.map(|code| code.parse().ok()),
            lives: lives
                .and_then(|lives| lives.try_into().ok())
                .filter(|lives| LIVES.contains(lives)),
            own_words: own_words.map(|allowed| allowed != 0),
        })
    }

    /// Changes what is `Some`, and leaves the rest.
    pub async fn choose(&self, scope: Scope, choices: Choices) -> Result<()> {
        Ok(upsert(&self.pool, scope, choices).await?)
    }
}

pub async fn upsert(
    executor: impl AnyExecutor<'_>,
    scope: Scope,
    choices: Choices,
) -> sqlx::Result<()> {
    let sql =
        "INSERT INTO settings AS old (scope, language, lives, own_words) VALUES ($1, $2, $3, $4)
        ON CONFLICT (scope) DO UPDATE SET language = COALESCE($2, old.language),
            lives = COALESCE($3, old.lives), own_words = COALESCE($4, old.own_words)";
    let language = choices
        .language
        .map(|choice| choice.map_or("auto".into(), |language| language.to_string()));
    let query = sqlx::query(sql).bind(int(scope.0)).bind(language);
    query
        .bind(choices.lives.map(i64::from))
        .bind(choices.own_words.map(i64::from))
        .execute(executor)
        .await
        .map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::SCOPE;
    use crate::store::testing::on_each_database;

    #[tokio::test]
    async fn a_choice_leaves_the_others_as_they_were() {
        on_each_database(async |store| {
            let first =
                Choices { language: Some(Some(Language::Ru)), lives: Some(8), own_words: None };
            store.choose(SCOPE, first).await.unwrap();
            assert_eq!(store.choices(SCOPE).await.unwrap(), first);
            let second = Choices { language: Some(None), lives: None, own_words: Some(false) };
            store.choose(SCOPE, second).await.unwrap();
            assert_eq!(store.choices(SCOPE).await.unwrap(), Choices { lives: Some(8), ..second });
            assert_eq!(store.choices(Scope(2)).await.unwrap(), Choices::default());
        })
        .await;
    }
}
