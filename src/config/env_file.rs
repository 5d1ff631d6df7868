//! The `.env` file in the working folder.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::BotToken;

pub const PATH: &str = ".env";

/// The settings in the file, by upper-case name. A missing file has none.
pub fn read(path: &Path) -> Result<HashMap<String, String>> {
    let text = text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim));
    lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            setting(line).ok_or_else(|| {
                anyhow!(
                    "line {number} of {PATH} is not a setting. Write NAME=value, such as \
                     DISCORD_TOKEN=…, close any quotes, and start a comment with #."
                )
            })
        })
        .collect()
}

/// Puts `token` in place of any other, and leaves the file readable by its owner only.
pub fn save_token(path: &Path, token: &BotToken) -> Result<()> {
    let old = text(path)?;
    let is_token = |line: &&str| setting(line).is_some_and(|(name, _)| name == "DISCORD_TOKEN");
    let kept: String =
        old.lines().filter(|line| !is_token(line)).flat_map(|line| [line, "\n"]).collect();
    let write = || {
        let mut options = fs::OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(path)?;
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        writeln!(file, "{kept}DISCORD_TOKEN={}", token.expose())
    };
    write().with_context(|| format!("cannot save DISCORD_TOKEN to {PATH}"))
}

fn text(path: &Path) -> Result<String> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        bytes => {
            let bytes = bytes.with_context(|| format!("cannot read {PATH}"))?;
            Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        }
    }
}

/// One line at a time, because dotenvy's own errors quote the line, which may hold the token.
fn setting(line: &str) -> Option<(String, String)> {
    let parse = |line: &str| dotenvy::from_read_iter(line.as_bytes()).next()?.ok();
    let (name, value) = parse(line).or_else(|| {
        // dotenvy wants quotes around a value with a space, such as `Bot …` or `5 min`.
        let (name, value) = line.split_once('=').filter(|_| !line.contains(['"', '\'']))?;
        parse(&format!("{name}='{}'", value.split(" #").next()?.trim()))
    })?;
    Some((name.to_uppercase(), value))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_of(bytes: &[u8]) -> tempfile::NamedTempFile {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }

    #[test]
    fn a_file_is_read_as_people_save_and_type_it() {
        let utf16 = "\u{feff}DISCORD_TOKEN=a.b\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for bytes in [
            b"DISCORD_TOKEN=a.b".as_slice(),
            "\u{feff}DISCORD_TOKEN=\"Bot a.b\"\r\n".as_bytes(),
            b"# mine\n\n  discord_token = ' a.b ' \n",
            b"export DISCORD_TOKEN=Bot a.b # new\n",
            &utf16.collect::<Vec<u8>>(),
        ] {
            let settings = read(file_of(bytes).path()).unwrap();
            assert_eq!(BotToken::new(&settings["DISCORD_TOKEN"]).unwrap().expose(), "a.b");
        }
    }

    #[test]
    fn a_bad_line_is_named_but_not_quoted() {
        for text in ["\nsecret.token", "\nDISCORD_TOKEN=\"secret.token"] {
            let message = read(file_of(text.as_bytes()).path()).unwrap_err().to_string();
            assert!(message.contains("line 2") && !message.contains("secret"), "{message}");
        }
    }

    #[test]
    fn saving_a_token_keeps_the_other_settings() {
        let file = file_of(b"# mine\nDISCORD_TOKEN=\nRUST_LOG=debug");
        save_token(file.path(), &BotToken::new("a.b").unwrap()).unwrap();
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            "# mine\nRUST_LOG=debug\nDISCORD_TOKEN=a.b\n"
        );
    }
}
