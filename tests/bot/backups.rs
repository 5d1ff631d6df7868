//! A host backs up, moves and mends a database.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use playground::fake::Channel;
use playground::postgres::Schema;
use serde_json::json;

use crate::moves::NO_OPTIONS;
use crate::process::Parlor;

const DEFAULT_DATABASE: &str = "";
const NO_FILES: [PathBuf; 0] = [];

async fn add_word(parlor: &Parlor, channel: Channel, word: &str) {
    let options = json!({"pack": "birds", "words": word});
    parlor.discord.moderator().command(channel, "words add", options).await.notice().await;
}

async fn packs(parlor: &Parlor, channel: Channel) -> String {
    parlor.discord.moderator().command(channel, "words list", NO_OPTIONS).await.notice().await
}

#[tokio::test]
async fn a_backup_and_the_file_after_a_clean_stop_each_hold_everything() {
    let mut parlor = Parlor::running().await;
    let channel = Channel::new();
    add_word(&parlor, channel, "emu").await;
    let backup = |url| parlor.run(&["backup", "backup.db"], url);
    for missing in ["sqlite://missing.db", "postgres://127.0.0.1:1/a"] {
        assert!(backup(missing).unwrap_err().contains("DATABASE_URL"));
    }
    backup(DEFAULT_DATABASE).unwrap();
    assert!(backup(DEFAULT_DATABASE).unwrap_err().contains("never overwrites"));
    parlor.stop().await;
    fs::copy(parlor.home().join("parlor.db"), parlor.home().join("copy.db")).unwrap();
    for file in ["backup.db", "copy.db"] {
        parlor = parlor.with("DATABASE_URL", &format!("sqlite://{file}"));
        parlor.crash().await;
        assert!(packs(&parlor, channel).await.contains("birds: 1"));
    }
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_game_goes_on_after_a_move_to_postgres_and_back() {
    let postgres = Schema::new().await;
    let mut parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    let mut old = DEFAULT_DATABASE;
    for (new, letter, mask) in
        [(postgres.url.as_str(), "A", "_ A _ A _ A"), ("sqlite://back.db", "N", "_ A N A N A")]
    {
        let file = format!("before-{letter}.db");
        parlor.run(&["backup", &file], old).unwrap();
        parlor.run(&["restore", &file], new).unwrap();
        assert!(parlor.run(&["restore", &file, "--replace"], old).unwrap_err().contains("stop it"));
        parlor = parlor.with("DATABASE_URL", new);
        parlor.crash().await;
        parlor.guess(&board, letter).await;
        board.shows(mask).await;
        old = new;
    }
    postgres.remove().await;
}

#[tokio::test]
async fn the_database_of_a_killed_bot_is_restored_with_its_last_moves() {
    let mut parlor = Parlor::running().await;
    let channel = Channel::new();
    add_word(&parlor, channel, "emu").await;
    parlor.kill();
    let onto_itself = parlor.run(&["restore", "parlor.db", "--replace"], DEFAULT_DATABASE);
    assert!(onto_itself.unwrap_err().contains("the database itself"));
    parlor.run(&["restore", "parlor.db"], "sqlite://new.db").unwrap();
    let parlor = parlor.with("DATABASE_URL", "sqlite://new.db").started().await;
    assert!(packs(&parlor, channel).await.contains("birds: 1"));
}

#[tokio::test]
async fn a_damaged_or_newer_database_is_named_and_its_remedy_works() {
    let mut parlor = Parlor::running().await;
    let channel = Channel::new();
    add_word(&parlor, channel, "emu").await;
    parlor.run(&["backup", "backup.db"], DEFAULT_DATABASE).unwrap();
    parlor.stop().await;

    let file = parlor.home().join("parlor.db");
    let whole = fs::read(&file).unwrap();
    let overwritten = |range| {
        let mut bytes = whole.clone();
        bytes.splice(range, [0xff; 4000]);
        bytes
    };
    let mut database = parlor.sqlite().await;
    let upgrade = "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1";
    sqlx::query(upgrade).execute(&mut database).await.unwrap();
    sqlx::Connection::close(database).await.unwrap();
    let last_page = whole.len() - 4096;

    for (bytes, finding, kept_as) in [
        (fs::read(&file).unwrap(), "newer release", "parlor.db.newer-1"),
        (overwritten(0..4000), "damaged", "parlor.db.damaged-1"),
        (overwritten(100..4100), "damaged", "parlor.db.damaged-2"),
        (overwritten(last_page..last_page + 4000), "damaged", "parlor.db.damaged-3"),
    ] {
        fs::write(&file, &bytes).unwrap();
        parlor.spawn(&["check"]);
        assert!(!parlor.exit_status().await.success());
        parlor.logs(finding).await;
        assert!(parlor.run(&["restore", "backup.db"], DEFAULT_DATABASE).is_err());
        parlor.run(&["restore", "backup.db", "--replace"], DEFAULT_DATABASE).unwrap();
        assert!(fs::read(parlor.home().join(kept_as)).unwrap() == bytes);
    }
    assert!(!parlor.log().contains("writable"));
    parlor.start().await;
    assert!(packs(&parlor, channel).await.contains("birds: 1"));
}

/// The files of a database that grant any of `permissions`.
fn exposed(parlor: &Parlor, permissions: u32) -> Vec<PathBuf> {
    let files = fs::read_dir(parlor.home()).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.file_name().unwrap().to_string_lossy().contains(".db"))
        .filter(|file| file.metadata().unwrap().permissions().mode() & permissions != 0)
        .collect()
}

#[tokio::test]
async fn every_file_of_players_data_is_its_owners_alone() {
    let mut parlor = Parlor::running().await;
    add_word(&parlor, Channel::new(), "emu").await;
    parlor.run(&["backup", "backup.db"], DEFAULT_DATABASE).unwrap();
    parlor.run(&["restore", "backup.db"], "sqlite://new.db").unwrap();
    parlor.kill();
    assert_eq!(exposed(&parlor, 0o077), NO_FILES);

    let expose = |parlor: &Parlor, name| {
        fs::set_permissions(parlor.home().join(name), Permissions::from_mode(0o644)).unwrap();
    };
    fs::write(parlor.home().join("damaged.db"), [0xff; 4096]).unwrap();
    for name in ["new.db", "damaged.db"] {
        expose(&parlor, name);
        parlor.run(&["restore", "backup.db", "--replace"], &format!("sqlite://{name}")).unwrap();
    }
    assert_eq!(exposed(&parlor, 0o077), NO_FILES);

    for name in ["parlor.db", "parlor.db-wal", "parlor.db-shm"] {
        expose(&parlor, name);
    }
    parlor.start().await;
    assert_eq!(exposed(&parlor, 0o007), NO_FILES);
}

#[tokio::test]
async fn a_restore_refuses_under_a_running_bot_however_its_file_is_named() {
    let parlor = Parlor::new().await;
    symlink("parlor.db", parlor.home().join("link.db")).unwrap();
    symlink(".", parlor.home().join("here")).unwrap();
    let mut parlor = parlor.with("DATABASE_URL", "sqlite://link.db").started().await;
    parlor.run(&["backup", "backup.db"], DEFAULT_DATABASE).unwrap();
    let restore = ["restore", "backup.db", "--replace"];
    for url in [DEFAULT_DATABASE, "sqlite://here/link.db", "sqlite:file:parlor.db"] {
        assert!(parlor.run(&restore, url).unwrap_err().contains("stop it"), "{url}");
    }
    parlor.kill();
    parlor.run(&restore, DEFAULT_DATABASE).unwrap();
}

#[tokio::test]
async fn a_bot_that_starts_during_a_restore_waits_for_it() {
    let mut parlor = Parlor::new().await;
    let restore = File::create(parlor.home().join("parlor.db-lock")).unwrap();
    restore.lock().unwrap();
    parlor.spawn(&[]);
    parlor.logs("waiting for a restore").await;
    assert!(!parlor.home().join("parlor.db").exists());
    drop(restore);
    parlor.logs("connected shard=").await;
}

#[tokio::test]
async fn a_backup_that_is_copied_over_a_killed_bots_database_is_that_backup() {
    let mut parlor = Parlor::running().await;
    let channel = Channel::new();
    add_word(&parlor, channel, "emu").await;
    parlor.run(&["backup", "backup.db"], DEFAULT_DATABASE).unwrap();
    add_word(&parlor, channel, "wren").await;
    parlor.kill();
    let log = fs::read(parlor.home().join("parlor.db-wal")).unwrap();

    for (command, url, outcome) in [
        (&[][..], DEFAULT_DATABASE, "parlor.db"),
        (&["check"], DEFAULT_DATABASE, "parlor.db"),
        (&["backup", "second.db"], DEFAULT_DATABASE, "second.db"),
        (&["restore", "parlor.db"], "sqlite://third.db", "third.db"),
        (&["restore", "backup.db", "--replace"], DEFAULT_DATABASE, "parlor.db"),
    ] {
        fs::copy(parlor.home().join("backup.db"), parlor.home().join("parlor.db")).unwrap();
        fs::write(parlor.home().join("parlor.db-wal"), &log).unwrap();
        if !command.is_empty() {
            parlor = parlor.with("DATABASE_URL", url);
            parlor.spawn(command);
            assert!(parlor.exit_status().await.success(), "{command:?}");
        }
        parlor = parlor.with("DATABASE_URL", &format!("sqlite://{outcome}")).started().await;
        assert!(packs(&parlor, channel).await.contains("birds: 1"), "{command:?}");
        parlor.kill();
    }
    assert!(!parlor.home().join("parlor.db.damaged-1").exists());
}

#[tokio::test]
async fn each_command_names_its_database() {
    let mut parlor = Parlor::running().await;
    parlor.stop().await;
    let file = parlor.home().canonicalize().unwrap().join("parlor.db");
    for command in [&["check"][..], &["backup", "backup.db"], &["restore", "backup.db"]] {
        parlor.spawn(command);
        assert!(parlor.exit_status().await.success());
        parlor.logs(file.to_str().unwrap()).await;
    }
}
