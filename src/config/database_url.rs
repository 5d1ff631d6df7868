use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;
use sqlx::sqlite::SqliteConnectOptions;

use super::postgres_tls;

const REMEDY: &str = "Give sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE. In a \
    password, percent-encode any symbol: # is %23, & is %26, / is %2F, ? is %3F and @ is %40.";

const SQLITE_PARAMETERS: [&str; 4] = ["mode", "cache", "immutable", "vfs"];
/// sqlx passes over any other in silence.
const POSTGRES_PARAMETERS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert \
    ssl-cert sslkey ssl-key channel_binding host hostaddr port dbname user password \
    application_name options statement-cache-capacity";

/// Where games and scores are kept. It may hold a password, so it has no `Debug` or `Display`.
#[derive(Clone)]
pub struct DatabaseUrl(String);

impl DatabaseUrl {
    /// An error gives the remedy, and quotes no value.
    pub fn new(text: &str) -> Result<Self> {
        let (scheme, rest) = text.split_once(':').context(REMEDY)?;
        match scheme.to_lowercase().as_str() {
            "postgres" | "postgresql" => {
                let url = Url::parse(text).ok().context(REMEDY)?;
                // A `#`, `/` or `?` in a password ends the host early, and leaves the `@` behind.
                ensure!(!url.path().contains('@') && url.fragment().is_none(), REMEDY);
                check_postgres_parameters(&url)?;
                let environment = |name: &str| env::var(name).ok().filter(|it| !it.is_empty());
                Ok(Self(postgres_tls::settle(&url, environment)?.into()))
            }
            // Each connection would get a memory database of its own.
            "sqlite" if rest.contains(":memory:") || rest.contains("mode=memory") => bail!(REMEDY),
            "sqlite" => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                ensure!(!path.is_empty(), REMEDY);
                for pair in path.split('?').skip(1).flat_map(|query| query.split_terminator('&')) {
                    let name = pair.split_once('=').map_or(pair, |(name, _)| name);
                    let is_known = SQLITE_PARAMETERS.contains(&name);
                    ensure!(is_known, "Parlor does not act on its parameter {name}. Remove it.");
                }
                Ok(Self::sqlite(path))
            }
            _ => bail!(REMEDY),
        }
    }

    /// Without `//`, a relative path is not mistaken for a host. `rwc` creates the file.
    pub(super) fn sqlite(path: &str) -> Self {
        let joint = if path.contains('?') { '&' } else { '?' };
        Self(format!("sqlite:{path}{joint}mode=rwc"))
    }

    pub fn of_file(path: &Path) -> io::Result<Self> {
        let escaped = Url::from_file_path(std::path::absolute(path)?);
        Ok(Self::sqlite(escaped.map_err(|()| io::ErrorKind::InvalidFilename)?.path()))
    }

    pub fn is_sqlite(&self) -> bool {
        self.0.starts_with("sqlite:")
    }

    /// Where a SQLite database is.
    pub fn file(&self) -> Option<PathBuf> {
        let options: SqliteConnectOptions = self.is_sqlite().then(|| self.0.parse().ok())??;
        Some(options.get_filename().to_owned())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

fn check_postgres_parameters(url: &Url) -> Result<()> {
    let is_known = |name: &str| {
        POSTGRES_PARAMETERS.split(' ').any(|known| known == name)
            || name.starts_with("options[") && name.ends_with(']')
    };
    let unknown = url.query_pairs().enumerate().find(|(_, (name, _))| !is_known(name));
    let Some((index, (name, _))) = unknown else { return Ok(()) };
    // A `?` or `&` in a password makes the rest of it look like a parameter.
    let may_be_secret = url.query_pairs().take(index).any(|(name, _)| name == "password")
        || url.query().is_some_and(|query| query.contains('@'));
    let remedy = if ["ssl", "tls"].iter().any(|word| name.to_lowercase().contains(word)) {
        "For TLS, write sslmode=verify-full, or sslmode=require to encrypt without verifying."
    } else {
        "Remove it."
    };
    let number = index + 1;
    if may_be_secret {
        bail!("Parlor does not act on its parameter number {number}. {remedy} {REMEDY}");
    }
    bail!("Parlor does not act on its parameter {name}. {remedy}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_that_would_be_ignored_is_named_and_no_secret_is() {
        for (url, told) in [
            ("postgres://ana:wren@db?ssl=wren", "parameter ssl. For TLS, write sslmode="),
            ("postgres://db?sslMode=require", "parameter sslMode. For TLS, write sslmode="),
            ("postgres://db?port=1&connect_timeout=wren", "parameter connect_timeout."),
            ("postgres://db?password=a&wren", "parameter number 2"),
            ("postgres://ana:12?wren=a@db", "percent-encode"),
            ("postgres://db?password=a#wren&sslmode=require", "percent-encode"),
            ("sqlite://parlor.db?cache=private&journal_mode=wren", "journal_mode"),
        ] {
            let message = DatabaseUrl::new(url).err().unwrap().to_string();
            assert!(message.contains(told) && !message.contains("wren"), "{message}");
        }
    }

    #[test]
    fn the_parameters_that_sqlx_acts_on_reach_it() {
        let url = "postgres://db/a?sslmode=disable&application_name=b&options[search_path]=c";
        assert_eq!(DatabaseUrl::new(url).unwrap().expose(), url);
        assert_eq!(DatabaseUrl::new("sqlite://a.db?mode=rwc").unwrap().file(), Some("a.db".into()));
    }
}
