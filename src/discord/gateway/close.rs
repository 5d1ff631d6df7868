//! Why Discord closed a gateway connection, and what a bot may do next.

/// The session cannot be resumed, though serenity would try.
pub const INVALID_SEQUENCE: u16 = 4007;

/// The WebSocket library prints the codes from 1000 on as these names. A dash is one that has none.
const NAMED_CODES: &str = "Normal Away Protocol Unsupported - Status Abnormal Invalid Policy Size \
    Extension Error Restart Again - Tls";

#[derive(Debug, Clone, PartialEq)]
pub struct Close {
    pub code: u16,
    /// In quotes, and escaped.
    pub reason: String,
}

impl Close {
    /// Reads a frame as serenity logs it.
    pub fn from_log(frame: &str) -> Option<Self> {
        let fields = frame.strip_prefix("Some(CloseFrame { code: ")?.strip_suffix(" })")?;
        let (code, reason) = fields.split_once(", reason: ")?;
        let code = match code.strip_suffix(')').and_then(|code| code.split_once('(')) {
            Some((_range, number)) => number.parse().ok()?,
            None => 1000 + NAMED_CODES.split(' ').position(|name| name == code)? as u16,
        };
        Some(Self { code, reason: reason.to_owned() })
    }

    /// For a close after which a bot must not log in again.
    pub fn remedy_if_fatal(&self) -> Option<&'static str> {
        Some(match self.code {
            4004 => "it refused DISCORD_TOKEN. Copy a new token from the Developer Portal.",
            4010 => "invalid shard. Check PARLOR_SHARD_COUNT and PARLOR_SHARDS.",
            4011 => "the bot needs more shards. Raise PARLOR_SHARD_COUNT, or unset it.",
            4012 => "it no longer serves this API version. Upgrade Parlor.",
            4013 => "invalid intents. Upgrade Parlor.",
            4014 => "disallowed intents. Upgrade Parlor.",
            _ => return None,
        })
    }
}
