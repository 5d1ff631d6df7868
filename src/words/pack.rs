//! A server's own list of words.

use std::collections::{HashMap, HashSet};

use super::Entry;
use crate::games::{Keyboard, tidy};

pub const MOST_WORDS: usize = 10_000;
pub const MOST_PACKS: usize = 50;
pub const LARGEST_FILE: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq)]
pub struct PackName(String);

impl PackName {
    /// In UTF-16 units, as Discord counts. It must fit in the id of a "Play again" button, and
    /// the list of a server's packs in two messages.
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Option<Self> {
        let name = tidy(text);
        (1..=Self::LONGEST).contains(&name.encode_utf16().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// The keys that a pack is played with.
#[derive(Clone, Copy)]
pub struct PackKeys {
    pub keyboard: Keyboard,
    /// Or else they are its server's.
    pub are_its_own: bool,
}

impl PackKeys {
    /// Most keyboards write these as other letters, and some have keys for them.
    const TOLD_APART_BY_SOME: [char; 2] = ['ı', 'æ'];

    pub fn new(own: Option<Keyboard>, servers: Keyboard) -> Self {
        Self { keyboard: own.unwrap_or(servers), are_its_own: own.is_some() }
    }

    pub fn own(self) -> Option<Keyboard> {
        self.are_its_own.then_some(self.keyboard)
    }

    /// The same for two entries that are one word. A pack with no keys of its own may get any.
    pub fn identity(self, entry: &Entry) -> (String, Vec<(usize, char)>) {
        let may_get_a_key = |(_, letter): &(usize, char)| {
            !self.are_its_own
                && Self::TOLD_APART_BY_SOME.contains(letter)
                && !self.keyboard.alphabet().is_native(*letter)
        };
        let letters = entry.text.chars().flat_map(char::to_lowercase).enumerate();
        (entry.spelling(self.keyboard), letters.filter(may_get_a_key).collect())
    }
}

/// An entry as a pack holds it.
#[derive(Debug, Clone, PartialEq)]
pub struct PackEntry {
    /// Unique in its pack. It is the entry's spelling on the keys that the pack had when the entry
    /// was added.
    pub id: String,
    pub script: String,
    pub entry: Entry,
}

/// `new` as a pack that has `saved` will hold them. One that is there keeps its spelling and its
/// clue, or gains a clue if it had none.
pub fn merge(saved: &[PackEntry], new: &[Entry], keys: PackKeys) -> Vec<PackEntry> {
    let known: HashMap<_, _> = saved.iter().map(|old| (keys.identity(&old.entry), old)).collect();
    let mut ids: HashSet<String> = saved.iter().map(|old| old.id.clone()).collect();
    let merged = |entry: &Entry| {
        let identity = keys.identity(entry);
        if let Some(&old) = known.get(&identity) {
            let mut kept = old.clone();
            kept.entry.clue = kept.entry.clue.or_else(|| entry.clue.clone());
            return kept;
        }
        let (mut id, _) = identity;
        // `kır` on Turkish keys is spelled as `kir` was on English ones.
        while !ids.insert(id.clone()) {
            id.push(' ');
        }
        PackEntry { id, script: entry.script().into(), entry: entry.clone() }
    };
    new.iter().map(merged).collect()
}

/// The entry that was typed just so, or else one that makes the same board.
pub fn find(saved: Vec<PackEntry>, wanted: &Entry, keyboard: Keyboard) -> Option<PackEntry> {
    let spelling = wanted.spelling(keyboard);
    let alike = saved.into_iter().filter(|old| old.entry.spelling(keyboard) == spelling);
    alike.min_by_key(|old| {
        let text = &old.entry.text;
        (*text != wanted.text, text.to_lowercase() != wanted.text.to_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::words::import::tests::own_keys;

    fn entry(word: &str, clue: &str) -> Entry {
        Entry::new(word, clue).unwrap()
    }

    #[test]
    fn a_word_that_is_there_keeps_its_clue_or_gains_one() {
        let saved = merge(&[], &[entry("Emu", "Runs"), entry("owl", "")], own_keys(Keyboard::En));
        let merged =
            merge(&saved, &[entry("EMU", "Other"), entry("Owl", "Hoots")], own_keys(Keyboard::En));
        let entries: Vec<_> = merged.into_iter().map(|it| it.entry).collect();
        assert_eq!(entries, [entry("Emu", "Runs"), entry("owl", "Hoots")]);
    }

    #[test]
    fn words_that_any_keyboard_tells_apart_stay_two_in_a_pack_with_no_keys() {
        let small_letters = ('a'..='\u{1eff}').filter(|letter| letter.is_lowercase());
        let written_out = small_letters.map(|letter| {
            let capitals = Keyboard::En.alphabet().cells(&letter.to_string());
            [letter.to_string(), capitals.to_lowercase()]
                .map(|it| Entry::new(&format!("{it}{it}"), ""))
        });
        for [one, other] in written_out {
            let (Ok(one), Ok(other)) = (one, other) else { continue };
            let differ = |keys: PackKeys| keys.identity(&one) != keys.identity(&other);
            let on_some = Keyboard::VARIANTS.iter().any(|it| differ(own_keys(*it)));
            assert_eq!(differ(PackKeys::new(None, Keyboard::En)), on_some, "{}", one.text);
        }
    }

    #[test]
    fn words_are_told_apart_by_the_keys_that_the_pack_has_now() {
        let on_english_keys = merge(&[], &[entry("kir", "Dirt")], own_keys(Keyboard::En));
        let both = merge(
            &on_english_keys,
            &[entry("KİR", ""), entry("kır", "Field")],
            own_keys(Keyboard::Tr),
        );
        assert_eq!(both[0], on_english_keys[0]);
        assert!(both[1].id != both[0].id && both[1].entry.text == "kır");
        for keyboard in [Keyboard::Tr, Keyboard::En] {
            assert_eq!(find(both.clone(), &entry("kır", ""), keyboard).as_ref(), Some(&both[1]));
        }
    }
}
