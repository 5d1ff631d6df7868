use crate::discord::components::{Button, Component, LONGEST_CONTENT, Message, Style};
use crate::discord::markdown::{bold, escape};
use crate::games::Language;
use crate::wording::packs::{misfits, reading, skipped};
use crate::wording::{lines, lines_within, say};
use crate::words::import::Import;
use crate::words::{Entry, MOST_WORDS, Misfits, PackEntry, PackKeys, PackName};

/// What the id of "Delete" has before the pack's name.
pub const DELETE_ID: &str = "pack:delete:";
/// As many of these as fit are shown. A file lists the rest.
const SKIPS_SHOWN: usize = 7;
const ROOM_FOR_FOOTER: usize = 120;
/// Enough to see whether a file was understood.
const ENTRIES_SHOWN: usize = 3;

pub struct Report {
    pub pack: PackName,
    pub import: Import,
    /// The import's entries as the pack now has them, and then those that were kept.
    pub saved: Vec<PackEntry>,
    pub added: usize,
    pub replaced: usize,
    /// Earlier words that `replace` left alone, since their lines were skipped.
    pub kept: usize,
    pub advice: KeyAdvice,
}

/// Which keys a pack plays with, and whether its words need others.
pub struct KeyAdvice {
    keys: PackKeys,
    misfits: Option<Misfits>,
    foreign_letter: Option<char>,
}

impl KeyAdvice {
    pub fn on(entries: &[Entry], keys: PackKeys) -> Self {
        let keyboard = keys.keyboard;
        let misfits = Misfits::among(entries, keyboard);
        let foreign_letter = misfits
            .map(|misfits| misfits.letter)
            .or_else(|| entries.iter().find_map(|entry| entry.foreign_letter(keyboard)));
        Self { keys, misfits, foreign_letter }
    }

    fn lines(&self, language: Language) -> [Option<String>; 2] {
        // The capital of ı is a letter that the keys do have.
        let shown = |letter: char| {
            Some(letter.to_uppercase().to_string())
                .filter(|it| !it.is_ascii())
                .unwrap_or(letter.into())
        };
        let own = match self.foreign_letter {
            _ if self.keys.are_its_own => {
                Some(say!(language, "pack-keys", language = self.keys.keyboard.name()))
            }
            letter => letter.map(|it| say!(language, "pack-suggest-language", letter = shown(it))),
        };
        [self.misfits.map(|found| misfits(language, found)), own]
    }
}

pub fn report(language: Language, report: &Report) -> Message {
    let Import { skipped: skips, unit, .. } = &report.import;
    let mut text = summary(language, report);
    // More than a pack's worth is the wrong file, and could pass Discord's limit on uploads.
    let reasons = skips.iter().take(MOST_WORDS).map(|skip| skipped(language, *unit, *skip));
    let mut more = skips.len();
    for reason in reasons.clone().take(SKIPS_SHOWN) {
        let longer = format!("{text}\n- {reason}");
        if longer.encode_utf16().count() > LONGEST_CONTENT - ROOM_FOR_FOOTER {
            break;
        }
        (text, more) = (longer, more - 1);
    }
    if more == 0 {
        return Message::text(text);
    }
    Message::text(format!("{text}\n{}", say!(language, "skipped-more", count = more)))
        .attaching([("skipped.txt".into(), lines(reasons.map(Some)).into_bytes())])
}

fn summary(language: Language, report: &Report) -> String {
    let import = &report.import;
    let quote = |text: &str| bold(&escape(text));
    let counts = say!(
        language,
        "pack-report",
        pack = quote(report.pack.as_str()),
        added = report.added,
        known = import.entries.len() - report.added,
        skipped = import.skipped.len()
    );
    if import.entries.is_empty() {
        return format!("{counts}\n{}", say!(language, "pack-nothing-usable"));
    }
    let replaced =
        (report.replaced > 0).then(|| say!(language, "pack-replaced", count = report.replaced));
    let kept = (report.kept > 0).then(|| say!(language, "pack-kept", count = report.kept));
    let may_differ =
        report.added < import.entries.len() && import.entries.iter().any(|it| it.clue.is_some());
    let clues_kept = may_differ.then(|| say!(language, "pack-clues-kept"));
    let understood = import.reading.iter().map(|note| Some(reading(language, note, quote)));
    let entry = |PackEntry { entry, .. }: &PackEntry| {
        let clue = entry.clue.as_ref().map(|clue| format!(" · {}", escape(clue.as_str())));
        let word = quote(&entry.spelling(report.advice.keys.keyboard));
        Some(format!("> {word}{}", clue.unwrap_or_default()))
    };
    let preview = report.saved.iter().take(ENTRIES_SHOWN).map(entry);
    let all = [Some(counts), replaced, kept, clues_kept]
        .into_iter()
        .chain(report.advice.lines(language))
        .chain(understood)
        .chain([Some(say!(language, "pack-preview"))])
        .chain(preview);
    lines_within(LONGEST_CONTENT - ROOM_FOR_FOOTER, all)
}

/// One message, or more if the names are long.
pub fn list(language: Language, packs: &[(String, i64)]) -> Vec<Message> {
    let mut pages: Vec<String> = Vec::new();
    for line in packs.iter().map(|(name, size)| line(language, name, *size as usize)) {
        match pages.last_mut() {
            Some(page)
                if page.encode_utf16().chain(line.encode_utf16()).count() < LONGEST_CONTENT =>
            {
                page.extend(["\n", &line])
            }
            _ => pages.push(line),
        }
    }
    pages.extend(packs.is_empty().then(|| say!(language, "no-packs")));
    pages.into_iter().map(|page| Message::text(page).private()).collect()
}

pub fn delete_question(language: Language, pack: &PackName, size: usize) -> Message {
    let question = say!(language, "delete-pack-question");
    let text = format!("{}\n{question}", line(language, pack.as_str(), size));
    let id = format!("{DELETE_ID}{}", pack.as_str());
    let delete = Button::new(id, say!(language, "button-delete"), Style::Red);
    Message::with_rows(text, vec![Component::buttons([delete])])
}

pub fn line(language: Language, name: &str, size: usize) -> String {
    say!(language, "pack-line", pack = bold(&escape(name)), count = size)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::games::Keyboard;
    use crate::words::MOST_PACKS;
    use crate::words::import::tests::own_keys;
    use crate::words::import::{Reading, Skip, Unit};
    use crate::words::pack::merge;

    #[test]
    fn the_released_id_of_delete_stays() {
        let question = delete_question(Language::En, &PackName::new("Ours: 2").unwrap(), 1);
        assert!(question.has_button("pack:delete:Ours: 2"));
    }

    #[test]
    fn the_longest_report_and_list_fit_in_every_language() {
        let pack = PackName::new(&"*".repeat(PackName::LONGEST)).unwrap();
        for &language in Language::VARIANTS {
            let mut messages =
                list(language, &vec![(pack.as_str().to_owned(), 10_000); MOST_PACKS]);
            for skip in [Skip::Ambiguous, Skip::ExtraCells] {
                let import = Import {
                    entries: vec![
                        Entry::new(&format!("ёж{}", "*".repeat(38)), &"*".repeat(100))
                            .unwrap();
                        3
                    ],
                    unread: Vec::new(),
                    unit: Unit::Line,
                    reading: vec![
                        Reading::Title(vec!["*".repeat(99); 9]),
                        Reading::Sheet("*".repeat(99)),
                        Reading::Header(999_999, "*".repeat(99)),
                        Reading::LeftOut(vec!["*".repeat(99); 9]),
                    ],
                    skipped: vec![(999_999, skip); 99],
                };
                messages.push(report(
                    language,
                    &Report {
                        pack: pack.clone(),
                        saved: merge(&[], &import.entries, own_keys(Keyboard::En)),
                        advice: KeyAdvice::on(&import.entries, PackKeys::new(None, Keyboard::En)),
                        import,
                        added: 1,
                        replaced: 10_000,
                        kept: 10_000,
                    },
                ));
            }
            assert!(
                messages
                    .iter()
                    .all(|message| message.sketch().encode_utf16().count() <= LONGEST_CONTENT),
                "{language}"
            );
        }
    }
}
