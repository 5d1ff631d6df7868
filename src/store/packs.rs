//! Servers' word packs. A pack exists for as long as it has a word.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Row, SqlSafeStr, Transaction};

use super::settings::{self, Choices};
use super::{Result, Store, int};
use crate::games::Scope;
use crate::words::{Entry, MOST_PACKS, MOST_WORDS, PackName};

/// Words a statement: few enough for either database's limit on parameters.
const CHUNK: usize = 200;

#[derive(Debug, PartialEq)]
pub enum Added {
    /// How many of the words were not there already.
    New(usize),
    TooManyPacks,
    TooManyWords,
}

/// One pack of one server.
#[derive(Clone, Copy)]
struct Pack<'a>(Scope, &'a PackName);

impl Pack<'_> {
    /// With the server as `$1` and the pack as `$2`.
    fn query<'q>(self, sql: impl SqlSafeStr) -> Query<'q, Any, AnyArguments> {
        sqlx::query(sql).bind(int(self.0.0)).bind(self.1.key())
    }

    async fn size(self, transaction: &mut AnyConnection) -> sqlx::Result<usize> {
        let count = self.query("SELECT COUNT(*) FROM pack_words WHERE scope = $1 AND pack = $2");
        Ok(count.fetch_one(transaction).await?.try_get::<i64, _>(0)? as usize)
    }

    /// A word that is there keeps its clue, or gains one if it had none.
    async fn insert(self, transaction: &mut AnyConnection, entries: &[Entry]) -> sqlx::Result<()> {
        let row =
            |index| format!("($1, $2, ${}, ${}, ${})", 3 * index + 3, 3 * index + 4, 3 * index + 5);
        let rows = (0..entries.len()).map(row).collect::<Vec<_>>().join(", ");
        let query = self.query(AssertSqlSafe(format!(
            "INSERT INTO pack_words AS old (scope, pack, spelling, word, clue) VALUES {rows}
            ON CONFLICT (scope, pack, spelling) DO UPDATE SET clue = excluded.clue WHERE old.clue = ''"
        )));
        let query = entries.iter().fold(query, |query, entry| {
            query.bind(entry.spelling()).bind(&entry.text).bind(entry.clue_text())
        });
        query.persistent(entries.len() == CHUNK).execute(transaction).await.map(drop)
    }
}

impl Store {
    pub async fn pack_names(&self, scope: Scope) -> Result<Vec<PackName>> {
        let query = sqlx::query_scalar("SELECT name FROM packs WHERE scope = $1 ORDER BY pack")
            .bind(int(scope.0));
        let names: Vec<String> = query.fetch_all(&self.pool).await?;
        Ok(names.iter().filter_map(|name| PackName::new(name)).collect())
    }

    /// The pack that `typed` names, spelled as it was when it was made.
    pub async fn find_pack(&self, scope: Scope, typed: &str) -> Result<Option<PackName>> {
        let Some(key) = PackName::new(typed).map(|name| name.key()) else { return Ok(None) };
        Ok(self.pack_names(scope).await?.into_iter().find(|name| name.key() == key))
    }

    /// Each pack's name, and how many words it has.
    pub async fn pack_sizes(&self, scope: Scope) -> Result<Vec<(String, i64)>> {
        let sql =
            "SELECT name, (SELECT COUNT(*) FROM pack_words WHERE scope = $1 AND pack = packs.pack)
            FROM packs WHERE scope = $1 ORDER BY pack";
        Ok(sqlx::query_as(sql).bind(int(scope.0)).fetch_all(&self.pool).await?)
    }

    pub async fn pack(&self, scope: Scope, name: &PackName) -> Result<Vec<Entry>> {
        let sql = "SELECT spelling, word, clue FROM pack_words WHERE scope = $1 AND pack = $2 ORDER BY spelling";
        let rows = Pack(scope, name).query(sql).fetch_all(&self.pool).await?;
        let entry =
            |row: &AnyRow| Ok(Entry::restore(row.try_get(0)?, row.try_get(1)?, row.try_get(2)?));
        rows.iter().map(entry).collect()
    }

    pub async fn pack_size(&self, scope: Scope, name: &PackName) -> Result<usize> {
        Ok(Pack(scope, name).size(&mut *self.pool.acquire().await?).await?)
    }

    /// Adds all of `entries`, which are distinct and at least one, or none of them.
    pub async fn add_words(
        &self,
        scope: Scope,
        name: &PackName,
        entries: &[Entry],
    ) -> Result<Added> {
        let (pack, mut transaction) = (Pack(scope, name), self.lock_packs(scope).await?);
        let create = pack.query(
            "INSERT INTO packs (scope, pack, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        create.bind(name.as_str()).execute(&mut *transaction).await?;
        let packs = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM packs WHERE scope = $1")
            .bind(int(scope.0));
        if packs.fetch_one(&mut *transaction).await? > MOST_PACKS as i64 {
            return Ok(Added::TooManyPacks);
        }
        let before = pack.size(&mut transaction).await?;
        for chunk in entries.chunks(CHUNK) {
            pack.insert(&mut transaction, chunk).await?;
        }
        let after = pack.size(&mut transaction).await?;
        if after > MOST_WORDS {
            return Ok(Added::TooManyWords);
        }
        transaction.commit().await?;
        Ok(Added::New(after - before))
    }

    /// Removes one word, or with `None` all of them. Returns whether there was any to remove.
    pub async fn remove_words(
        &self,
        scope: Scope,
        name: &PackName,
        word: Option<&Entry>,
    ) -> Result<bool> {
        let (pack, mut transaction) = (Pack(scope, name), self.lock_packs(scope).await?);
        let delete = match word {
            Some(word) => pack
                .query("DELETE FROM pack_words WHERE scope = $1 AND pack = $2 AND spelling = $3")
                .bind(word.spelling()),
            None => pack.query("DELETE FROM pack_words WHERE scope = $1 AND pack = $2"),
        };
        let removed = delete.execute(&mut *transaction).await?.rows_affected() > 0;
        if pack.size(&mut transaction).await? == 0 {
            pack.query("DELETE FROM packs WHERE scope = $1 AND pack = $2")
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(removed)
    }

    /// Writing the server's row of settings makes other changes to its packs wait, so that two
    /// imports cannot pass a limit together.
    async fn lock_packs(&self, scope: Scope) -> sqlx::Result<Transaction<'static, Any>> {
        let mut transaction = self.pool.begin().await?;
        settings::upsert(&mut *transaction, scope, Choices::default()).await?;
        Ok(transaction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::SCOPE;
    use crate::store::testing::on_each_database;

    fn name(text: &str) -> PackName {
        PackName::new(text).unwrap()
    }

    fn entry(word: &str, clue: &str) -> Entry {
        Entry::new(word, clue).unwrap()
    }

    #[tokio::test]
    async fn a_pack_grows_keeps_its_clues_and_goes_with_its_last_word() {
        on_each_database(async |store| {
            let birds = name("Birds'; --");
            store
                .add_words(SCOPE, &birds, &[entry("Emu", "Runs"), entry("owl", "")])
                .await
                .unwrap();
            let more = [entry("EMU", "Other"), entry("owl", "Hoots"), entry("wren", "")];
            assert_eq!(
                store.add_words(SCOPE, &name("birds'; --"), &more).await.unwrap(),
                Added::New(1)
            );
            let all = store.pack(SCOPE, &birds).await.unwrap();
            assert_eq!(all, [entry("Emu", "Runs"), entry("owl", "Hoots"), entry("wren", "")]);
            assert_eq!(
                store.find_pack(SCOPE, " BIRDS'; -- ").await.unwrap().as_ref(),
                Some(&birds)
            );
            assert_eq!(store.find_pack(Scope(2), birds.as_str()).await.unwrap(), None);

            for word in &all {
                assert!(store.remove_words(SCOPE, &birds, Some(word)).await.unwrap());
            }
            assert_eq!(store.pack_sizes(SCOPE).await.unwrap(), []);
        })
        .await;
    }

    #[tokio::test]
    async fn passing_a_limit_changes_nothing() {
        on_each_database(async |store| {
            let words: Vec<Entry> = (0..=MOST_WORDS).map(|n| entry(&format!("w{n}"), "")).collect();
            let add = async |pack: usize, words| {
                store.add_words(SCOPE, &name(&pack.to_string()), words).await.unwrap()
            };
            assert_eq!(add(0, &words[2..]).await, Added::New(MOST_WORDS - 1));
            assert_eq!(add(0, &words[..2]).await, Added::TooManyWords);
            assert_eq!(add(0, &words[1..3]).await, Added::New(1));
            for pack in 1..MOST_PACKS {
                assert_eq!(add(pack, &words[..1]).await, Added::New(1));
            }
            assert_eq!(add(MOST_PACKS, &words[..1]).await, Added::TooManyPacks);
            let sizes = store.pack_sizes(SCOPE).await.unwrap();
            assert_eq!((sizes.len(), sizes[0].1), (MOST_PACKS, MOST_WORDS as i64));
        })
        .await;
    }
}
