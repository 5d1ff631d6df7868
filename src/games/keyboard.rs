use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Alphabet;

macro_rules! keyboards {
    ($($variant:ident $code:literal,)*) => {
        /// The keys that a word is played with, written as their language's ISO 639-1 code.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        #[serde(rename_all = "lowercase")]
        pub enum Keyboard {
            $($variant),*
        }

        impl Keyboard {
            fn source(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../data/alphabets/", $code, ".txt"))),*
                }
            }
        }
    };
}

keyboards! {
    En "en",
    Es "es",
    Fr "fr",
    De "de",
    Pt "pt",
    It "it",
    Ru "ru",
    Pl "pl",
    Tr "tr",
    Uk "uk",
    Bg "bg",
    Cs "cs",
    Da "da",
    El "el",
    Fi "fi",
    Hr "hr",
    Hu "hu",
    Lt "lt",
    Nl "nl",
    No "no",
    Ro "ro",
    Sv "sv",
    Vi "vi",
}

impl Keyboard {
    pub fn alphabet(self) -> &'static Alphabet {
        static ALL: [OnceLock<Alphabet>; Keyboard::VARIANTS.len()] = [const { OnceLock::new() }; _];
        ALL[self as usize].get_or_init(|| Alphabet::parse(self.source()))
    }

    /// Its language's name for itself.
    pub fn name(self) -> &'static str {
        Alphabet::line(self.source(), "name:")
    }

    /// Those that can reveal `cell`. The ones with a key for that very letter come first.
    pub fn revealing(cell: char) -> Vec<Self> {
        let all = Self::VARIANTS.iter().copied();
        let mut able: Vec<Self> = all.filter(|it| it.alphabet().can_reveal(cell)).collect();
        able.sort_by_key(|keyboard| !keyboard.alphabet().keys().contains(&cell));
        able
    }
}
