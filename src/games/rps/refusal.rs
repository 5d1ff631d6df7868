use std::time::Duration;

use super::Hand;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Onlooker,
    /// The button belonged to a round that has been played.
    RoundOver,
    NoSuchHand,
    AlreadyPicked(Hand),
    /// Only its two players may decline a challenge, and only until it is accepted.
    MayNotDecline,
    KnockedOut,
    AlreadyBegun,
    Full,
    TooFewPicks,
    HostReveals(Duration),
    StillPicking(Duration),
}
