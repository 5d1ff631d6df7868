use std::io::Write;
use std::process::{Command, Stdio};

/// What `parlor play …` prints when `typed` is piped in. It must end well, with no token.
fn play(arguments: &str, typed: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command
        .arg("play")
        .args(arguments.split(' '))
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn hangman_asks_again_for_a_bad_secret_and_forgives_repeats() {
    let shown =
        play("hangman --own-word --lives 3", "12\r\nbanana\r\nA\r\n?\r\na\r\nx\r\nBANANA\r\n");
    for text in
        ["at least one letter", "_ A _ A _ A", "tried already", "You won with 2 lives left!"]
    {
        assert!(shown.contains(text), "no {text:?} in {shown}");
    }
}

#[test]
fn hangman_gives_hints_and_lets_the_player_quit() {
    let shown = play("hangman", "/hint\n/quit\n");
    assert!(shown.contains("Clue: ") && shown.contains("You lost!\nThe word was "), "{shown}");
}

#[test]
fn hangman_takes_the_commands_options() {
    let shown = play("hangman --category Animals --difficulty hard --language ru", "e\nе\n");
    // The Latin letter is refused, so only the Cyrillic one brings a second board.
    assert_eq!(shown.matches("Виселица · Животные").count(), 2, "{shown}");
}

#[test]
fn words_check_prints_entries_and_says_what_it_skipped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "word;clue\r\nemu;Runs\r\n42\r\nowl\r\n").unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .args(["words", "check"])
        .arg(file.path())
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success()
            && said.starts_with("Line 1 is the header")
            && said.contains("\nLine 3: ")
    );
    assert_eq!(output.stdout, b"emu\tRuns\nowl\n");
}

#[test]
fn rps_asks_again_until_it_gets_a_hand() {
    let shown = play("rps", &format!("well\n{}", "R\n rock \n".repeat(20)));
    assert!(
        shown.contains("You: ✊ Rock") && (shown.contains("You win") || shown.contains("You lose")),
        "{shown}"
    );
}

#[test]
fn rps_takes_the_commands_options() {
    let shown = play("rps --best-of 3 --variant lizard-spock", &"spock\n".repeat(60));
    assert!(
        shown.contains("You: 🖖 Spock") && (shown.contains("You 2–") || shown.contains("–2 Bot")),
        "{shown}"
    );
}

#[test]
fn the_end_of_input_quits_cleanly() {
    for game in ["hangman", "hangman --own-word", "rps"] {
        assert!(!play(game, "").contains("You "));
    }
}

#[test]
fn an_unknown_command_costs_nothing() {
    let shown = play("hangman --own-word", "wren\n/help\n/hnit\n/x\nwren\n");
    assert_eq!(shown.matches("no such command").count(), 3);
    assert!(shown.contains("You won with 5 lives left!"), "{shown}");
}

#[test]
fn quit_leaves_at_any_prompt() {
    for game in ["rps", "rps --against mind-reader", "hangman --own-word"] {
        let shown = play(game, "/Quit\nrock\n");
        assert_eq!(shown.lines().count(), 1, "{shown}");
    }
}

#[test]
fn quit_and_exit_quit_unless_they_are_the_word() {
    assert!(play("hangman --own-word", "wren\nquit\n").contains("You lost"));
    assert!(play("hangman --own-word", "exit\nEXIT\n").contains("You won with 5"));
    assert_eq!(play("rps", "spock\nexit\nr\n").matches("not one of the hands").count(), 1);
}

#[test]
fn the_language_of_the_word_is_that_of_the_wording() {
    assert!(play("hangman --language es", "").contains("vidas"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (arguments, code) in
        [("play rps", 0), ("play hangman", 0), ("check", 1), ("backup saved.db", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(arguments.split(' ')).current_dir(&home).env_clear().stdin(Stdio::null());
        let status = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
}
