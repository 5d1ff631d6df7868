//! `/leaderboard`, and the last look at each table when a season ends.

use std::collections::HashMap;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use strum::VariantArray;

use crate::app::{Period, Request, Scoreboard, ScoresOf, refused, score_view};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::discord::markdown::{bold, heading, name};
use crate::wording::{lines, rank, say};

const LEADERS: usize = 10;
const CHAMPIONS: usize = 3;

pub type Scoreboards = &'static [&'static dyn Scoreboard];

pub async fn command(request: &Request, games: Scoreboards, command: &Command) -> Result<Reply> {
    let asked = command.text("game");
    let game = games.iter().find(|game| asked.is_none_or(|asked| asked == game.name()));
    let game = game.ok_or_else(|| request.unknown())?;
    let of = &ScoresOf::this_season(request).await?;
    let period = command.parsed("period").unwrap_or(Period::All);
    let language = of.language;
    let spec = game
        .leaderboard(of, period)
        .with_context(|| refused!(request.language, "no-weekly-leaderboard"))?;
    let board = of.store.leaderboard(&spec.ranking, LEADERS, Some(request.player.id)).await?;
    let title = heading(&say!(language, spec.title));
    if board.top.is_empty() {
        let text = [Some(title), Some(say!(language, spec.when_empty)), pointer(of, games).await?];
        return Ok(Reply::message(Message::text(lines(text))));
    }
    let leaders: Vec<_> =
        board.top.iter().map(|(leader, _)| leader.id).filter(|_| period == Period::All).collect();
    let remarks = try_join_all(leaders.iter().map(|leader| game.remark(of, *leader))).await?;
    let remarks: HashMap<_, _> = leaders.into_iter().zip(remarks).collect();
    let ranked = score_view::ranked(language, &board, |leader, value| {
        let value = bold(&(spec.show_value)(language, value));
        remarks
            .get(&leader.id)
            .into_iter()
            .flatten()
            .fold(value, |value, remark| format!("{value} · {remark}"))
    });
    let own = board.own.map(|(own, value)| {
        format!(
            "> {} · {} · {}",
            name(&request.player),
            rank(language, own),
            (spec.show_value)(language, value)
        )
    });
    Ok(Reply::message(Message::text(lines([Some(title), Some(ranked.join("\n")), own]))))
}

/// Names a leaderboard that has someone on it, if any has.
async fn pointer(of: &ScoresOf<'_>, games: Scoreboards) -> Result<Option<String>> {
    let language = of.language;
    let choice = |value: &str| say!(language, &format!("choice-{value}"));
    for &period in Period::VARIANTS {
        for game in games {
            let Some(spec) = game.leaderboard(of, period) else { continue };
            if of.store.has_anyone(&spec.ranking).await? {
                let period = (period != Period::All)
                    .then(|| format!(" period: {}", choice(&period.to_string())));
                let command = format!(
                    "`/leaderboard game: {}{}`",
                    choice(game.name()),
                    period.unwrap_or_default()
                );
                return Ok(Some(say!(language, "leaderboard-see", command = command)));
            }
        }
    }
    Ok(None)
}

/// `None` if nobody has scored this season.
pub async fn champions(of: &ScoresOf<'_>, games: Scoreboards) -> Result<Option<Message>> {
    let language = of.language;
    let mut tables = Vec::new();
    for game in games {
        let Some(spec) = game.champions(of) else { continue };
        let board = of.store.leaderboard(&spec.ranking, CHAMPIONS, None).await?;
        let ranked = score_view::ranked(language, &board, |_, value| {
            bold(&(spec.show_value)(language, value))
        });
        if !ranked.is_empty() {
            tables.push(format!("### {}\n{}", say!(language, spec.title), ranked.join("\n")));
        }
    }
    let title = heading(&say!(language, "season-champions"));
    Ok((!tables.is_empty()).then(|| Message::text(format!("{title}\n{}", tables.join("\n")))))
}
