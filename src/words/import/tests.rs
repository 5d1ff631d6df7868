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

fn skipped(text: &str) -> Vec<(usize, Skip)> {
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
fn a_comma_that_could_mean_two_things_is_not_guessed_at() {
    assert_eq!(taken("cat, Purrs\ndog, Barks\nemu"), ["cat|Purrs", "dog|Barks", "emu|"]);
    assert_eq!(taken("cat\ndog\n\"Hello, world\""), ["cat|", "dog|", "Hello, world|"]);
    assert_eq!(skipped("cat\ndog\nHello, world"), [(3, Skip::Ambiguous)]);
    assert_eq!(skipped("cat\ndog\n20,000 leagues"), [(3, Skip::Ambiguous)]);
    assert_eq!(skipped("word,clue\ncat, Purrs, mostly\nemu"), [(2, Skip::ExtraCells)]);
    assert_eq!(
        taken("cat,Purrs, mostly\nHello, world,Greets"),
        ["cat|Purrs, mostly", "Hello, world|Greets"]
    );
}

#[test]
fn skipped_lines_are_numbered_as_an_editor_shows_them() {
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
fn a_lists_decoration_is_dropped() {
    let whole = [
        "wren, sea eagle ,heron,",
        "# Birds\nwren;sea eagle;heron\n",
        "[\n \"wren\", \"sea eagle\",\n \"heron\"]",
    ];
    let decorated = [
        ("# Birds, to learn\n", "W"),
        ("[birds]\n", "W"),
        ("", "N. W"),
        ("// Birds\n", "a) W"),
        ("", "> W"),
        ("", "N) W"),
        ("", "N W"),
        ("", "N,W"),
        ("", "N.\tW"),
        ("Birds:\n", "• W"),
        ("---\nbirds:\n", "  - 'W'"),
        ("", "- \"W\""),
        ("", "* **W**"),
        ("", "**W**"),
        ("", "-W"),
        ("", "*W"),
        ("", "-\tW"),
        ("", "- [ ] W"),
        ("", "● W"),
        ("", "\u{f0b7}\tW"),
        ("# Unit 3, vocabulary\n", "W"),
        ("#,Word\n", "N,W"),
        ("Palabra\n", "W"),
        ("Wörter\n", "- W"),
        ("Word,Part of speech\n", "W,noun"),
    ];
    for text in
        whole.map(String::from).into_iter().chain(decorated.map(|(head, form)| birds(head, form)))
    {
        assert_eq!(taken(&text), ["wren|", "sea eagle|", "heron|"], "{text:?}");
    }
}

#[test]
fn clues_are_found_after_a_mark_or_under_a_header_in_any_language() {
    for (head, form) in [
        ("", "W | C"),
        ("", "W|C"),
        ("", "W = C"),
        ("", "W - C"),
        ("", "W — C"),
        ("", "W → C"),
        ("", "W////C"),
        ("", "W -- C"),
        ("", "W::C"),
        ("", "W:: C"),
        ("", "W == C"),
        ("", "W||C"),
        ("", "W => C"),
        ("", "W##C##"),
        ("", "N. **W** -> C"),
        ("", "- **W**: C"),
        ("Back::Front\n", "C::W"),
        ("word,clue\n", "W\tC"),
        ("word,clue\n", "W;C"),
        ("word,clue\n", "W | C"),
        ("word,clue\n", "W - C"),
        ("clue,word\n", "C = W"),
        ("clue,word\n", "C: W"),
        ("word,clue,notes\n", "W////C////noun"),
        ("", "W: C"),
        ("", "W : \"C\""),
        ("", "N. **W** - C"),
        ("", "- W: C"),
        ("", "N. **W:** C"),
        ("", "*W* - C"),
        ("# Unit 3, vocabulary\n", "W,C"),
        ("# clue,word\n", "C,W"),
        ("Word - Meaning\n", "W - C"),
        ("", "N\tW\tC"),
        ("| Word | Clue |\n|---|:---|\n", "| W | C |"),
        ("Word,Translation\n", "W,C"),
        ("Back\tFront\n", "C\tW"),
        ("Bird,Definition\n", "W,C"),
        ("PALABRA;PISTA\n", "W;C"),
        ("Définition;Mot\n", "C;W"),
        ("Слово,Перевод\n", "W,C"),
        ("Term,Meaning,Clue\n", "W,a bird,C"),
        ("#separator:tab\n#html:false\n", "W\tC"),
        ("# Birds\n#,Begriff,Bedeutung\n", "N,W,C"),
    ] {
        let text = birds(head, form);
        assert_eq!(taken(&text), ["wren|Tiny", "sea eagle|Fishes", "heron|Wades"], "{text:?}");
    }
}

#[test]
fn what_only_looks_like_decoration_stays() {
    for (text, first) in [
        ("Star Wars: A New Hope\nJaws\nUp", "Star Wars: A New Hope|"),
        ("word\nAlien: Earth\nTron: Legacy\nHalo: Reach", "Alien: Earth|"),
        ("Alien: Earth,Series\nTron: Legacy,Film\nHalo: Reach,Game", "Alien: Earth|Series"),
        ("cat,Pet - purrs\ndog,Pet - barks\nemu,Bird - runs", "cat|Pet - purrs"),
        ("wren - Tiny, loud\nemu - Tall, fast\nowl - Wise", "wren|Tiny, loud"),
        ("101 Dalmatians\n12 Monkeys\n21 Jump Street", "101 Dalmatians|"),
        ("wren\u{a0}– Tiny - very\nemu - Tall\nowl — Wise", "wren|Tiny - very"),
        ("1 up", "1 up|"),
        ("ice cream\nphrase\nemu", "ice cream|"),
        ("ice cream,Cold treat\ntip,hint", "ice cream|Cold treat"),
        ("front\nback\nside", "front|"),
        ("noun, verb, phrase, clause", "noun|"),
        ("question, answer, riddle", "question|"),
        ("word\nHalo: Reach\nHalo: Infinite\nHalo: Wars", "Halo: Reach|"),
        ("Halo: Reach\nHalo: Infinite\nHalo: Wars\nTetris\nPortal\nPong", "Halo: Reach|"),
        ("wren = [ren] Tiny\nemu = Tall\nowl = Wise", "wren|[ren] Tiny"),
        ("wren: [noun] Tiny\nemu: Tall\nowl: Wise", "wren|[noun] Tiny"),
        ("word,clue\nAlien: Earth\nTron: Legacy\nHalo: Reach", "Alien: Earth|"),
        ("Hund, der | dog\nKatze, die | cat", "Hund, der|dog"),
        ("go, went = gehen\nsee, saw = sehen\ndo, did = tun", "go, went|gehen"),
        ("Sinn::sense, meaning\nHund::dog\nKatze::cat", "Sinn|sense, meaning"),
        ("Hund\tdog\nAusdruck\texpression, term\nKatze\tcat", "Hund|dog"),
        ("Hund;dog\nKatze;cat\nTipp;tip, word, clue", "Hund|dog"),
        ("Tom&Jerry;Cartoon", "Tom&Jerry|Cartoon"),
        ("-5 degrees\n-10 degrees", "-5 degrees|"),
        ("word,A unit of language\ncat,Purrs", "word|A unit of language"),
        ("word,clue\n#1 fan,Keen", "#1 fan|Keen"),
        ("less,a < b and b > c", "less|a < b and b > c"),
    ] {
        assert_eq!(taken(text)[0], first, "{text:?}");
    }
}

#[test]
fn structure_is_refused_by_name() {
    for (text, cause) in [
        ("- word: Marten".into(), Rejection::Yaml),
        (birds("", "- word: W\n  hint: C"), Rejection::Yaml),
        (birds("birds:\n", "  - name: W"), Rejection::Yaml),
        (birds("", "W:\n  size: C"), Rejection::Yaml),
        ("birds: [wren, heron, emu]".into(), Rejection::Yaml),
        (birds("", "{\"word\": \"W\"}"), Rejection::Json),
        ("[{\"word\": \"wren\"}]".into(), Rejection::Json),
        ("[\"wren\", \"heron\",]".into(), Rejection::Json),
        ("words = [\"wren\", \"heron\", \"emu\"]".into(), Rejection::Json),
        (birds("Front\tBack\n", "W\tC<BR>"), Rejection::HtmlOnLine(2)),
        ("wren\tTiny\ncaf&eacute;\tDrink".into(), Rejection::HtmlOnLine(2)),
        (birds("", "W,C,noun"), Rejection::MostlySkipped(Unit::Line, (1, Skip::ExtraCells))),
    ] {
        assert_eq!(file(text.as_bytes()), Err(cause), "{text:?}");
    }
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
fn a_row_of_many_cells_of_several_lines_is_read_whole() {
    let cells: String = (0..MOST_WORDS).map(|n| format!("\"w{n}\nx\",")).collect();
    assert_eq!(taken(cells).len(), MOST_WORDS);
}

#[test]
fn flash_cards_are_read_whatever_was_chosen_between_sides_and_between_cards() {
    let cards = [
        ("wren", "Tiny, loud; brown"),
        ("(to) soar", "Fly - high"),
        ("heron?", "Wades"),
        ("emu", "Runs"),
    ];
    for sides in ["\t", ",", "////", " - ", "::"] {
        for between in ["\n", "\n\n", ";", "@@"] {
            let text = cards.map(|(word, clue)| format!("{word}{sides}{clue}{between}")).concat();
            assert_eq!(
                taken(&text),
                cards.map(|(word, clue)| format!("{word}|{clue}")),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_run_of_marks_inside_a_clue_or_a_word_is_no_separator() {
    for (text, first) in [
        (birds("", "W,C -- a bird"), "wren|Tiny -- a bird"),
        (birds("", "W\tC////more"), "wren|Tiny////more"),
        (birds("", "W - C -- a bird"), "wren|Tiny -- a bird"),
        (birds("", "\"W -- N\",C"), "wren -- 1|Tiny"),
        (birds("", "W?::¿C?"), "wren?|¿Tiny?"),
        (birds("", "W... C"), "wren... Tiny|"),
        (birds("word\n", "W::C"), "wren::Tiny|"),
        ("C++ primer\nJaws\nUp".into(), "C++ primer|"),
        (birds("", "W, W, W////C"), "wren, wren, wren|Tiny"),
    ] {
        assert_eq!(taken(&text)[0], first, "{text:?}");
    }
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

#[test]
fn a_run_of_over_twenty_marks_is_no_separator() {
    for mark in ["=", "/", "|", "→"] {
        let first = |length| taken(birds("", &format!("W{}C", mark.repeat(length)))).remove(0);
        assert_eq!(first(20), "wren|Tiny");
        assert_eq!(first(21), format!("wren{}Tiny|", mark.repeat(21)));
    }
}

#[test]
fn a_long_mark_is_multiplied_neither_by_a_wide_header_nor_by_many_lines() {
    let pair = |length| format!("a{}b\n", "=".repeat(length));
    let wide = format!("word,clue{}c\n", ",".repeat(100_000));
    let too_long = Rejection::MostlySkipped(Unit::Line, (2, Skip::Unplayable(Unplayable::Length)));
    assert_eq!(file((wide + &pair(100_000).repeat(3)).as_bytes()), Err(too_long));
    assert_eq!(
        file((pair(50_000).repeat(2) + &"a\n".repeat(50_000)).as_bytes()),
        Err(Rejection::MostlySkipped(Unit::Line, (1, Skip::Unplayable(Unplayable::Length))))
    );
}
