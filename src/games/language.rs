use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A language of the wording, and of the words and keys. Written as its ISO 639-1 code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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
}

impl Language {
    /// The language of a locale such as `en-GB`, if Parlor speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split('-').next()?.parse().ok()
    }
}

/// Embeds `<folder>/<code>.<extension>` for every language, in the order of [`Language`].
macro_rules! per_language {
    ($folder:literal, $extension:literal) => {
        $crate::games::per_language!($folder, $extension: "en" "es" "fr" "de" "pt" "it" "ru")
    };
    ($folder:literal, $extension:literal: $($code:literal)*) => {
        [$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $code, ".", $extension
        ))),*]
    };
}
pub(crate) use per_language;
