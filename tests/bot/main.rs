//! Players' and hosts' stories, played against the real binary through a fake Discord.

mod fake;
mod moves;
mod process;

mod delivery;
mod hangman;
mod hosting;
mod rps;
mod terminal;
