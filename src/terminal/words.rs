//! `parlor words check`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use strum::VariantArray;

use super::console::{LANGUAGE, show};
use super::flags::one_of;
use crate::games::Keyboard;
use crate::output::print_complaint;
use crate::wording::packs::{misfits, reading, rejection, skipped};
use crate::wording::say;
use crate::words::{LARGEST_FILE, MOST_WORDS, Misfits, PackKeys, import};

#[derive(Args)]
pub struct Options {
    file: PathBuf,
    /// The language whose keys the words are for
    #[arg(long, ignore_case = true, value_parser = one_of(Keyboard::VARIANTS))]
    language: Option<Keyboard>,
}

/// Prints each entry on a line, with a tab before its clue.
pub fn check(Options { file: path, language: asked }: Options) -> Result<()> {
    let language = asked.and_then(Keyboard::language).unwrap_or(LANGUAGE);
    let mut bytes = Vec::new();
    let read = File::open(&path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let rejected = |why| anyhow!(rejection(language, why));
    let keys = PackKeys::new(asked, LANGUAGE.keyboard());
    let import = import::file(&bytes, keys).map_err(rejected)?;
    if asked.is_some() {
        import.ensure_most_fit(keys.keyboard).map_err(rejected)?;
    }
    for entry in &import.entries {
        show(format!("{}\t{}", entry.text, entry.clue_text()).trim_end())?;
    }
    for note in &import.reading {
        print_complaint(reading(language, note, |name| format!("\"{name}\"")));
    }
    if let Some(found) = Misfits::among(&import.entries, keys.keyboard) {
        print_complaint(misfits(language, found));
    }
    for skip in import.skipped.iter().take(MOST_WORDS) {
        print_complaint(skipped(language, import.unit, *skip));
    }
    if import.skipped.len() > MOST_WORDS {
        print_complaint(format!("More skipped: {}.", import.skipped.len() - MOST_WORDS));
    }
    ensure!(!import.entries.is_empty(), say!(language, "pack-nothing-usable"));
    Ok(())
}
