//! `/leaderboard`, the overview of every table, and the last look at each when a season ends.

use std::collections::HashMap;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;

use crate::app::{LeaderboardSpec, Period, Request, Scoreboard, ScoresOf, refused, score_view};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::discord::markdown::{bold, heading, name};
use crate::games::{Language, Player, PlayerId};
use crate::store::Leaderboard;
use crate::wording::{lines, rank, say};

const LEADERS: usize = 10;
/// In the overview, and of a season's champions.
const FEW_LEADERS: usize = 3;

pub type Scoreboards = &'static [&'static dyn Scoreboard];

pub async fn command(request: &Request, games: Scoreboards, command: &Command) -> Result<Reply> {
    let of = &ScoresOf::this_season(request).await?;
    let is_from_the_menu = request.pressed_message.is_some();
    if is_from_the_menu {
        let of = ScoresOf { language: request.language, ..of.clone() };
        let text = overview(&of, games, &request.player).await?;
        return Ok(Reply::message(
            Message::v2_text(text.unwrap_or_else(|| say!(of.language, "scores-none"))).private(),
        ));
    }
    let asked = command.text("game");
    let game = games.iter().find(|game| asked.is_none_or(|asked| asked == game.name()));
    let game = game.ok_or_else(|| request.unknown())?;
    let period = command.parsed("period").unwrap_or(game.usual_period());
    let spec = game.leaderboard(of, period);
    let spec = spec.with_context(|| refused!(request.language, "no-weekly-leaderboard"))?;
    let board = of.store.leaderboard(&spec.ranking, LEADERS, Some(request.player.id)).await?;
    let title = Some(heading(&say!(of.language, spec.title)));
    if board.top.is_empty() {
        if !command.has_options()
            && let Some(text) = overview(of, games, &request.player).await?
        {
            return Ok(Reply::message(Message::v2_text(text)));
        }
        let why = if period == Period::LastWeek {
            "leaderboard-nobody-last-week"
        } else {
            spec.when_empty
        };
        let text = [title, Some(say!(of.language, why)), pointer(of, games).await?];
        return Ok(Reply::message(Message::text(lines(text))));
    }
    let leaders = board.top.iter().map(|(leader, _)| leader.id).filter(|_| period == Period::Today);
    let remark = async |leader| game.remark(of, leader).await.map(|remark| Some((leader, remark?)));
    let remarks = try_join_all(leaders.map(remark).collect::<Vec<_>>()).await?;
    let remarks = remarks.into_iter().flatten().collect();
    let table = table(of.language, &spec, &board, &remarks, Some(&request.player));
    Ok(Reply::message(Message::text(lines([title, Some(table)]))))
}

/// `None` if nobody has scored this season.
pub async fn champions(of: &ScoresOf<'_>, games: Scoreboards) -> Result<Option<Message>> {
    let specs = games.iter().filter_map(|game| game.leaderboard(of, Period::All)).collect();
    Ok(short_tables(of, "season-champions", specs, None).await?.map(Message::text))
}

async fn overview(of: &ScoresOf<'_>, games: Scoreboards, asker: &Player) -> Result<Option<String>> {
    let specs = games.iter().flat_map(|game| {
        game.main_periods().iter().filter_map(|period| game.leaderboard(of, *period))
    });
    short_tables(of, "menu-scores", specs.collect(), Some(asker)).await
}

/// Those that have anyone on them, under the message `title`.
async fn short_tables(
    of: &ScoresOf<'_>,
    title: &str,
    specs: Vec<LeaderboardSpec>,
    asker: Option<&Player>,
) -> Result<Option<String>> {
    let read = specs
        .iter()
        .map(|spec| of.store.leaderboard(&spec.ranking, FEW_LEADERS, asker.map(|it| it.id)));
    let boards = try_join_all(read.collect::<Vec<_>>()).await?;
    let mut text = heading(&say!(of.language, title));
    for (spec, board) in specs.iter().zip(&boards).filter(|(_, board)| !board.top.is_empty()) {
        let table = table(of.language, spec, board, &HashMap::new(), asker);
        text += &format!("\n### {}\n{table}", say!(of.language, spec.title));
    }
    Ok(boards.iter().any(|board| !board.top.is_empty()).then_some(text))
}

fn table(
    language: Language,
    spec: &LeaderboardSpec,
    board: &Leaderboard,
    remarks: &HashMap<PlayerId, String>,
    asker: Option<&Player>,
) -> String {
    let show = |value| (spec.show_value)(language, value);
    let ranked = score_view::ranked(language, board, |leader, value| {
        let remark = remarks.get(&leader.id).map(|remark| format!(" · {remark}"));
        bold(&show(value)) + &remark.unwrap_or_default()
    });
    let own = asker.zip(board.own).map(|(asker, (own, value))| {
        format!("> {} · {} · {}", name(asker), rank(language, own), show(value))
    });
    lines([Some(ranked.join("\n")), own])
}

/// Names a leaderboard that has someone on it, if any has.
async fn pointer(of: &ScoresOf<'_>, games: Scoreboards) -> Result<Option<String>> {
    let choice = |value: &str| say!(of.language, &format!("choice-{value}"));
    for period in [None].into_iter().chain(Period::CHOICES.map(Some)) {
        for game in games {
            let spec = game.leaderboard(of, period.unwrap_or(game.usual_period()));
            if let Some(spec) = spec
                && of.store.has_anyone(&spec.ranking).await?
            {
                let period =
                    period.map(|period| format!(" period: {}", choice(&period.to_string())));
                let (game, period) = (choice(game.name()), period.unwrap_or_default());
                let command = format!("`/leaderboard game: {game}{period}`");
                return Ok(Some(say!(of.language, "leaderboard-see", command = command)));
            }
        }
    }
    Ok(None)
}
