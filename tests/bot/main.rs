//! Players' and hosts' stories, played against the real binary through a fake Discord.

mod moves;
mod process;

mod anywhere;
mod backups;
mod clock;
mod crowds;
mod delivery;
mod diagnostics;
mod distance;
mod duels;
mod durability;
mod fairness;
mod first_run;
mod friends;
mod gateway;
mod groups;
mod habit;
mod hangman;
mod hosting;
mod languages;
mod league;
mod life_cycle;
mod overload;
mod packs;
mod private;
mod races;
mod rps;
mod scores;
mod terminal;
