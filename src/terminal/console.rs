//! Lines in and out, from a person or a pipe. `None` is the end of the input.

use std::io::{self, BufRead, IsTerminal, Write};

use crate::games::Language;
use crate::wording::say;

pub const LANGUAGE: Language = Language::En;
pub const QUIT: &str = "/quit";

pub fn means_quit(typed: &str) -> bool {
    ["quit", "exit", QUIT].contains(&&*typed.to_lowercase())
}

pub fn show(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stdout(), "{prompt} ")?;
    io::stdout().flush()?;
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    // Only a terminal echoes the Enter that ends the prompt's line.
    if line.is_none() || !io::stdin().is_terminal() {
        show("")?;
    }
    Ok(line.map(|line| String::from_utf8_lossy(&line).trim().to_owned()))
}

pub fn ask_hidden(prompt: &str) -> io::Result<Option<String>> {
    if !io::stdin().is_terminal() {
        return ask(prompt);
    }
    match rpassword::prompt_password(format!("{prompt} ")) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        line => Ok(Some(line?.trim().to_owned())),
    }
}

/// Asks until the line is a move, [`QUIT`] or one of the game's own `commands`. A command comes
/// back in lower case.
pub fn ask_move(language: Language, prompt: &str, commands: &[&str]) -> io::Result<Option<String>> {
    while let Some(typed) = ask(prompt)? {
        if !typed.starts_with('/') {
            return Ok(Some(typed));
        }
        let command = typed.to_lowercase();
        if command == QUIT || commands.contains(&command.as_str()) {
            return Ok(Some(command));
        }
        show(&say!(language, "terminal-unknown-command"))?;
    }
    Ok(None)
}
