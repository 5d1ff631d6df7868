use super::delivery::Reply;
use super::interaction::Caller;
use crate::wording::say;

pub fn command(caller: &Caller) -> Reply {
    let sections = ["help-hangman", "help-rps", "help-scores", "help-server"]
        .map(|id| say!(caller.language, id));
    Reply::notice(sections.join("\n"))
}
