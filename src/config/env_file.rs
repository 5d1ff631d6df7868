//! The `.env` file in the working folder.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use super::BotToken;
use crate::links::follow_links;

pub const PATH: &str = ".env";

/// Stands for a `$` that is neither in single quotes nor escaped.
const REFERENCE: &str = "\0";

/// The settings in the file, by upper-case name. A missing file has none.
pub fn read(
    path: &Path,
    environment: impl Fn(&str) -> Option<String>,
) -> Result<HashMap<String, String>> {
    let text = text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut settings = HashMap::<String, String>::new();
    for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let Some((name, value)) = setting(line) else {
            bail!(
                "line {number} of {PATH} is not a setting. Write NAME=value, such as \
                 DISCORD_TOKEN=…, close any quotes, and start a comment with #."
            );
        };
        let lookup = |name: &str| {
            let earlier = settings.get(&name.to_uppercase()).cloned();
            match environment(name) {
                Some(value) if !value.is_empty() => Some(value),
                blank => earlier.or(blank),
            }
        };
        let Some(value) = expand(&value, lookup) else {
            bail!(
                "line {number} of {PATH} has a $ that names no setting. To keep the $, put single \
                 quotes around the value. To use ${{NAME}}, set NAME on an earlier line."
            );
        };
        settings.insert(name, value);
    }
    Ok(settings)
}

/// Puts `token` in place of any other, and leaves the file readable by its owner only.
pub fn save_token(path: &Path, token: &BotToken) -> Result<()> {
    let old = text(path)?;
    let new = format!("DISCORD_TOKEN={}", token.expose());
    let is_token = |line: &str| setting(line).is_some_and(|(name, _)| name == "DISCORD_TOKEN");
    let mut lines: Vec<&str> =
        old.lines().map(|line| if is_token(line) { &new } else { line }).collect();
    if !old.lines().any(is_token) {
        lines.push(&new);
    }
    replace(path, &(lines.join("\n") + "\n"))
        .with_context(|| format!("cannot save DISCORD_TOKEN to {PATH}"))
}

/// All or nothing. A temporary file is its owner's alone from the start.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = follow_links(path);
    let mut file = NamedTempFile::new_in(path.parent().ok_or(io::ErrorKind::InvalidFilename)?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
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
    // dotenvy drops an unknown name in silence, so it is given only `${}` to expand. That
    // vanishes where the `$` begins a reference, and stays where it is quoted or escaped.
    let probe = format!("${{}}{REFERENCE}");
    let (name, value) = parse(&line.replace('$', &probe)).or_else(|| {
        // dotenvy wants quotes around a value with a space, such as `Bot …` or `5 min`.
        let (name, value) = line.split_once('=').filter(|_| !line.contains(['"', '\'']))?;
        parse(&format!("{name}='{}'", value.split(" #").next()?.trim().replace('$', REFERENCE)))
    })?;
    Some((name.to_uppercase(), value.replace(&probe, "$")))
}

/// Fills in each `$NAME` and `${NAME}`. `None` if one names nothing.
fn expand(value: &str, lookup: impl Fn(&str) -> Option<String>) -> Option<String> {
    let ends_name = |c: char| !c.is_alphanumeric() && c != '_';
    let mut parts = value.split(REFERENCE);
    let mut expanded = parts.next()?.to_owned();
    for part in parts {
        let (name, rest) = match part.strip_prefix('{') {
            Some(braced) => braced.split_once('}')?,
            None => part.split_at(part.find(ends_name).unwrap_or(part.len())),
        };
        expanded.extend([&lookup(name)?, rest]);
    }
    Some(expanded)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_of(bytes: &[u8]) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }

    fn settings_in(bytes: &[u8]) -> Result<HashMap<String, String>> {
        read(file_of(bytes).path(), |name| (name == "HOME").then(|| "/home/ana".to_owned()))
    }

    fn save(path: &Path) {
        save_token(path, &BotToken::new("a.b").unwrap()).unwrap();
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
            let settings = settings_in(bytes).unwrap();
            assert_eq!(BotToken::new(&settings["DISCORD_TOKEN"]).unwrap().expose(), "a.b");
        }
    }

    #[test]
    fn a_setting_is_built_from_the_environment_and_earlier_lines() {
        for (value, expected) in [
            ("${DB_PASS}_1", "it's $5_1"),
            ("$DB_PASS", "it's $5"),
            ("$HOME/a${BLANK}", "/home/ana/a"),
            ("\"$HOME\"", "/home/ana"),
            ("${HOME}/my games # for $5", "/home/ana/my games"),
            ("'pa$word ${HOME}'", "pa$word ${HOME}"),
            ("pa\\$word # for $5", "pa$word"),
        ] {
            let text = format!("HOME=/\nBLANK=\nDB_PASS=\"it's \\$5\"\nA={value}");
            assert_eq!(settings_in(text.as_bytes()).unwrap()["A"], expected);
        }
    }

    #[test]
    fn a_bad_line_is_named_but_not_quoted() {
        for text in [
            "\nsecret.token",
            "\nDISCORD_TOKEN=\"secret.token",
            "\nA=pa$secret",
            "\nA=\"pa$secret\"",
            "\nA=secret$",
            "\nA=secret$$HOME",
            "\nA=${secret}\nsecret=later",
            "\nA=${HOME:-secret}",
        ] {
            let message = settings_in(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains("line 2") && !message.contains("secret"), "{message}");
        }
    }

    #[test]
    fn saving_a_token_keeps_the_other_settings() {
        for (old, new) in [
            ("# mine\nDISCORD_TOKEN=\nA=$HOME", "# mine\nDISCORD_TOKEN=a.b\nA=$HOME\n"),
            ("A=1", "A=1\nDISCORD_TOKEN=a.b\n"),
        ] {
            let path = file_of(old.as_bytes()).into_temp_path();
            save(&path);
            assert_eq!(fs::read_to_string(&path).unwrap(), new);
        }
    }

    #[test]
    #[cfg(unix)]
    fn saving_a_token_never_writes_to_the_old_file_and_makes_a_private_one() {
        use std::os::unix::fs::PermissionsExt;

        let old = file_of(b"A=1\n");
        fs::set_permissions(&old, PermissionsExt::from_mode(0o644)).unwrap();
        save(old.path());
        assert_eq!(io::read_to_string(old.as_file()).unwrap(), "A=1\n");
        assert_eq!(fs::metadata(&old).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    #[cfg(unix)]
    fn a_token_is_saved_where_a_link_leads() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join(PATH);
        std::os::unix::fs::symlink("secrets", &link).unwrap();
        for _made_then_replaced in 0..2 {
            save(&link);
            let saved = fs::read_to_string(folder.path().join("secrets")).unwrap();
            assert!(link.is_symlink() && saved == "DISCORD_TOKEN=a.b\n");
        }
    }
}
