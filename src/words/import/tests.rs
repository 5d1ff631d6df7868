use std::collections::HashSet;

use super::*;
use crate::games::{Keyboard, Unplayable};
use crate::words::Entry;

pub const SERVERS_KEYS: PackKeys = PackKeys { keyboard: Keyboard::En, are_its_own: false };

pub fn own_keys(keyboard: Keyboard) -> PackKeys {
    PackKeys { keyboard, are_its_own: true }
}

pub fn file(bytes: &[u8]) -> Outcome {
    super::file(bytes, SERVERS_KEYS)
}

pub fn taken(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let import = file(bytes.as_ref()).unwrap();
    assert_eq!(import.skipped, []);
    import.entries.iter().map(|entry| format!("{}|{}", entry.text, entry.clue_text())).collect()
}

pub fn skipped(text: &str) -> Vec<(usize, Skip)> {
    file(text.as_bytes()).unwrap().skipped
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let expected = ["Crème brûlée|Burnt, on purpose", "tart|"];
    for text in [
        "word,clue\nCrème brûlée,\"Burnt, on purpose\"\ntart,\n",
        "\u{feff}Word;Clue\r\nCrème brûlée;Burnt, on purpose\r\n;\r\n\r\ntart;\r\n",
        "Our desserts, 2026\t\n\t\nWORD \t CLUE\n Crème  brûlée \tBurnt, on purpose\ntart",
        " \"Crème brûlée\" ,  \"Burnt, on purpose\" \ntart , \n",
        "sep=;\nCrème brûlée;Burnt, on purpose\ntart;",
        "id,clue,word,\n1,\"Burnt,\non purpose\",Cre\u{300}me bru\u{302}le\u{301}e,\n2,,tart,\n",
        "\"Crème brûlée\",\"Burnt, on purpose\"\r\"tart\",\"\"\r",
        "Crème brûlée;Burnt, on purpose\ntart\n",
        "Crème brûlée\tBurnt, on purpose\ntart\n",
        ",Crème brûlée,\"Burnt, on purpose\"\n,tart,\n",
        "word,clue\nCrème brûlée,\"Burnt, on purpose\"\nword,clue\ntart\n",
    ] {
        assert_eq!(taken(text), expected, "{text:?}");
        let units = || {
            ['\u{feff}' as u16]
                .into_iter()
                .chain(text.trim_start_matches('\u{feff}').encode_utf16())
        };
        assert_eq!(taken(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), expected);
        assert_eq!(taken(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), expected);
    }
}

#[test]
fn word_alone_is_a_header_only_where_it_looks_like_one() {
    for text in ["cat\ndog", "Word\ncat\ndog", "id,word\n1,cat\n2,dog"] {
        assert_eq!(taken(text), ["cat|", "dog|"], "{text:?}");
    }
    assert_eq!(taken("cat,Purrs\nword,hint"), ["cat|Purrs", "word|hint"]);
    for text in ["cat\nword\ndog", "cat\n\nword\n\ndog"] {
        assert_eq!(taken(text), ["cat|", "word|", "dog|"], "{text:?}");
    }
}

#[test]
fn a_title_is_few_rows_that_are_unlike_the_entries() {
    let title = |head, form| {
        let import = file(birds(head, form).as_bytes()).unwrap();
        let quoted = match &import.reading[0] {
            Reading::Title(rows) => rows.join("/"),
            _ => String::new(),
        };
        (quoted, import.entries.len())
    };
    for (head, form, quoted, words) in [
        ("Our birds\nword\n", "W", "Our birds", 3),
        ("Birds\n\nWords\n", "W", "Birds", 3),
        ("Birds\n\nword,clue\n", "W,", "Birds", 3),
        ("Spelling list, 2026\nWord,Definition\n", "W,C", "Spelling list\t2026", 3),
        ("Year 7\nBirds\nMay,2026\nword,clue\n", "W,C", "Year 7/Birds/May\t2026", 3),
        ("# a\n# b\n# c\n# d, e\nword,clue\n", "W,", "# a/# b/# c/# d\te", 3),
        ("Birds\nid,word,clue\n", "N,W,C", "Birds", 3),
        ("owl\nemu\ntit\njay\nword,clue\n", "W,C", "", 7),
        ("owl,Hoots\nword,clue\n", "W,C", "", 4),
        ("owl,\nword,clue\n", "W,", "", 4),
    ] {
        assert_eq!(title(head, form), (quoted.into(), words), "{head:?}");
    }
    for nearly_sorted in ["", "wren,Tiny\n"] {
        let table = format!("Word,Clue\n{nearly_sorted}emu,Runs\njay,Blue\nowl,Hoots");
        assert_eq!(taken(format!("Birds\n{table}")), taken(table));
    }
    assert_eq!(taken("sea eagle\nword\nwren"), ["sea eagle|", "wren|"]);
    assert_eq!(taken("emu,Runs\nword,clue\nx;y,Pair"), ["emu|Runs", "x;y|Pair"]);
}

#[test]
fn an_export_that_was_sorted_with_its_header_gives_every_word() {
    let words = ["#1 fan", "=sum", "éclair", "heron", "sea eagle", "wren", "yak", "Zebra"];
    let by_letter: fn(&str) -> String = |line| line.to_lowercase().replace('é', "e");
    let some_of_them = (1..1 << words.len()).step_by(3);
    for (chosen, separator) in some_of_them.zip([",", ";", "\t", ",", ";"].into_iter().cycle()) {
        let pack = (0..words.len()).filter(|n| chosen >> n & 1 == 1);
        for with_clues in [0, 0xff, 0x1f, 0xe0, 0x55] {
            let clue = |n: usize| if with_clues >> n & 1 == 1 { "A clue" } else { "" };
            let expected: HashSet<_> =
                pack.clone().map(|n| format!("{}|{}", words[n], clue(n))).collect();
            let mut lines: Vec<_> = expected.iter().map(|it| it.replace('=', "'=")).collect();
            lines.push("word|clue".into());
            for (key, start) in [(by_letter, "\u{feff}"), (str::to_owned, "")] {
                lines.sort_by_key(|line| key(line));
                for _ in ["A-Z", "Z-A"] {
                    let text = start.to_owned() + &lines.join("\r\n").replace('|', separator);
                    assert_eq!(HashSet::from_iter(taken(&text)), expected, "{text:?}");
                    lines.reverse();
                }
            }
        }
    }
}

#[test]
fn a_packs_word_is_found_on_a_line_that_gave_no_entry() {
    let saved = ["wren", "emu", "Hello, world", "junk"].map(|it| Entry::new(it, "Old").unwrap());
    let long = format!("emu;{}", "Runs ".repeat(9));
    for (head, slip, kept) in [
        ("word,clue\n", "EMU,See a.com/junk", &["emu"][..]),
        ("word,clue\n", "emu,Runs,fast", &["emu"]),
        ("word,clue\n", "emu_,Runs", &["emu"]),
        ("word,clue\n", ",emu", &["emu"]),
        ("word,clue\n", &long, &["emu"]),
        ("word,clue\n", "Hello,world,Greets", &["Hello, world"]),
        ("emu\n\nword,clue\n", "", &["emu"]),
        ("", "Hello, world", &["Hello, world"]),
        ("", "emu, Runs", &["emu"]),
        ("word,clue\n", "wren,See a.com", &[]),
    ] {
        let import = file((birds(head, "W") + slip).as_bytes()).unwrap();
        let found = import.unread_among(saved.iter().cloned(), SERVERS_KEYS);
        assert_eq!(found.iter().map(|it| &it.text).collect::<Vec<_>>(), kept, "{head}{slip}");
    }
}

#[test]
pub fn skipped_lines_are_numbered_as_an_editor_shows_them() {
    let text =
        "word,clue\r\n\r\ncat,\"two\r\nlines\"\r\n\r\n\r\n123\r\nCAT\r\nёж,see a.com\r\nёжик\r\n";
    let bad = Skip::Unplayable;
    assert_eq!(
        skipped(text),
        [(7, bad(Unplayable::NoLetter)), (8, Skip::Repeat), (9, bad(Unplayable::LinkInClue))]
    );
}

#[test]
fn what_is_not_a_text_file_is_rejected_with_its_cause() {
    for (bytes, cause) in [
        (b"PK\x03\x04workbook".as_slice(), Rejection::Document),
        (b"{\\rtf1 cat}", Rejection::Document),
        (b"cr\xe8me", Rejection::Encoding),
        (b"c\0a\0t\0", Rejection::Encoding),
        (b"word,clue\ncat\n\"dog\nemu\n", Rejection::OpenQuoteOnLine(3)),
        (b"cat,\"six inch\ndog,a 5\" nail", Rejection::OpenQuoteOnLine(1)),
    ] {
        assert_eq!(file(bytes), Err(cause));
    }
}

#[test]
fn the_limits_hold_exactly() {
    let words = |count| (0..count).map(|n| format!("w{n}\n")).collect::<String>();
    assert_eq!(taken(words(MOST_WORDS)).len(), MOST_WORDS);
    assert_eq!(file(words(MOST_WORDS + 1).as_bytes()), Err(Rejection::TooManyWords));
    assert_eq!(file(&vec![b'\n'; LARGEST_FILE]).unwrap().entries, []);
    assert_eq!(file(&vec![b'\n'; LARGEST_FILE + 1]), Err(Rejection::TooLarge));
}

#[test]
fn a_typed_list_is_split_at_commas() {
    let import = list(" kestrel,, sea eagle ,7,", SERVERS_KEYS).unwrap();
    assert_eq!(
        import.entries.iter().map(|entry| &entry.text).collect::<Vec<_>>(),
        ["kestrel", "sea eagle"]
    );
    assert_eq!(import.skipped, [(3, Skip::Unplayable(Unplayable::Length))]);
}

#[test]
fn a_typed_list_takes_clues() {
    let import = list("la piña = pineapple, wren | Tiny, E=mc | Energy", SERVERS_KEYS).unwrap();
    let read: Vec<_> =
        import.entries.iter().map(|entry| (&*entry.text, entry.clue_text())).collect();
    assert_eq!(read, [("la piña", "pineapple"), ("wren", "Tiny"), ("E=mc", "Energy")]);
}

/// Three birds, each written as `form` with N, W and C for its number, word and clue.
pub fn birds(head: &str, form: &str) -> String {
    let line = |(n, word, clue)| form.replace('N', n).replace('W', word).replace('C', clue) + "\n";
    head.to_owned()
        + &[("1", "wren", "Tiny"), ("2", "sea eagle", "Fishes"), ("3", "heron", "Wades")]
            .map(line)
            .concat()
}

#[test]
fn the_reader_says_what_it_decided() {
    let reading = |head, form| file(birds(head, form).as_bytes()).unwrap().reading;
    let left_out = vec!["Level".into(), "Notes".into()];
    assert_eq!(
        reading("Level,Word,Notes\n", "N,W,C"),
        [Reading::Header(1, "Word".into()), Reading::LeftOut(left_out)]
    );
    assert_eq!(reading("Bird,What it does\n", "W,C"), [Reading::Columns(1)]);
    assert_eq!(
        reading("# Birds\n", "- W: C"),
        [Reading::DroppedMarkers, Reading::DroppedComments(1), Reading::Pairs(":".into())]
    );
}

#[test]
fn what_might_be_a_slip_is_kept_and_reported() {
    let text = format!("wren\tTiny\nand loud\n-heron\t{}\n(to) soar\tFly", "Wades. ".repeat(20));
    let import = file(text.as_bytes()).unwrap();
    assert_eq!(
        import.reading[1..],
        [
            Reading::LinesWithNoClue(1, 2),
            Reading::ShortenedClues(1),
            Reading::StrayMarks(vec!["-heron".into()])
        ]
    );
    assert_eq!(import.entries[2].clue_text(), "Wades. ".repeat(13) + "Wades…");
}

#[test]
fn a_refusals_remedy_works_when_it_is_followed() {
    for (refused, remedy) in [
        (birds("", "W,C,noun"), "word,clue,notes\n"),
        (birds("", "W\tC\tnoun"), "word,clue,notes\n"),
        (birds("", "鳥N\tW"), "clue,word\n"),
        (birds("", "鳥N = W"), "clue,word\n"),
    ] {
        assert!(matches!(file(refused.as_bytes()), Err(Rejection::MostlySkipped(..))), "{refused}");
        assert!(taken(remedy.to_owned() + &refused)[0].starts_with("wren|"), "{refused}");
    }
    assert_eq!(taken("word,clue\nθάλασσα,sea\nοδός,road"), ["θάλασσα|sea", "οδός|road"]);
}

#[test]
fn a_repeat_is_a_repeat_on_the_packs_own_keys() {
    let count = |keyboard| list("kir, kır, KIR", own_keys(keyboard)).unwrap().entries.len();
    assert_eq!([Keyboard::En, Keyboard::Tr].map(count), [1, 2]);
}

#[test]
fn words_in_the_second_column_are_told_from_words_on_other_keys() {
    let clues_fit = |text: &str| match file(text.as_bytes()).unwrap().ensure_most_fit(Keyboard::El)
    {
        Err(Rejection::WordsComeSecond(_)) => true,
        Err(Rejection::WrongKeyboard(_)) => false,
        other => panic!("{other:?}"),
    };
    assert!(clues_fit("sea,θάλασσα\nroad,οδός") && !clues_fit("sea,Wet\nroad"));
}
