//! Drives a release build through the tests' fake Discord, and prints the tables in
//! `docs/performance.md`. It needs Linux, for `/proc`.
//!
//! `cargo bench` runs every part; `cargo bench -- compare scale` runs those two.

mod announce;
mod backups;
mod bot;
mod compare;
mod crowds;
mod files;
mod limits;
mod load;
mod memory;
mod neighbours;
mod overload;
mod scores;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// On one thread, so that the fake and the players leave the other cores to the bot.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    // `cargo test --all-targets` starts this too, but without `--bench`.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|part| !part.starts_with('-')).collect();
    let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if wanted("compare") {
        compare::with_gamecord().await;
    }
    if wanted("cpu") {
        limits::cpu_a_guess().await;
    }
    if wanted("scale") {
        limits::many_games().await;
    }
    if wanted("steady") {
        limits::a_steady_minute().await;
    }
    if wanted("distance") {
        limits::a_distant_database().await;
    }
    if wanted("race") {
        crowds::a_race().await;
    }
    if wanted("vote") {
        crowds::a_poll().await;
    }
    if wanted("ramp") {
        limits::until_a_deadline_is_missed().await;
    }
    if wanted("overload") {
        overload::a_flood(overload::Cores::One).await;
    }
    if wanted("overload-all-cores") {
        overload::a_flood(overload::Cores::All).await;
    }
    if wanted("imports") {
        overload::many_imports().await;
    }
    if wanted("files") {
        files::ordinary_and_awkward().await;
    }
    if wanted("burst") {
        memory::after_a_burst().await;
    }
    if wanted("open-races") {
        memory::open_races().await;
    }
    if wanted("announce") {
        announce::ten_thousand_at_one_hour().await;
    }
    if wanted("churn") {
        limits::games_that_finish().await;
    }
    if wanted("scores") {
        scores::a_million_scores().await;
        scores::a_place_among_many().await;
    }
    if wanted("backups") {
        backups::a_million_scores().await;
    }
    if wanted("neighbours") {
        neighbours::during_heavy_work().await;
    }
    if wanted("reset") {
        scores::a_reset().await;
    }
}
