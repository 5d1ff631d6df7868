//! Saving comes before showing, but a post can still fail. So a game that its channel never sees is
//! withdrawn, and a button that acts once is spent only after its message is up.

use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{sleep, timeout_at};
use tracing::warn;

use super::App;
use super::failure::{Refused, refused, require_public_replies};
use super::locks::LockName;
use crate::discord::delivery::{RenderedGame, Reply};
use crate::discord::interaction::Interaction;
use crate::discord::markdown::message_link;
use crate::games::{Game, GameId, Saved, Successor};
use crate::live::{LiveRecords, Trigger};
use crate::store::{self, Slot};
use crate::wording::{lines, say};

/// Open races and knock-outs, for one person in one server or group.
const MOST_HOSTED: usize = 20;
const TRIES_TO_SAVE: usize = 30;

/// Posts the game that this interaction has saved. If the channel does not get to see it, it is deleted,
/// unless someone has found it meanwhile.
pub fn post_or_withdraw<G: Game, M: Default + Send + Sync + 'static>(
    games: &'static LiveRecords<G, M>,
    slot: Slot,
    caller: &Interaction,
    rendered: RenderedGame,
) -> Reply {
    let id = GameId(caller.interaction_id);
    Reply::post_game(rendered).must_be_public().then(async move |answered| {
        if answered.certainly_failed()
            && let Err(error) = games
                .delete_if(slot, |saved| {
                    saved.id == id && saved.recent_interactions.last() == Some(&id.0)
                })
                .await
        {
            warn!("a game that its channel cannot see was not withdrawn: {error}");
        }
    })
}

/// The new game must be saved before the guard is dropped.
pub async fn admit_host(app: &App, caller: &Interaction) -> Result<OwnedMutexGuard<()>> {
    let guard = app.locks.acquire(LockName::Hosting(caller.place, caller.player.id)).await;
    let hosted = app.store.open_games_hosted_by(caller.player.id, caller.place).await?;
    ensure!(hosted < MOST_HOSTED, refused!(caller.language, "too-many-hosted", max = MOST_HOSTED));
    Ok(guard)
}

/// One press's turn at a button that acts once. Other presses wait until it is known to be spent, or not.
pub struct OneShot {
    _turn: OwnedMutexGuard<()>,
}

impl OneShot {
    pub async fn wait_for_turn(app: &App, caller: &Interaction, button: LockName) -> Result<Self> {
        require_public_replies(caller)?;
        let turn = timeout_at(caller.time_limit.take_turn_by(), app.locks.acquire(button)).await;
        Ok(Self { _turn: turn.map_err(|_| refused!(caller.language, "being-posted"))? })
    }

    /// Once `reply` is on show, `spend` saves that, given the id of its message.
    pub fn spend_once_shown<F, T>(
        self,
        reply: Reply,
        spend: impl Fn(Option<u64>) -> F + Send + 'static,
    ) -> Reply
    where
        F: Future<Output = store::Result<T>> + Send + 'static,
    {
        reply.then(async move |answered| {
            let _turn = self;
            let message = answered.outcome.ok().and_then(|delivered| delivered.message);
            if answered.was_shown() {
                save_after_posting(move || spend(message)).await;
            }
        })
    }
}

/// A post cannot be taken back, so saving that it was made is tried again and again.
pub async fn save_after_posting<F: Future<Output = store::Result<T>>, T>(save: impl Fn() -> F) {
    for _ in 0..TRIES_TO_SAVE {
        let Some(error) = save().await.err() else { return };
        warn!("a post is not yet saved as made: {error}");
        sleep(Duration::from_secs(1)).await;
    }
}

/// Runs `start`, unless the pressed message has a successor that is still open. `slot_of` says where in
/// `games` that would be.
pub async fn play_again<G: Game, M: Default + Send + Sync + 'static>(
    app: &'static App,
    caller: &Interaction,
    games: &LiveRecords<G, M>,
    slot_of: impl Fn(GameId) -> Slot,
    start: impl Future<Output = Result<Reply>>,
) -> Result<Reply> {
    let pressed = caller.pressed_message.unwrap_or(caller.interaction_id);
    let turn = OneShot::wait_for_turn(app, caller, LockName::PlayAgain(pressed)).await?;
    if let Some(earlier) = app.successors.catch_up(Slot(pressed)).await?
        && let Some(next) = games.catch_up(slot_of(earlier.game().game)).await?
        && next.saved.id == earlier.game().game
        && next.game().is_under_way(app.clock.now(), app.sessions.idle_timeout)
    {
        let server = caller.in_a_server().then_some(caller.place);
        let link = earlier.game().message.map(|id| message_link(server, caller.channel, id));
        return Err(
            Refused::new(lines([Some(say!(caller.language, "successor-is-open")), link])).into()
        );
    }
    let Interaction { place, language, interaction_id, .. } = *caller;
    Ok(turn.spend_once_shown(start.await?, move |message| {
        let successor =
            Successor { game: GameId(interaction_id), message, posted: app.clock.now() };
        let saved = Saved::new(GameId(pressed), place, language, successor);
        app.successors.start_unless(Slot(pressed), Trigger::Internal, saved, |_, _| false)
    }))
}
