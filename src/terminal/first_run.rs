use anyhow::{Result, anyhow};

use super::console::{LANGUAGE, ask, ask_hidden, show};
use super::{hangman, rps};
use crate::config::{BotToken, env_file};
use crate::wording::say;

pub const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Choose Bot, press Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.

The games also run in the terminal with no token: parlor play hangman, parlor play rps.";

/// Asks for a token until `check` passes one, and saves it. `None` if the person played in the
/// terminal or left instead.
pub fn guide(check: impl Fn(&BotToken) -> Result<()>) -> Result<Option<BotToken>> {
    show(NO_TOKEN)?;
    let prompt =
        "\nPaste the token to have it saved (it stays hidden), or press Enter to play here:";
    while let Some(typed) = ask_hidden(prompt)? {
        if typed.is_empty() {
            offer_games()?;
            break;
        }
        let token = BotToken::new(&typed)
            .ok_or_else(|| anyhow!("That is not a token. {}", BotToken::REMEDY));
        match token.and_then(|token| check(&token).map(|()| token)) {
            Ok(token) => {
                env_file::save_token(env_file::PATH.as_ref(), &token)?;
                show("Discord accepted it, and it is saved in .env.")?;
                return Ok(Some(token));
            }
            Err(error) => show(&format!("{error:#}"))?,
        }
    }
    Ok(None)
}

fn offer_games() -> Result<()> {
    while let Some(choice) = ask(&format!("\n{}", say!(LANGUAGE, "terminal-menu")))? {
        match choice.to_lowercase().chars().next() {
            Some('h') => hangman::play(hangman::Options::default())?,
            Some('r') => rps::play(rps::Options::default())?,
            Some('q' | 'e') => break,
            _ => {}
        }
    }
    Ok(())
}
