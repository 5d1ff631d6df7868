use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{bold, escape};
use crate::games::Language;
use crate::wording::packs::{Unit, skipped};
use crate::wording::{lines, say};
use crate::words::import::Import;
use crate::words::{MOST_WORDS, PackName};

/// The id of the button that deletes a pack is this and its name.
pub const DELETE: &str = "pack:delete:";

/// These fit in a message in any language. A file lists the rest.
const SKIPS_SHOWN: usize = 7;
const LONGEST_MESSAGE: usize = 2000;

pub struct Report {
    pub pack: PackName,
    pub import: Import,
    pub unit: Unit,
    pub added: usize,
    /// The language of the server's games.
    pub keys: Language,
}

pub fn report(language: Language, report: &Report) -> Message {
    let Import { entries, skipped: skips } = &report.import;
    let (pack, known) = (bold(&escape(report.pack.as_str())), entries.len() - report.added);
    let misfits = entries.iter().filter(|entry| !entry.fits(report.keys)).count();
    let summary = [
        Some(say!(
            language,
            "pack-report",
            pack = pack,
            added = report.added,
            known = known,
            skipped = skips.len()
        )),
        entries.is_empty().then(|| say!(language, "pack-nothing-usable")),
        (misfits > 0).then(|| say!(language, "pack-other-keys", count = misfits)),
    ];
    // More than a pack's worth is the wrong file, and could pass Discord's limit on uploads.
    let reasons = skips.iter().take(MOST_WORDS).map(|skip| skipped(language, report.unit, *skip));
    let shown = reasons.clone().take(SKIPS_SHOWN).map(|reason| Some(format!("- {reason}")));
    let more = skips.len().saturating_sub(SKIPS_SHOWN);
    let footer = (more > 0).then(|| say!(language, "skipped-more", count = more));
    let message = Message::text(lines(summary.into_iter().chain(shown).chain([footer])));
    if more == 0 {
        message
    } else {
        message.attaching("skipped.txt".into(), lines(reasons.map(Some)).into_bytes())
    }
}

/// One message, or more if the names are long.
pub fn list(language: Language, packs: &[(String, i64)]) -> Vec<Message> {
    let mut pages: Vec<String> = Vec::new();
    for line in packs.iter().map(|(name, size)| line(language, name, *size as usize)) {
        match pages.last_mut() {
            Some(page)
                if page.encode_utf16().chain(line.encode_utf16()).count() < LONGEST_MESSAGE =>
            {
                page.extend(["\n", &line])
            }
            _ => pages.push(line),
        }
    }
    pages.extend(packs.is_empty().then(|| say!(language, "no-packs")));
    pages.into_iter().map(Message::text).collect()
}

pub fn export(
    language: Language,
    pack: &PackName,
    size: usize,
    files: Vec<Vec<u8>>,
) -> Vec<Message> {
    let stem = pack.key().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("words");
    let message = |(part, bytes)| {
        let name = if part == 1 { format!("{stem}.csv") } else { format!("{stem}-{part}.csv") };
        Message::text(line(language, pack.as_str(), size)).attaching(name, bytes)
    };
    (1..).zip(files).map(message).collect()
}

pub fn delete_question(language: Language, pack: &PackName, size: usize) -> Message {
    let text = format!(
        "{}\n{}",
        line(language, pack.as_str(), size),
        say!(language, "delete-pack-question")
    );
    let delete =
        Button::new(DELETE.to_owned() + pack.as_str(), say!(language, "button-delete"), Style::Red);
    Message::with_rows(text, vec![Component::buttons([delete])])
}

fn line(language: Language, name: &str, size: usize) -> String {
    say!(language, "pack-line", pack = bold(&escape(name)), count = size)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::words::import::Skip;
    use crate::words::{Entry, MOST_PACKS};

    #[test]
    fn the_longest_report_and_list_fit_in_every_language() {
        let pack = PackName::new(&"*".repeat(PackName::LONGEST)).unwrap();
        for &language in Language::VARIANTS {
            let mut messages =
                list(language, &vec![(pack.as_str().to_owned(), 10_000); MOST_PACKS]);
            for skip in [Skip::Ambiguous, Skip::ExtraCells] {
                let import = Import {
                    entries: vec![Entry::new("ёж", "").unwrap()],
                    skipped: vec![(999_999, skip); 99],
                };
                messages.push(report(
                    language,
                    &Report {
                        pack: pack.clone(),
                        import,
                        unit: Unit::Line,
                        added: 1,
                        keys: Language::En,
                    },
                ));
            }
            assert!(
                messages
                    .iter()
                    .all(|message| message.sketch().encode_utf16().count() <= LONGEST_MESSAGE),
                "{language}"
            );
        }
    }
}
