//! Servers' word packs. A pack exists for as long as it has a word.

use super::database::{Output, PooledConnection, Priority, Statement, sql};
use super::{Result, Store};
use crate::games::{Clue, Keyboard, Place};
use crate::words::{Entry, MOST_PACKS, MOST_WORDS, PackEntry, PackName};

/// How many words a draw reads. A pack of no more than this is read whole.
const SAMPLE: usize = 300;
/// Each word has a random lot below this.
const LOTS: u64 = 1_000_000;

#[derive(Clone, Copy, Default)]
pub struct Addition<'a> {
    /// Distinct, and at least one.
    pub entries: &'a [PackEntry],
    /// `None` leaves the pack's keyboard as it is.
    pub keyboard: Option<Keyboard>,
    /// Whether the pack's other words go.
    pub replace: bool,
}

#[derive(Debug, PartialEq)]
pub enum Added {
    /// How many were not there already, and how many made way for them.
    Words {
        new: usize,
        replaced: usize,
    },
    TooManyPacks,
    TooManyWords,
}

/// One pack of one server.
#[derive(Clone, Copy)]
struct Pack<'a>(Place, &'a PackName);

impl Pack<'_> {
    /// With the server as `$1` and the pack as `$2`.
    fn sql(self, text: impl Into<String>) -> Statement {
        sql(text).with(self.0).with(self.1.key())
    }

    fn size(self) -> Statement {
        self.sql("SELECT COUNT(*) FROM pack_words WHERE scope = $1 AND pack = $2")
    }

    fn clear(self) -> Statement {
        self.sql("DELETE FROM pack_words WHERE scope = $1 AND pack = $2")
    }

    fn sample(self, keyboard: Keyboard, from: u64) -> Statement {
        let run = |side| {
            format!(
                "SELECT * FROM (SELECT spelling, script, word, clue FROM pack_words
                WHERE scope = $1 AND pack = $2 AND script = $3 AND lot {side} $4
                ORDER BY lot LIMIT {SAMPLE}) AS run"
            )
        };
        let wrapping_round = format!("{} UNION ALL {} LIMIT {SAMPLE}", run(">="), run("<"));
        self.sql(wrapping_round).with(keyboard.alphabet().script()).with(from)
    }
}

impl Store {
    pub async fn pack_names(&self, place: Place) -> Result<Vec<PackName>> {
        let select = sql("SELECT name FROM packs WHERE scope = $1 ORDER BY pack").with(place);
        let names: Vec<(String,)> = self.run(select).await?.all()?;
        Ok(names.iter().filter_map(|(name,)| PackName::new(name)).collect())
    }

    /// The pack that `typed` names, spelled as it was when it was made.
    pub async fn find_pack(&self, place: Place, typed: &str) -> Result<Option<PackName>> {
        let Some(name) = PackName::new(typed) else { return Ok(None) };
        let select =
            Pack(place, &name).sql("SELECT name FROM packs WHERE scope = $1 AND pack = $2");
        Ok(self.run(select).await?.first::<(String,)>()?.and_then(|(name,)| PackName::new(&name)))
    }

    pub async fn pack_keyboard(&self, place: Place, name: &PackName) -> Result<Option<Keyboard>> {
        let select =
            "SELECT language FROM packs WHERE scope = $1 AND pack = $2 AND language IS NOT NULL";
        let code = self.run(Pack(place, name).sql(select)).await?.first::<(String,)>()?;
        Ok(code.and_then(|(code,)| code.parse().ok()))
    }

    /// Each pack's name, and how many words it has.
    pub async fn pack_sizes(&self, place: Place) -> Result<Vec<(String, i64)>> {
        let select =
            "SELECT name, (SELECT COUNT(*) FROM pack_words WHERE scope = $1 AND pack = packs.pack)
            FROM packs WHERE scope = $1 ORDER BY pack";
        self.run_in_background(sql(select).with(place)).await?.all()
    }

    pub async fn pack(&self, place: Place, name: &PackName) -> Result<Vec<PackEntry>> {
        let select = "SELECT spelling, script, word, clue FROM pack_words WHERE scope = $1 AND pack = $2 ORDER BY spelling";
        entries(&self.run_in_background(Pack(place, name).sql(select)).await?)
    }

    /// A random few hundred of the pack's words that are in the keyboard's script.
    pub async fn sample(
        &self,
        place: Place,
        name: &PackName,
        keyboard: Keyboard,
    ) -> Result<Vec<PackEntry>> {
        let from = rand::random_range(..LOTS);
        entries(&self.run(Pack(place, name).sample(keyboard, from)).await?)
    }

    pub async fn pack_size(&self, place: Place, name: &PackName) -> Result<usize> {
        self.run(Pack(place, name).size()).await?.count()
    }

    /// Adds all of the words or none. One that is there keeps its clue, or gains one if it had none.
    pub async fn add_words(
        &self,
        place: Place,
        name: &PackName,
        Addition { entries, keyboard, replace }: Addition<'_>,
    ) -> Result<Added> {
        let rows = entries.iter().map(|PackEntry { id, script, entry }| {
            let lot = rand::random_range(..LOTS);
            (id, &entry.text, entry.clue_text(), script, lot)
        });
        let insert = self.dialect().rows_as_table(
            "spelling TEXT, word TEXT, clue TEXT, script TEXT, lot",
            &rows.collect::<Vec<_>>(),
            "INSERT INTO pack_words AS old (scope, pack, spelling, word, clue, script, lot)
            SELECT $2, $3, spelling, word, clue, script, lot FROM given WHERE TRUE
            ON CONFLICT (scope, pack, spelling) DO UPDATE SET clue = excluded.clue WHERE old.clue = ''",
        );
        let pack = Pack(place, name);
        let mut transaction = self.lock_packs(place).await?;
        let create =
            "INSERT INTO packs (scope, pack, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        transaction.run(&pack.sql(create).with(name.as_str())).await?;
        let packs = sql("SELECT COUNT(*) FROM packs WHERE scope = $1").with(place);
        if transaction.run(&packs).await?.count()? > MOST_PACKS {
            return Ok(Added::TooManyPacks);
        }
        if let Some(keyboard) = keyboard {
            let set = "UPDATE packs SET language = $3 WHERE scope = $1 AND pack = $2";
            transaction.run(&pack.sql(set).with(keyboard.to_string())).await?;
        }
        let replaced =
            if replace { transaction.run(&pack.clear()).await?.changed as usize } else { 0 };
        let before = transaction.run(&pack.size()).await?.count()?;
        transaction.run(&insert.with(place).with(name.key())).await?;
        let after = transaction.run(&pack.size()).await?.count()?;
        if after > MOST_WORDS {
            return Ok(Added::TooManyWords);
        }
        transaction.commit().await?;
        Ok(Added::Words { new: after - before, replaced })
    }

    /// Removes one word, or with `None` all of them. Returns whether there was any to remove.
    pub async fn remove_words(
        &self,
        place: Place,
        name: &PackName,
        word: Option<&PackEntry>,
    ) -> Result<bool> {
        let pack = Pack(place, name);
        let mut transaction = self.lock_packs(place).await?;
        let delete = match word {
            Some(word) => pack
                .sql("DELETE FROM pack_words WHERE scope = $1 AND pack = $2 AND spelling = $3")
                .with(word.id.as_str()),
            None => pack.clear(),
        };
        let removed = transaction.run(&delete).await?.changed > 0;
        if transaction.run(&pack.size()).await?.count()? == 0 {
            transaction.run(&pack.sql("DELETE FROM packs WHERE scope = $1 AND pack = $2")).await?;
        }
        transaction.commit().await?;
        Ok(removed)
    }

    /// Writing the server's row of settings makes other changes to its packs wait, so that two
    /// imports cannot pass a limit together.
    async fn lock_packs(&self, place: Place) -> Result<PooledConnection<'_>> {
        let mut transaction = self.pool.begin(Priority::Background).await?;
        let lock = "INSERT INTO settings AS old (scope) VALUES ($1)
            ON CONFLICT (scope) DO UPDATE SET lives = old.lives";
        transaction.run(&sql(lock).with(place)).await?;
        Ok(transaction)
    }
}

fn entries(output: &Output) -> Result<Vec<PackEntry>> {
    let rows = output.all()?.into_iter();
    let entry = |(id, script, text, clue)| PackEntry {
        id,
        script,
        entry: Entry { text, clue: Clue::restore(clue) },
    };
    Ok(rows.map(entry).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::PLACE;
    use crate::store::testing::{plan_of, test_on_each_database};
    use crate::words::import::tests::own_keys;
    use crate::words::pack::merge;

    fn name(text: &str) -> PackName {
        PackName::new(text).unwrap()
    }

    fn adding(entries: &[PackEntry]) -> Addition<'_> {
        Addition { entries, ..Addition::default() }
    }

    fn new(new: usize) -> Added {
        Added::Words { new, replaced: 0 }
    }

    fn entry(word: &str, clue: &str) -> PackEntry {
        merge(&[], &[Entry::new(word, clue).unwrap()], own_keys(Keyboard::En)).remove(0)
    }

    test_on_each_database!(
        a_pack_grows_keeps_its_clues_and_goes_with_its_last_word,
        a_draw_reads_a_small_pack_whole_and_a_large_one_in_part,
        replacing_corrects_clues_and_keeps_the_language,
        passing_a_limit_changes_nothing,
    );

    async fn a_pack_grows_keeps_its_clues_and_goes_with_its_last_word(store: Store) {
        let birds = name("Birds'; --");
        store
            .add_words(PLACE, &birds, adding(&[entry("Emu", "Runs"), entry("owl", "")]))
            .await
            .unwrap();
        let more = [entry("EMU", "Other"), entry("owl", "Hoots"), entry("wren", "")];
        assert_eq!(
            store.add_words(PLACE, &name("birds'; --"), adding(&more)).await.unwrap(),
            new(1)
        );
        let all = store.pack(PLACE, &birds).await.unwrap();
        assert_eq!(all, [entry("Emu", "Runs"), entry("owl", "Hoots"), entry("wren", "")]);
        assert_eq!(store.find_pack(PLACE, " BIRDS'; -- ").await.unwrap().as_ref(), Some(&birds));
        assert_eq!(store.find_pack(Place(2), birds.as_str()).await.unwrap(), None);

        for word in &all {
            assert!(store.remove_words(PLACE, &birds, Some(word)).await.unwrap());
        }
        assert_eq!(store.pack_sizes(PLACE).await.unwrap(), []);
    }

    async fn a_draw_reads_a_small_pack_whole_and_a_large_one_in_part(store: Store) {
        let mut words: Vec<_> = (0..2000).map(|n| entry(&format!("w{n}"), "")).collect();
        words.extend([entry("ёж", ""), entry("уж", "")]);
        store.add_words(PLACE, &name("a"), adding(&words)).await.unwrap();
        let sample =
            async |language| store.sample(PLACE, &name("a"), language).await.unwrap().len();
        assert_eq!((sample(Keyboard::Es).await, sample(Keyboard::Ru).await), (SAMPLE, 2));
    }

    #[tokio::test]
    async fn a_draw_goes_through_its_index_and_sorts_nothing() {
        let plan = plan_of(Pack(PLACE, &name("a")).sample(Keyboard::En, 0)).await;
        assert_eq!(plan.iter().filter(|step| step.contains("pack_words_by_lot")).count(), 2);
        assert!(plan.iter().all(|step| !step.contains("ORDER BY")), "{plan:?}");
    }

    async fn replacing_corrects_clues_and_keeps_the_language(store: Store) {
        let pack = name("a");
        let old = [entry("wren", "Tyny"), entry("junk", "")];
        let corrected = [entry("Wren", "Tiny")];
        let spanish = Addition { keyboard: Some(Keyboard::Es), ..adding(&old) };
        store.add_words(PLACE, &pack, spanish).await.unwrap();
        let added =
            store.add_words(PLACE, &pack, Addition { replace: true, ..adding(&corrected) }).await;
        assert_eq!(added.unwrap(), Added::Words { new: 1, replaced: 2 });
        assert_eq!(store.pack(PLACE, &pack).await.unwrap(), corrected);
        assert_eq!(store.pack_keyboard(PLACE, &pack).await.unwrap(), Some(Keyboard::Es));
    }

    async fn passing_a_limit_changes_nothing(store: Store) {
        let words: Vec<_> = (0..=MOST_WORDS).map(|n| entry(&format!("w{n}"), "")).collect();
        let add = async |pack: usize, words| {
            store.add_words(PLACE, &name(&pack.to_string()), adding(words)).await.unwrap()
        };
        assert_eq!(add(0, &words[2..]).await, new(MOST_WORDS - 1));
        assert_eq!(add(0, &words[..2]).await, Added::TooManyWords);
        assert_eq!(add(0, &words[1..3]).await, new(1));
        for pack in 1..MOST_PACKS {
            assert_eq!(add(pack, &words[..1]).await, new(1));
        }
        assert_eq!(add(MOST_PACKS, &words[..1]).await, Added::TooManyPacks);
        let too_many = Addition { replace: true, ..adding(&words) };
        assert_eq!(
            store.add_words(PLACE, &name("0"), too_many).await.unwrap(),
            Added::TooManyWords
        );
        let sizes = store.pack_sizes(PLACE).await.unwrap();
        assert_eq!((sizes.len(), sizes[0].1), (MOST_PACKS, MOST_WORDS as i64));
    }
}
