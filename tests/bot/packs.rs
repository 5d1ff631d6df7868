use std::collections::HashSet;

use playground::fake::{Channel, Message, Person};
use serde_json::{Value, json};

use crate::moves::{NO_OPTIONS, Plays, all_at_once, ask_until};
use crate::process::Parlor;

/// A server with one manager.
struct Server {
    parlor: Parlor,
    manager: Person,
    channel: Channel,
}

impl Server {
    async fn new() -> Self {
        let parlor = Parlor::running().await;
        Self { manager: parlor.discord.moderator(), channel: Channel::new(), parlor }
    }

    async fn words(&self, subcommand: &str, options: Value) -> Message {
        self.manager
            .command(self.channel, &format!("words {subcommand}"), options)
            .await
            .private()
            .await
    }

    async fn import(&self, pack: &str, bytes: impl Into<Vec<u8>>) -> Message {
        self.words("import", json!({"pack": pack, "file": self.parlor.discord.upload(bytes)})).await
    }

    async fn exported(&self, pack: &str) -> String {
        self.words("export", json!({"pack": pack})).await.text_file(".csv")
    }
}

#[tokio::test]
async fn a_spreadsheet_becomes_a_pack_that_only_its_server_can_play() {
    let server = Server::new().await;
    let file =
        "\u{feff}Our desserts;\r\n;\r\nWord;Clue\r\nCrème brûlée;Burnt, on purpose\r\n42;\r\n";
    server
        .import("Desserts", file)
        .await
        .shows("Added: 1 · Already there: 0 · Skipped: 1\nSkipped as a title above the header: Our desserts\nLine 3 is the header. Words come from the column Word.\nClues come from Clue.\nIt begins:\n> CRÈME BRÛLÉE · Burnt, on purpose\n- Line 5: A word needs")
        .await;
    server.import(" desserts", file).await.shows("Added: 0 · Already there: 1").await;

    let ana = server.parlor.person("Ana");
    assert_eq!(
        ana.suggestions(server.channel, "hangman", json!({"category": "ess"})).await,
        ["Desserts"]
    );
    assert_eq!(
        server.manager.suggestions(server.channel, "words export", json!({"pack": ""})).await,
        ["Desserts"]
    );
    let board =
        ana.command(server.channel, "hangman", json!({"category": "DESSERTS "})).await.public();
    ana.press(&board, "Hint").await;
    ana.solve(&board, "creme brulee").await;
    assert!(
        ["Hangman · Desserts", "Burnt, on purpose", "You won"]
            .iter()
            .all(|text| board.text().contains(text))
    );
    assert!(
        ana.command(Channel::new(), "hangman", json!({"category": "Desserts"}))
            .await
            .notice()
            .await
            .contains("no such")
    );
    assert!(
        ana.command(server.channel, "words list", NO_OPTIONS)
            .await
            .notice()
            .await
            .contains("Manage Server")
    );
}

#[tokio::test]
async fn an_export_is_safe_in_a_spreadsheet_and_imports_to_the_same_pack() {
    let server = Server::new().await;
    server.words("add", json!({"pack": "one", "words": "=HYPERLINK(a), kestrel"})).await;
    let exported = server.exported("one").await;
    assert!(exported.contains("\r\n'=HYPERLINK(a),\r\n"), "{exported}");
    server.import("two", exported.clone()).await;
    assert_eq!(server.exported("two").await, exported);
}

#[tokio::test]
async fn a_file_that_cannot_be_taken_changes_nothing_and_a_large_one_is_never_fetched() {
    let server = Server::new().await;
    server.import("a", b"PK\x03\x04").await.shows("workbook").await;
    server.import("a", b"cr\xe8me").await.shows("UTF-8").await;
    let all_bad = server.import("a", "1\n".repeat(30)).await;
    all_bad.shows("Most of that file could not be read, so nothing was changed").await;
    server.import(&"a".repeat(33), "").await.shows("1 to 32 characters").await;
    server.parlor.discord.state().uploads.clear();
    server.import("a", "cat\n".repeat(300_000)).await.shows("1 MiB").await;
    assert_eq!(server.parlor.discord.state().uploads.len(), 1);
    server.words("list", NO_OPTIONS).await.shows("no packs").await;
}

#[tokio::test]
async fn words_for_another_keyboard_wait_for_its_language() {
    let server = Server::new().await;
    server
        .words("add", json!({"pack": "ru", "words": "ёжик"}))
        .await
        .shows("such as Ё: 1. They are drawn only with `language: Русский`")
        .await;
    let play = async |options| server.manager.command(server.channel, "hangman", options).await;
    assert!(play(json!({"category": "ru"})).await.notice().await.contains("fits the keys"));
    play(json!({"category": "ru", "language": "ru"})).await.public().shows("_ _ _ _\n").await;
}

#[tokio::test]
async fn a_channel_sees_a_whole_pack_before_any_word_again_even_across_a_crash() {
    let mut server = Server::new().await;
    server
        .words(
            "add",
            json!({"pack": "birds", "words": "emu, owl, wren, crow, swan, dove, hawk, kiwi"}),
        )
        .await;
    let mut database = server.parlor.sqlite().await;
    let mut endings = HashSet::new();
    for game in 0..8 {
        let board = server
            .manager
            .command(server.channel, "hangman", json!({"category": "birds"}))
            .await
            .public();
        server.manager.press(&board, "Give up").await;
        endings.insert(board.text());
        let is_noted = async || {
            let seen = sqlx::query_scalar::<_, String>("SELECT words FROM seen_words");
            let seen = seen.fetch_optional(&mut database).await.unwrap().unwrap_or_default();
            seen.lines().any(|word| board.text().contains(&format!("The word was {word}")))
        };
        ask_until("the word to be noted as seen", is_noted).await;
        if game == 4 {
            server.parlor.crash().await;
        }
    }
    assert_eq!(endings.len(), 8);
}

#[tokio::test]
async fn a_word_goes_at_once_and_a_pack_after_asking() {
    let server = Server::new().await;
    server.words("add", json!({"pack": "Ours: *1*", "words": "emu, owl"})).await;
    let remove =
        async |word| server.words("remove", json!({"pack": "ours: *1*", "word": word})).await;
    remove("OWL").await.shows("Removed owl").await;
    remove("owl").await.shows("not in").await;
    let question = server.words("remove", json!({"pack": "ours: *1*"})).await;
    server.words("list", NO_OPTIONS).await.shows(": 1 word").await;
    server.manager.press(&question, "Delete").await;
    question.shows("deleted").await;
    server.words("export", json!({"pack": "ours: *1*"})).await.shows("no pack of that name").await;
}

#[tokio::test]
async fn a_crowd_that_asks_for_a_word_from_a_full_pack_starts_one_game() {
    let server = Server::new().await;
    server.import("C#", (0..10_000).map(|n| format!("w{n}\n")).collect::<String>()).await;
    let options = json!({"category": "c#", "difficulty": "hard"});
    let board = server.manager.command(server.channel, "hangman", options).await.public();
    board.shows("## Hangman · C\\#\u{200b}\n").await;
    server.manager.press(&board, "Give up").await;
    let crowd = (0..100).map(|_| (server.parlor.someone(), "Play again".into()));
    let replies: Vec<String> =
        all_at_once(&board, crowd).await.iter().map(|it| it.replies()[0].text()).collect();
    let saying = |text| replies.iter().filter(|reply| reply.contains(text)).count();
    assert_eq!(
        (saying("5 lives left"), saying("already been started") + saying("being posted")),
        (1, 99)
    );
}

#[tokio::test]
async fn a_pack_is_replaced_only_by_a_usable_file_and_brings_its_own_keys() {
    let server = Server::new().await;
    server.import("Clase", "piña,Pinapple\njunk,\n").await.shows("such as Ñ").await;
    for (file, report) in [
        ("Palabra;Pista\npiña;Pineapple\n", "this file replaced: 2"),
        ("123\n", "nothing was changed"),
        ("- word: Marten\n", "YAML"),
    ] {
        let file = server.parlor.discord.upload(file);
        let options = json!({"pack": "Clase", "file": file, "replace": true, "language": "es"});
        server.words("import", options).await.shows(report).await;
    }
    assert!(server.exported("Clase").await.ends_with("clue\r\npiña,Pineapple\r\n"));

    let ana = server.parlor.person("Ana");
    let has_the_key = async |options: Value| {
        let channel = Channel { server: server.channel.server, ..Channel::new() };
        let board = ana.command(channel, "hangman", options).await.public();
        board.payload().to_string().contains(r#""label":"Ñ""#)
    };
    assert!(has_the_key(json!({"category": "clase"})).await);
    assert!(!has_the_key(json!({"category": "clase", "language": "en"})).await);
    assert!(!has_the_key(NO_OPTIONS).await);
    server
        .manager
        .command(server.channel, "settings", json!({"category": "clase"}))
        .await
        .private()
        .await;
    assert!(has_the_key(NO_OPTIONS).await);
}

#[tokio::test]
async fn replacing_keeps_the_words_whose_lines_were_skipped() {
    let server = Server::new().await;
    server.import("a", "emu,Runs\nheron,Wades\njunk,Old\nwren,Tyny\n").await;
    let replace = async |file| {
        let file = server.parlor.discord.upload(file);
        server.words("import", json!({"pack": "a", "file": file, "replace": true})).await
    };
    replace("emu\n\nword,clue\n").await.shows("nothing was changed").await;
    let report = replace("*Emu\n\nword,clue\nheron,See a.com\nwren,Tiny\n").await;
    report.shows("Added: 1 · Already there: 0 · Skipped: 1").await;
    report.shows("this file replaced: 2.").await;
    report.shows("their lines were skipped: 2.").await;
    assert!(report.payload()["content"].as_str().unwrap().contains(r"\*Emu"));
    assert!(
        server.exported("a").await.ends_with("clue\r\nemu,Runs\r\nheron,Wades\r\nwren,Tiny\r\n")
    );
}

#[tokio::test]
async fn skipped_lines_that_do_not_fit_the_report_are_attached() {
    let file: String = (0..30).map(|n| format!("w{n}\n7\n")).collect();
    let server = Server::new().await;
    let report = server.import("a", file).await;
    assert!(report.text().contains("Added: 30") && report.text_file(".txt").contains("Line 60"));
}

#[tokio::test]
async fn a_pack_that_is_given_its_keys_later_is_spelled_on_them() {
    let server = Server::new().await;
    let add = async |options| server.words("add", options).await;
    add(json!({"pack": "a", "words": "æble = Apple"}))
        .await
        .shows("such as Æ. Add or import them again")
        .await;
    let report = add(json!({"pack": "a", "words": "æble = Fruit", "language": "da"})).await;
    report.shows("Added: 0 · Already there: 1").await;
    report.shows("ÆBLE · Apple").await;
    let board =
        server.manager.command(server.channel, "hangman", json!({"category": "a"})).await.public();
    server.parlor.guess(&board, "ÆBLE").await;
    board.shows("You won with 5").await;

    add(json!({"pack": "b", "words": "kir, kır"})).await.shows("Added: 2").await;
    add(json!({"pack": "b", "words": "kir, kır", "language": "tr"}))
        .await
        .shows("Added: 0 · Already there: 2")
        .await;
}

#[tokio::test]
async fn a_workbook_becomes_a_pack_and_the_report_names_its_sheet() {
    let server = Server::new().await;
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet();
    let sheet = book.add_worksheet().set_name("Spring").unwrap();
    sheet.write_row_matrix(2, 1, [["Deutsch", "Englisch"], ["die Gabel, -n", "fork"]]).unwrap();
    let report = server.import("a", book.save_to_buffer().unwrap()).await;
    report.shows("The sheet Spring was read.").await;
    report.shows("> DIE GABEL (-N) · fork").await;
}

#[tokio::test]
async fn a_turkish_export_imports_to_the_same_pack_with_no_language() {
    let server = Server::new().await;
    server
        .words("add", json!({"pack": "a", "words": "kır=field, kir=dirt", "language": "tr"}))
        .await;
    server.import("b", server.exported("a").await).await.shows("Added: 2").await;
    server.import("b", "Kır\nKir").await.shows("Added: 0 · Already there: 2").await;
}
