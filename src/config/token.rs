/// The bot's token. It has no `Debug` or `Display`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct BotToken(String);

impl BotToken {
    pub const REMEDY: &str = "Open your application at https://discord.com/developers/applications, \
        choose Bot, press Reset Token and copy the new token. The client secret and the public key \
        will not do.";

    /// Ignores spaces around `text`, and a leading `Bot `.
    pub fn new(text: &str) -> Option<Self> {
        let token = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [token] => token,
            [prefix, token] if prefix.eq_ignore_ascii_case("bot") => token,
            _ => return None,
        };
        token.chars().all(|c| c.is_ascii_graphic()).then(|| Self(token.to_owned()))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}
