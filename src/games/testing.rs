//! What the tests of the rules share.

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{GameId, Language, Place, Player, Saved, Timestamp};

pub const PLACE: Place = Place(1);

pub fn ana() -> Player {
    Player::new(1, "Ana")
}

pub fn ben() -> Player {
    Player::new(2, "Ben")
}

pub fn cleo() -> Player {
    Player::new(3, "Cleo")
}

pub fn at(seconds: u64) -> Timestamp {
    Timestamp(seconds * 1000)
}

pub fn day(days: u64) -> Timestamp {
    at(days * 24 * 60 * 60)
}

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// Makes a property test try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn record<G>(game: G) -> Saved<G> {
    Saved::new(GameId(1), PLACE, Language::En, game)
}
