use reqwest::Url;

/// Where games and scores are kept. It may hold a password, so it has no `Debug` or `Display`.
#[derive(Clone)]
pub struct DatabaseUrl(String);

impl DatabaseUrl {
    pub const REMEDY: &str = "Give sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE. In a \
        password, percent-encode any symbol: # is %23, / is %2F, ? is %3F and @ is %40.";

    pub fn new(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once(':')?;
        match scheme.to_lowercase().as_str() {
            "postgres" | "postgresql" => {
                // A `#`, `/` or `?` in a password ends the host early, and leaves the `@` behind.
                let url = Url::parse(text).ok()?;
                let stray = url.path().contains('@')
                    || url.fragment().is_some_and(|fragment| fragment.contains('@'))
                    || url.query_pairs().any(|(name, _)| name.contains('@'));
                (!stray).then(|| Self(text.to_owned()))
            }
            // Each connection would get a memory database of its own.
            "sqlite" if rest.contains(":memory:") || rest.contains("mode=memory") => None,
            "sqlite" => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                (!path.is_empty()).then(|| Self::sqlite(path))
            }
            _ => None,
        }
    }

    /// Without `//`, a relative path is not mistaken for a host. `rwc` creates the file.
    pub(super) fn sqlite(path: &str) -> Self {
        let joint = if path.contains('?') { '&' } else { '?' };
        Self(format!("sqlite:{path}{joint}mode=rwc"))
    }

    pub fn is_sqlite(&self) -> bool {
        self.0.starts_with("sqlite:")
    }

    /// The URL of a SQLite file, which will not create it.
    pub fn of_an_existing_file(&self) -> Option<String> {
        self.is_sqlite().then(|| self.0.replace("mode=rwc", "mode=rw"))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}
