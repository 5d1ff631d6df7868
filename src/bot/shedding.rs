//! Which interactions to drop when more arrive than can be answered.
//!
//! A backlog shows as age, whether it built up in the socket or in the process. Dropping what has
//! waited too long holds it at that age, so the bot works flat out and what it plays is still in
//! time. The more a server sends, the shorter the wait that is too long for it.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::games::Place;
use crate::time_limit::OLDEST_ADMITTED;

/// An interaction that is older than this has been in a backlog.
const DELAYED: Duration = Duration::from_millis(200);
/// So many delayed interactions are a crowd that pressed at once, and none of them is dropped.
const LARGEST_BURST: u32 = 2000;
/// How long those of the server that sends most may wait. One that sends nearly none is never shed.
const BUSIEST_SERVERS_WAIT: Duration = Duration::from_millis(800);
const HALF_LIFE: Duration = Duration::from_secs(5);

/// Counts recent delayed interactions.
pub struct Shedder {
    by_server: HashMap<Place, u32>,
    of_busiest_server: u32,
    total: u32,
    halved: Instant,
}

impl Default for Shedder {
    fn default() -> Self {
        Self { by_server: HashMap::new(), of_busiest_server: 0, total: 0, halved: Instant::now() }
    }
}

impl Shedder {
    /// To be asked once of each interaction, as its turn comes.
    pub fn sheds(&mut self, server: Place, age: Duration) -> bool {
        self.decay();
        if age < DELAYED {
            return false;
        }
        let sent = self.by_server.entry(server).or_default();
        *sent += 1;
        self.total += 1;
        self.of_busiest_server = self.of_busiest_server.max(*sent);
        self.has_waited_too_long(server, age)
    }

    /// For an interaction that has yet to queue. One that is kept is not counted until its turn.
    pub fn sheds_on_arrival(&mut self, server: Place, age: Duration) -> bool {
        self.has_waited_too_long(server, age) && self.sheds(server, age)
    }

    fn has_waited_too_long(&self, server: Place, age: Duration) -> bool {
        if self.total <= LARGEST_BURST {
            return false;
        }
        let sent = self.by_server.get(&server).copied().unwrap_or(0);
        let share = f64::from(sent) / f64::from(self.of_busiest_server);
        age > OLDEST_ADMITTED - (OLDEST_ADMITTED - BUSIEST_SERVERS_WAIT).mul_f64(share)
    }

    fn decay(&mut self) {
        let half_lives = (self.halved.elapsed().as_secs() / HALF_LIFE.as_secs()).min(31);
        if half_lives == 0 {
            return;
        }
        self.by_server.retain(|_, sent| {
            *sent >>= half_lives;
            *sent > 0
        });
        self.by_server.shrink_to_fit();
        self.of_busiest_server >>= half_lives;
        self.total = self.by_server.values().sum();
        self.halved = Instant::now();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn shed_of(shedder: &mut Shedder, count: usize, server: u64, age: Duration) -> usize {
        (0..count).filter(|_| shedder.sheds(Place(server), age)).count()
    }

    #[tokio::test(start_paused = true)]
    async fn a_thousand_votes_in_every_poll_are_never_shed() {
        let mut shedder = Shedder::default();
        for _ in 0..20 {
            assert_eq!(shed_of(&mut shedder, 1000, 1, 2 * SECOND), 0);
            tokio::time::advance(5 * SECOND).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_is_shed_from_the_busiest_server_down_and_then_forgotten() {
        let mut shedder = Shedder::default();
        assert_eq!(shed_of(&mut shedder, 3000, 1, SECOND), 1000);
        assert_eq!(shed_of(&mut shedder, 1500, 2, SECOND), 0);
        assert_eq!(shed_of(&mut shedder, 10, 2, 2 * SECOND), 10);
        assert_eq!(shed_of(&mut shedder, 10, 3, 2 * SECOND), 0);
        assert_eq!(shed_of(&mut shedder, 10, 1, SECOND / 2), 0, "the backlog has gone");

        tokio::time::advance(60 * SECOND).await;
        assert_eq!(shed_of(&mut shedder, 1000, 1, SECOND), 0);
        assert_eq!(shedder.by_server.len(), 1);
    }

    #[tokio::test(start_paused = true)]
    async fn an_arrival_is_shed_only_in_a_flood_and_is_counted_once() {
        let mut shedder = Shedder::default();
        assert!(!shedder.sheds_on_arrival(Place(1), SECOND));
        shed_of(&mut shedder, 3000, 1, SECOND);
        assert!(shedder.sheds_on_arrival(Place(1), SECOND));
        assert!(!shedder.sheds_on_arrival(Place(1), SECOND / 2));
        assert!(!shedder.sheds_on_arrival(Place(2), 2 * SECOND));
        assert_eq!(shedder.total, 3001);

        tokio::time::advance(60 * SECOND).await;
        assert!(!shedder.sheds_on_arrival(Place(1), SECOND), "the flood is over");
    }
}
