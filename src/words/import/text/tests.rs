use crate::games::Unplayable;
use crate::words::MOST_WORDS;
use crate::words::import::tests::{birds, file, skipped, taken};
use crate::words::import::{Rejection, Skip, Unit};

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
