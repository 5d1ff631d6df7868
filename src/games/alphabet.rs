use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

/// The usual capital of ß is SS, which would take two cells.
const CAPITAL_SHARP_S: char = 'ẞ';

/// Unicode also counts signs such as ª, ʼ and the ᵉ of 2ᵉ, which no alphabet has.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic()
        && !matches!(character, 'ª' | 'º' | 'ⁱ' | 'ⁿ' | '\u{2b0}'..='\u{2ff}' | '\u{1d2c}'..='\u{1d6a}')
}

/// A keyboard's keys, and which letters each of them reveals. `docs/words.md` describes its file.
#[derive(Debug)]
pub struct Alphabet {
    script: &'static str,
    keys: Vec<char>,
    /// The same, the commonest first.
    common: Vec<char>,
    /// The language's own letters that have no key.
    accents: &'static str,
    /// Small letters and their capitals, where Unicode's case rules do not lead there and back.
    capitals: Vec<(char, &'static str)>,
    /// Keys and the letters they reveal besides those that Unicode derives from them.
    reveals: Vec<(char, &'static str)>,
    /// Letters that are written out as several.
    spelled: Vec<(char, &'static str)>,
    /// Letters that may be typed as others, such as Ü as UE.
    typed: Vec<(char, &'static str)>,
    /// The words for `&`.
    and: Vec<&'static str>,
}

impl Alphabet {
    pub(super) fn parse(source: &'static str) -> Self {
        let items = |name| Self::line(source, name).split_whitespace();
        let pairs = |name| {
            let pair = |item: &'static str| {
                let (left, right) = item.split_once('=')?;
                Some((left.parse().ok()?, right))
            };
            items(name).filter_map(pair).collect()
        };
        Self {
            script: Self::line(source, "script:"),
            keys: items("keys:").flat_map(str::chars).collect(),
            common: items("common:").flat_map(str::chars).collect(),
            accents: Self::line(source, "accents:"),
            capitals: pairs("capitals:"),
            reveals: pairs("reveals:"),
            spelled: pairs("spelled:"),
            typed: pairs("typed:"),
            and: items("and:").collect(),
        }
    }

    pub(super) fn line(source: &'static str, name: &str) -> &'static str {
        source.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim()
    }

    /// Alphabets of different scripts have no word in common.
    pub fn script(&self) -> &'static str {
        self.script
    }

    pub fn keys(&self) -> &[char] {
        &self.keys
    }

    /// How many keys are commoner than this one.
    pub fn rarity(&self, key: char) -> usize {
        self.common.iter().take_while(|common| **common != key).count()
    }

    /// The key that reveals a cell of [`Self::cells`], if any does.
    pub fn key_for(&self, cell: char) -> Option<char> {
        if self.keys.contains(&cell) {
            return Some(cell);
        }
        if let Some((key, _)) = self.reveals.iter().find(|(_, letters)| letters.contains(cell)) {
            return Some(*key);
        }
        // Ấ and Ậ are Â with a tone, before they are A with two marks.
        let mut parts = cell.nfd();
        let base = parts.next()?;
        let with_one_mark = parts.filter_map(|mark| compose(base, mark));
        with_one_mark.chain([base]).find(|key| self.keys.contains(key))
    }

    /// Whether a word with this capital in it could be played.
    pub(super) fn can_reveal(&self, capital: char) -> bool {
        self.key_for(capital).is_some() || paired(&self.spelled, capital).is_some()
    }

    /// Whether `letter`, small or capital, has a key to itself.
    pub fn has_key_for(&self, letter: char) -> bool {
        self.own_capital(letter).is_some_and(|capital| self.keys.contains(&capital))
    }

    /// Whether the language writes `letter`, with or without a key for it.
    pub fn is_native(&self, letter: char) -> bool {
        self.has_key_for(letter)
            || self.own_capital(letter).is_some_and(|capital| self.accents.contains(capital))
    }

    /// `None` for a letter such as ı in English, whose capital is another letter's.
    fn own_capital(&self, letter: char) -> Option<char> {
        let capital = self.capitals(letter).next()?;
        let leads_back = capital == letter
            || capital.to_lowercase().eq([letter])
            || paired(&self.capitals, letter).is_some();
        leads_back.then_some(capital)
    }

    fn capitals(&self, letter: char) -> impl Iterator<Item = char> + use<> {
        let special = paired(&self.capitals, letter).and_then(|capital| capital.chars().next());
        let usual = if letter == 'ß' { CAPITAL_SHARP_S } else { letter };
        special.unwrap_or(usual).to_uppercase()
    }

    /// `text` as a board writes it: in capitals, one character a cell. A mark that does not
    /// compose with its capital is dropped, since it would take a cell of its own.
    pub fn cells(&self, text: &str) -> String {
        let capitals = composed(text.into()).chars().flat_map(|it| self.capitals(it)).collect();
        let mut cells = String::with_capacity(text.len());
        for capital in composed(capitals).chars().filter(|capital| !is_combining_mark(*capital)) {
            match paired(&self.spelled, capital) {
                Some(spelling) => cells.push_str(spelling),
                None => cells.push(capital),
            }
        }
        cells
    }

    /// The key of each letter of `text`, or the letter's capital if it has none.
    pub fn keys_in(&self, text: &str) -> Vec<char> {
        let cells = self.cells(text);
        let letters = cells.chars().filter(|cell| is_letter(*cell));
        letters.map(|letter| self.key_for(letter).unwrap_or(letter)).collect()
    }

    /// `text` without its case, accents, spacing and punctuation.
    pub fn fold(&self, text: &str) -> String {
        self.keys_in(&text.replace(['ß', CAPITAL_SHARP_S], "SS")).into_iter().collect()
    }

    /// Each standard spelling of `text`, folded.
    pub fn spellings(&self, text: &str) -> Vec<String> {
        let cells = self.cells(text);
        let write_out = |cells: String, &(letter, typed): &(char, _)| cells.replace(letter, typed);
        let written_out = self.typed.iter().fold(cells.clone(), write_out);
        let with_each_and = |cells: String| {
            self.and.iter().chain(&[""]).map(move |and| self.fold(&cells.replace('&', and)))
        };
        [cells, written_out].into_iter().flat_map(with_each_and).collect()
    }
}

fn paired(pairs: &[(char, &'static str)], letter: char) -> Option<&'static str> {
    pairs.iter().find(|(left, _)| *left == letter).map(|(_, right)| *right)
}

/// In Unicode's composed form, in which É is one character.
pub(super) fn composed(text: String) -> String {
    if text.is_ascii() { text } else { text.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use crate::games::Keyboard::{self, *};

    #[test]
    fn a_key_reveals_its_accented_forms() {
        let english = En.alphabet();
        for (cell, key) in [('E', 'E'), ('É', 'E'), ('Ñ', 'N'), ('ẞ', 'S'), ('ß', 'S'), ('Ø', 'O')]
        {
            assert_eq!(english.key_for(cell), Some(key));
        }
        for cell in ['7', ' ', '-', 'Я', '🙂'] {
            assert_eq!(english.key_for(cell), None);
        }
    }

    #[test]
    fn a_word_is_written_and_typed_by_its_own_keyboards_rules() {
        for (keyboard, text, cells, keys) in [
            (En, "Straße cœur e\u{301}te\u{301}", "STRAẞE COEUR ÉTÉ", "STRASSECOEURETE"),
            (En, " Crème-brûlée!", " CRÈME-BRÛLÉE!", "CREMEBRULEE"),
            (En, "oʼclock 2ª", "OʼCLOCK 2ª", "OCLOCK"),
            (Es, "Man\u{303}aná", "MAÑANÁ", "MAÑANA"),
            (Ru, "ёжик йод", "ЁЖИК ЙОД", "ЕЖИКЙОД"),
            (Uk, "їжак ґава мʼяч", "ЇЖАК ҐАВА МʼЯЧ", "ЇЖАКҐАВАМЯЧ"),
            (Tr, "çiçek ışık millî kâr", "ÇİÇEK IŞIK MİLLÎ KÂR", "ÇİÇEKIŞIKMİLLİKAR"),
            (El, "οδός μαΐου", "ΟΔΌΣ ΜΑΪΟΥ", "ΟΔΟΣΜΑΙΟΥ"),
            (Sv, "får idé", "FÅR IDÉ", "FÅRIDE"),
            (Da, "æble", "ÆBLE", "ÆBLE"),
            (Hu, "tűz nő kék", "TŰZ NŐ KÉK", "TÜZNÖKEK"),
            (Ro, "şarpe țară", "ŞARPE ȚARĂ", "ȘARPEȚARĂ"),
            (Vi, "nấm đậu sữa cá", "NẤM ĐẬU SỮA CÁ", "NÂMĐÂUSƯACA"),
            (Hr, "ǉiǉan", "LJILJAN", "LJILJAN"),
        ] {
            assert_eq!(keyboard.alphabet().cells(text), cells);
            assert_eq!(keyboard.alphabet().fold(text), keys);
        }
    }

    #[test]
    fn every_key_is_ranked_once_by_how_common_it_is() {
        for alphabet in Keyboard::VARIANTS.iter().map(|keyboard| keyboard.alphabet()) {
            let mut ranks: Vec<usize> =
                alphabet.keys().iter().map(|key| alphabet.rarity(*key)).collect();
            ranks.sort_unstable();
            assert!(ranks.into_iter().eq(0..alphabet.common.len()), "{alphabet:?}");
        }
    }

    /// A keyboard that lost a key would end the saved games that use it.
    #[test]
    fn every_keyboard_keeps_its_number_of_keys() {
        let counts =
            Keyboard::VARIANTS.iter().map(|it| format!("{it}{}", it.alphabet().keys().len()));
        assert_eq!(
            counts.collect::<Vec<_>>().join(" "),
            "en26 es27 fr26 de26 pt26 it26 ru32 pl35 tr32 uk33 bg30 cs30 da29 el24 fi29 hr31 hu28 lt35 \
             nl26 no29 ro31 sv29 vi33"
        );
    }
}
