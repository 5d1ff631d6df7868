/// Where games and scores are kept. It may hold a password, so it has no `Debug` or `Display`.
#[derive(Clone)]
pub struct DatabaseUrl(String);

impl DatabaseUrl {
    pub fn new(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once(':')?;
        match scheme.to_lowercase().as_str() {
            "postgres" | "postgresql" => Some(Self(text.to_owned())),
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

    pub fn expose(&self) -> &str {
        &self.0
    }
}
