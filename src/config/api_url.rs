use reqwest::Url;

/// The origin of a REST proxy or stand-in.
#[derive(Clone)]
pub struct ApiUrl(String);

impl ApiUrl {
    /// Also takes the origin followed by `/api` or `/api/v10`, as proxies' docs often give it.
    pub fn new(text: &str) -> Option<Self> {
        let url = Url::parse(text).ok()?;
        let usable = matches!(url.scheme(), "http" | "https")
            && matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10")
            && !is_discord(&url);
        usable.then(|| Self(url.origin().ascii_serialization()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether `url` is on one of Discord's own hosts.
pub fn is_discord(url: &Url) -> bool {
    const DOMAINS: [&str; 5] =
        [".discord.com", ".discord.gg", ".discord.media", ".discordapp.com", ".discordapp.net"];
    let host = format!(".{}", url.host_str().unwrap_or_default().trim_end_matches('.'));
    DOMAINS.iter().any(|domain| host.ends_with(domain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_api_url_is_an_origin_that_is_not_discords() {
        for text in
            ["http://127.0.0.1:3000", "http://127.0.0.1:3000/", "http://127.0.0.1:3000/api/v10"]
        {
            assert_eq!(ApiUrl::new(text).unwrap().as_str(), "http://127.0.0.1:3000");
        }
        for text in ["127.0.0.1", "ftp://proxy", "http://proxy/other", "https://discord.com"] {
            assert!(ApiUrl::new(text).is_none(), "{text}");
        }
    }

    #[test]
    fn discords_hosts_are_known_by_their_domain() {
        for (url, expected) in [
            ("wss://gateway.discord.gg", true),
            ("wss://GATEWAY.discord.gg.", true),
            ("https://cdn.discordapp.com/attachments/1", true),
            ("ws://127.0.0.1:3000/discord.gg", false),
            ("wss://notdiscord.gg", false),
        ] {
            assert_eq!(is_discord(&url.parse().unwrap()), expected, "{url}");
        }
    }
}
