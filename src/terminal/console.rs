//! Lines in and out, from a person or a pipe. `None` is the end of the input.

use std::io::{self, BufRead, IsTerminal, Write};

use crate::games::Language;

pub const LANGUAGE: Language = Language::En;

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
