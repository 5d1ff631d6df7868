//! One login, and the resumes that keep it going.

use std::iter;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{info, warn};

use super::close::INVALID_SEQUENCE;
use super::signals::Signal;
use crate::discord::rest::{Rest, doubling};
use crate::discord::shard_status::ShardStatus;

/// How long Discord gets to answer a login or a resume. serenity would wait for ever.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(20);
pub const UNRESUMABLE: &str = "it could not be resumed";
/// After so many resumes with no answer, a new login is the better bet.
const MOST_REFUSED: u32 = 4;
const FIRST_RESUME_DELAY: Duration = Duration::from_millis(500);
const LONGEST_RESUME_DELAY: Duration = Duration::from_secs(4);
/// A connection that lasted this long is resumed at once.
const STEADY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
enum Stage {
    /// Waiting for Discord's answer, after so many resumes that it has not accepted.
    Asking { since: Instant, resumes: u32 },
    /// Discord has accepted the login or a resume.
    Connected { since: Instant },
}

/// Follows a runner's signals. Returns why the session should be given up, or an error if there
/// must not be another.
pub async fn supervise(
    signals: &mut mpsc::UnboundedReceiver<Signal>,
    rest: &Rest,
    shard_status: &ShardStatus,
    shard: u32,
) -> Result<&'static str> {
    let mut stage = Stage::Asking { since: Instant::now(), resumes: 0 };
    let mut resume_at = None;
    let mut delays = resume_delays();
    loop {
        shard_status.set(shard, matches!(stage, Stage::Connected { .. }));
        let signal = match stage {
            Stage::Connected { .. } => signals.recv().await,
            Stage::Asking { since, .. } => {
                match timeout_at(since + ANSWER_WITHIN, signals.recv()).await {
                    Ok(signal) => signal,
                    Err(_) => return Ok("Discord did not answer"),
                }
            }
        };
        stage = match signal {
            None => return Ok(UNRESUMABLE),
            Some(Signal::Closed(close)) => {
                let code = close.code;
                warn!(shard, "Discord closed the gateway: {code} {}", close.reason);
                match close.remedy_if_fatal() {
                    Some(remedy) => bail!("Discord closed the gateway with code {code}: {remedy}"),
                    None if code == INVALID_SEQUENCE => return Ok(UNRESUMABLE),
                    None => stage,
                }
            }
            Some(Signal::Lost(reason)) => {
                warn!(shard, "the gateway connection was lost: {reason}");
                stage
            }
            Some(Signal::Ready(url)) => {
                info!(shard, "connected");
                resume_at = url.filter(|url| rest.may_contact(url));
                Stage::Connected { since: Instant::now() }
            }
            Some(Signal::Resumed) => {
                info!(shard, "resumed");
                rest.clock.doubt();
                Stage::Connected { since: Instant::now() }
            }
            Some(Signal::Resuming(mut address)) => {
                shard_status.set(shard, false);
                let resumes = match stage {
                    Stage::Asking { resumes: MOST_REFUSED, .. } => {
                        // The runner outlives this by a moment, in which it must not try again.
                        address.clear();
                        return Ok("Discord refused to resume it");
                    }
                    Stage::Asking { resumes, .. } => resumes,
                    Stage::Connected { since } => {
                        if since.elapsed() >= STEADY {
                            delays = resume_delays();
                        }
                        0
                    }
                };
                sleep(delays.next().unwrap_or(LONGEST_RESUME_DELAY)).await;
                if let Some(url) = &resume_at {
                    address.clone_from(url);
                }
                Stage::Asking { since: Instant::now(), resumes: resumes + 1 }
            }
        };
    }
}

fn resume_delays() -> impl Iterator<Item = Duration> {
    iter::once(Duration::ZERO).chain(doubling(FIRST_RESUME_DELAY, LONGEST_RESUME_DELAY))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tokio::sync::Mutex;

    use super::*;
    use crate::config::{ApiUrl, BotToken};

    /// Supervises a runner that behaves as `play` says, on a paused clock.
    async fn ends(
        play: impl AsyncFnOnce(&mpsc::UnboundedSender<Signal>),
    ) -> (&'static str, Duration) {
        let rest =
            Rest::new(&BotToken::new("a").unwrap(), ApiUrl::new("http://127.0.0.1:1"), 1).unwrap();
        let (sender, mut signals) = mpsc::unbounded_channel();
        let shard_status = ShardStatus::default();
        let began = Instant::now();
        tokio::select! {
            reason = supervise(&mut signals, &rest, &shard_status, 0) => (reason.unwrap(), began.elapsed()),
            () = async { play(&sender).await; std::future::pending().await } => unreachable!(),
        }
    }

    /// The address that the runner is let through to.
    async fn resume(signals: &mpsc::UnboundedSender<Signal>) -> String {
        let address = Arc::new(Mutex::new("ws://127.0.0.1/first".to_owned()));
        signals.send(Signal::Resuming(address.clone().lock_owned().await)).ok();
        address.lock().await.clone()
    }

    #[tokio::test(start_paused = true)]
    async fn a_login_or_a_resume_with_no_answer_is_given_up_in_twenty_seconds() {
        assert_eq!(ends(async |_| {}).await, ("Discord did not answer", ANSWER_WITHIN));
        let unanswered_resume = ends(async |signals| {
            signals.send(Signal::Ready(Some("wss://gateway.discord.gg".into()))).ok();
            sleep(Duration::from_secs(100)).await;
            assert_eq!(resume(signals).await, "ws://127.0.0.1/first");
        });
        assert_eq!(unanswered_resume.await.1, Duration::from_secs(120));
    }

    #[tokio::test(start_paused = true)]
    async fn refused_resumes_back_off_and_the_fifth_is_not_made() {
        let fifth = Arc::new(Mutex::new("ws://127.0.0.1/second".to_owned()));
        let refused = ends(async |signals| {
            signals.send(Signal::Ready(Some("ws://127.0.0.1/second".into()))).ok();
            for _ in 0..4 {
                assert_eq!(resume(signals).await, "ws://127.0.0.1/second");
            }
            signals.send(Signal::Resuming(fifth.clone().lock_owned().await)).ok();
        });
        assert_eq!(refused.await, ("Discord refused to resume it", Duration::from_millis(3500)));
        assert_eq!(*fifth.lock().await, "");
    }
}
