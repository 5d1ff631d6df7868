//! Ways to press buttons.

use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use playground::fake::Channel;
use tokio::time::{Instant, sleep_until, timeout};

use crate::bot::{Bot, GUESSES, Game};

/// How many players act at once when the bot, not a clock, sets the pace.
pub const AT_ONCE: usize = 50;

pub async fn new_games(bot: &Bot, count: usize) -> Vec<Game> {
    games_in(bot, bot.channels(count).await).await
}

pub async fn games_in(bot: &Bot, channels: impl IntoIterator<Item = Channel>) -> Vec<Game> {
    let channels = stream::iter(channels);
    let games = channels.map(|channel| bot.new_game(channel)).buffered(AT_ONCE).collect().await;
    bot.wait_until_quiet().await;
    games
}

/// Each game's first guess, then each game's second, and so on.
pub fn presses(games: &[Game]) -> impl Iterator<Item = (&Game, char)> {
    GUESSES.chars().flat_map(|key| games.iter().map(move |game| (game, key)))
}

/// Waits for the new board. False if the press was refused, or not answered in time.
pub async fn guess((game, key): (&Game, char)) -> bool {
    let edited = game.board.next_edit();
    let answer = game.player.try_press(&game.board, &key.to_string()).await;
    answer.is_some_and(|answer| answer.replies().is_empty())
        && timeout(Duration::from_secs(30), edited).await.is_ok()
}

pub async fn flat_out(presses: impl Iterator<Item = (&Game, char)>) {
    let answers = stream::iter(presses).map(guess).buffer_unordered(AT_ONCE);
    assert!(answers.all(async |answered| answered).await, "a press was not answered");
}

/// Presses by the clock, whether or not the bot keeps up. Each time runs from when the press was
/// due to the new board, so falling behind cannot hide; `None` is a press with no answer.
pub async fn at_rate(per_second: u32, presses: impl Iterator<Item = (&Game, char)>) -> Times {
    let start = Instant::now();
    let due = stream::iter((0..).zip(presses)).then(async |(number, press)| {
        let due = start + Duration::from_secs(1) * number / per_second;
        if due > Instant::now() {
            sleep_until(due).await;
        }
        (due, press)
    });
    let timed = due.map(async |(due, press)| (due, guess(press).await.then(|| due.elapsed())));
    let mut times: Vec<_> = timed.buffer_unordered(usize::MAX).collect().await;
    times.sort_by_key(|(_, took)| *took);
    Times(times)
}

/// When each press was due and how long it took, sorted by the latter, the unanswered first.
pub struct Times(Vec<(Instant, Option<Duration>)>);

impl Times {
    /// Presses with no new board within 3 seconds of when they were due.
    pub fn missed(&self) -> usize {
        self.slower_than(Duration::from_secs(3)).count()
    }

    /// When each press was due that took longer than `limit`, or had no answer.
    pub fn slower_than(&self, limit: Duration) -> impl Iterator<Item = Instant> {
        self.0
            .iter()
            .filter(move |(_, took)| took.is_none_or(|took| took > limit))
            .map(|(due, _)| *due)
    }

    pub fn percent_in_time(&self) -> f64 {
        100.0 - 100.0 * self.missed() as f64 / self.0.len() as f64
    }

    /// The times of those that were answered.
    pub fn answered(&self) -> Vec<Duration> {
        self.0.iter().filter_map(|(_, took)| *took).collect()
    }

    /// Of those that were answered, in milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let answered = self.answered();
        let time = answered.get(answered.len().saturating_sub(1) * percent / 100);
        time.map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
    }
}

/// The bot's processor time while `work` makes `guesses`, in microseconds each.
pub async fn cpu_each(bot: &Bot, guesses: usize, work: impl Future) -> f64 {
    let before = bot.cpu();
    work.await;
    (bot.cpu() - before).as_secs_f64() * 1e6 / guesses as f64
}
