//! What the buttons that confirm a deletion stand for. A released form of one must parse for ever.

#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
pub enum Id {
    #[strum(to_string = "forget:here")]
    ForgetHere,
    #[strum(to_string = "forget:everywhere")]
    ForgetEverywhere,
    #[strum(to_string = "reset:all")]
    ResetEveryone,
    #[strum(to_string = "reset:{0}")]
    ResetPlayer(u64),
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':')? {
            ("forget", "here") => Self::ForgetHere,
            ("forget", "everywhere") => Self::ForgetEverywhere,
            ("reset", "all") => Self::ResetEveryone,
            ("reset", player) => Self::ResetPlayer(player.parse().ok()?),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &["forget:here", "forget:everywhere", "reset:all", "reset:12"];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(Id::parse(text).unwrap().to_string(), *text);
        }
    }
}
