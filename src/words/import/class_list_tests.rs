//! Lists as teachers and dictionaries write them.

use proptest::prelude::*;
use strum::VariantArray;

use super::tests::{SERVERS_KEYS, birds, file, own_keys, taken};
use super::*;
use crate::games::Keyboard;
use crate::games::testing::seeded;

const CLUED: [&str; 3] = ["wren|Tiny", "sea eagle|Fishes", "heron|Wades"];

fn played(outcome: Outcome) -> Vec<String> {
    let entries = outcome.unwrap().entries;
    entries.iter().map(|it| format!("{}|{}", it.spelling(Keyboard::De), it.clue_text())).collect()
}

#[test]
fn a_dictionarys_ending_is_shown_and_its_comma_parts_nothing() {
    let nouns =
        [("die Gabel", "-n", "fork"), ("der Saft", "¨-e", "juice"), ("der Hut", "¨-e", "hat")];
    let expected = nouns.map(|(word, ending, clue)| {
        format!("{} ({})|{clue}", word.to_uppercase(), ending.to_uppercase())
    });
    for head in ["", "Wort,Bedeutung\n"] {
        for mark in [",", ", ", ";", "\t", " - ", " = ", "|"] {
            let lines = nouns.map(|(word, ending, clue)| format!("{word}, {ending}{mark}{clue}\n"));
            assert_eq!(
                played(file((head.to_owned() + &lines.concat()).as_bytes())),
                expected,
                "{head}{mark}"
            );
        }
    }
    assert_eq!(played(file(b"die Gabel, -n\nkochen")), ["DIE GABEL (-N)|", "KOCHEN|"]);
    assert_eq!(taken("suffix,-ing"), ["suffix|-ing"]);
}

#[test]
fn a_typed_clue_may_have_commas_and_a_typed_word_an_ending() {
    for (typed, expected) in [
        ("wren=Tiny", &["WREN|Tiny"][..]),
        ("=sum, emu, =max = Most", &["=SUM|", "EMU|", "=MAX|Most"]),
        (
            "emu, la casa = house, home, el perro | dog",
            &["EMU|", "LA CASA|house, home", "EL PERRO|dog"],
        ),
        ("la casa = house, home", &["LA CASA|house, home"]),
        ("Hut = hat, cap, Gabel, -n = fork", &["HUT|hat, cap", "GABEL (-N)|fork"]),
        ("Gabel, -n, Saft, ¨-e", &["GABEL (-N)|", "SAFT (¨-E)|"]),
    ] {
        assert_eq!(played(list(typed, SERVERS_KEYS)), expected);
    }
}

#[test]
fn markdown_and_headers_in_any_keyboards_language_are_read() {
    for (head, form) in [
        ("| Word | Clue |\n|:--|:--|\n", "| **W** | _C_ |"),
        ("## Birds\n\n| **Word** | Meaning |\n|-|-|\n", "| `W` | *C* |"),
        ("word,clue\n", "***W***,__C__"),
        ("", "    - ``W``: C"),
        ("Woord;Betekenis\n", "W;C"),
        ("Nederlands;Engels\n", "W;C"),
        ("Les 3\nNr;Nederlands;Engels\n", "N;W;C"),
        ("English,Spanish\n", "W,C"),
        ("Anglais - Japonais\n", "W - C"),
        ("Suomi\tSana\n", "C\tW"),
        ("Μετάφραση,Λέξη\n", "C,W"),
        ("Từ vựng,Nghĩa\n", "W,C"),
    ] {
        assert_eq!(taken(birds(head, form)), CLUED, "{head}{form}");
    }
}

#[test]
fn every_keyboards_own_name_heads_a_column() {
    for &keyboard in &Keyboard::VARIANTS[1..] {
        let text = birds(&format!("English,{}\n", keyboard.name()), "C,W");
        let first = |keys| super::file(text.as_bytes(), keys).unwrap().entries.remove(0).text;
        assert_eq!(first(own_keys(keyboard)), "wren", "{keyboard}");
        assert_eq!(first(PackKeys::new(None, keyboard)), "Tiny", "{keyboard}");
    }
}

#[test]
fn what_only_looks_like_a_header_or_emphasis_is_an_entry() {
    for (text, first) in [
        ("aide,help\nchat,cat", "aide|help"),
        ("English,inglés\nFrench,francés", "English|inglés"),
        ("Lehrer*in;Schüler*in", "Lehrer*in|Schüler*in"),
        ("walk;(___) or (___)", "walk|(___) or (___)"),
        ("word,clue\n-ing,Now\n-ed,Then", "-ing|Now"),
    ] {
        assert_eq!(taken(text)[0], first);
    }
}

#[test]
fn an_advised_header_works_above_any_lines() {
    for (head, form) in [
        ("number,clue,word,notes\n", "N;C;W;It flies"),
        ("number,word,clue\n", "N.\tW\tC"),
        ("number,word,clue\n", "N::W::C"),
        ("word,clue,notes\n", "\"W\";\"C\";\"noun\""),
        ("word,clue,notes\n", "W; C; noun"),
        ("word,clue,notes\n", "| W | C | noun |"),
        ("clue,word\n", "N. C - W"),
        ("number,word,clue\n", "N - W - C"),
        ("word,clue\n# Birds\n", "- W, C"),
    ] {
        assert_eq!(taken(birds(head, form)), CLUED, "{head}{form}");
    }
    assert_eq!(taken("clue,word\nTiny,wren;Fishes,sea eagle;Wades,heron;Runs,emu")[..3], CLUED);
    assert_eq!(taken("sep=;\nwren\nemu\nHello, world")[2], "Hello, world|");
    assert_eq!(taken(birds("word\n", "W - C, loud"))[0], "wren - Tiny, loud|");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_word_is_lost_in_silence_from_a_shuffled_repeated_or_truncated_table(
        lines in Just(vec!["word,clue", "wren,Tiny", "emu,", "sea eagle,\"Big, bold\"", "éclair,Sweet", "jay,Blue"]).prop_shuffle(),
        separator in prop::sample::select(vec![",", ";", "\t"]),
        copies in 1..4_usize,
        end in any::<prop::sample::Index>(),
    ) {
        let table: String = lines.iter().map(|it| it.replacen(',', separator, 1) + "\r\n").collect();
        let whole = table.repeat(copies);
        let bytes = &whole.as_bytes()[..=end.index(whole.len())];
        let text = String::from_utf8_lossy(bytes);
        let whole_lines: Vec<&str> = text.split_inclusive('\n').filter(|it| it.ends_with('\n')).collect();
        match file(bytes) {
            Ok(import) => {
                for word in whole_lines.iter().filter_map(|it| it.split(separator).next()) {
                    let is_taken = import.entries.iter().any(|it| it.text == word);
                    let is_reported = import.unread.iter().any(|it| it.starts_with(word));
                    prop_assert!(word == "word" || is_taken || is_reported, "{word} in {text:?}");
                }
            }
            Err(why) => prop_assert!(whole_lines.len() < 2 || why == Rejection::Encoding, "{text:?}"),
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(word|clue|é|¨|1|, -n|[-*_`#\"|,;:=. \t\n]){0,40}") {
        let _ = (file(text.as_bytes()), list(&text, SERVERS_KEYS));
    }
}

#[test]
fn lines_under_a_markdown_header_need_no_outer_bars() {
    for mark in [" | ", " - ", ","] {
        let text = format!("| Word | Clue |\nwren{mark}Tiny\nheron{mark}Wades\nemu{mark}Runs\n");
        let entries = super::tests::file(text.as_bytes()).unwrap().entries;
        assert_eq!((entries.len(), &*entries[0].text, entries[0].clue_text()), (3, "wren", "Tiny"));
    }
}
