//! Saving comes before showing, but a post can still fail. So a game that its channel never sees is withdrawn.

use anyhow::{Result, bail, ensure};
use tokio::sync::OwnedMutexGuard;
use tracing::warn;

use super::{LockName, Refused, Request, refused};
use crate::discord::delivery::{RenderedGame, Reply};
use crate::discord::markdown::message_link;
use crate::games::{Act, Game, GameId, Record, Saved, Stage};
use crate::live::LiveRecords;
use crate::store::Slot;
use crate::wording::{lines, say};

/// Open races and knock-outs, for one person in one server or group.
const MOST_HOSTED: usize = 20;

/// Posts the game that this request has saved. If the channel does not get to see it, it is withdrawn.
pub fn post_or_withdraw<G: Record, M: Default + Send + Sync>(
    request: &Request,
    games: &'static LiveRecords<G, M>,
    slot: Slot,
    game: RenderedGame,
) -> Reply {
    let id = request.id;
    Reply::post_game(game).must_be_public().then(async move |answered| {
        if answered.certainly_failed()
            && let Err(error) = games.delete_if(slot, |saved| is_unseen(saved, id)).await
        {
            warn!("a game that its channel cannot see was not withdrawn: {error}");
        }
    })
}

/// Whether it is the game `id`, and nobody has found it since it started.
fn is_unseen<G>(saved: &Saved<G>, id: u64) -> bool {
    saved.id.0 == id && saved.recent_interactions.last() == Some(&id)
}

/// The new game must be saved before the guard is dropped.
pub async fn admit_host(request: &Request) -> Result<OwnedMutexGuard<()>> {
    let host = request.player.id;
    let guard = request.app.locks.acquire(LockName::Hosting(request.place, host)).await;
    let hosted = request.app.store.open_games_hosted_by(host, request.place).await?;
    ensure!(hosted < MOST_HOSTED, refused!(request.language, "too-many-hosted", max = MOST_HOSTED));
    Ok(guard)
}

/// Runs `start`, unless the game that the pressed message last started is still open. `slot_of` says
/// where in `games` that would be.
pub async fn play_again<G: Game + Record, M: Default + Send + Sync>(
    request: &Request,
    games: &'static LiveRecords<G, M>,
    slot_of: impl Fn(GameId) -> Slot,
    start: impl Future<Output = Result<Reply>>,
) -> Result<Reply> {
    request.require_public_replies()?;
    let turn = request.take_turn(Act::PlayAgain(request.pressed_message_id())).await?;
    let mark = turn.mark().await?;
    let earlier = GameId(mark.subject);
    if mark.stage == Stage::Spent
        && let Some(next) = games.catch_up(slot_of(earlier)).await?
        && next.saved.id == earlier
        && next.state().is_under_way(request.now(), request.app.live.idle_timeout)
    {
        let server = request.in_a_server().then_some(request.place);
        let link = mark.message.map(|id| message_link(server, request.channel, id));
        bail!(Refused::new(lines([Some(say!(request.language, "successor-is-open")), link])));
    }
    // That try may have saved a game and never posted it, and it would be in the new one's way.
    let slot = slot_of(GameId(request.id));
    if mark.stage == Stage::Begun && earlier.0 != request.id && slot_of(earlier) == slot {
        games.delete_if(slot, |saved| is_unseen(saved, earlier.0)).await?;
    }
    let is_ours = turn.begin(&mark, request.id).await? == request.id;
    ensure!(is_ours, refused!(request.language, "being-posted"));
    Ok(turn.spend_after_posting(start.await?))
}
