use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Keyboard;

/// A language that Parlor speaks, and has built-in words in. Written as its ISO 639-1 code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    Fr,
    De,
    Pt,
    It,
    Ru,
    Pl,
    Tr,
    Uk,
}

impl Language {
    /// The language of a locale such as `en-GB`, if Parlor speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split('-').next()?.parse().ok()
    }

    /// The keyboards begin with the languages', in the same order.
    pub fn keyboard(self) -> Keyboard {
        Keyboard::VARIANTS[self as usize]
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        self.keyboard().name()
    }
}

impl Keyboard {
    /// `None` if Parlor does not speak it, and so has no words of its own for it.
    pub fn language(self) -> Option<Language> {
        Language::VARIANTS.iter().copied().find(|language| language.keyboard() == self)
    }
}

/// Embeds `<folder>/<code>.<extension>` for every language, in the order of [`Language`].
macro_rules! per_language {
    ($folder:literal, $extension:literal) => {
        $crate::games::per_language!($folder, $extension: "en" "es" "fr" "de" "pt" "it" "ru" "pl" "tr" "uk")
    };
    ($folder:literal, $extension:literal: $($code:literal)*) => {
        [$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $code, ".", $extension
        ))),*]
    };
}
pub(crate) use per_language;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_the_keyboard_of_its_own_code() {
        assert!(Language::VARIANTS.iter().all(|it| it.keyboard().to_string() == it.to_string()));
    }
}
