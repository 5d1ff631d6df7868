//! Which database an address leads to, in words that hold no password.

use sqlx::postgres::PgConnectOptions;

use super::SqliteFile;
use crate::config::DatabaseUrl;

pub fn location(url: &DatabaseUrl) -> String {
    if let Some(file) = SqliteFile::of(url) {
        return format!("the SQLite file {}", file.path.display());
    }
    match url.expose().parse::<PgConnectOptions>() {
        Ok(options) if !url.is_sqlite() => {
            let database = options.get_database().unwrap_or(options.get_username());
            let socket = options.get_socket().map(|folder| folder.to_string_lossy());
            let host = socket.unwrap_or(options.get_host().into());
            format!("the PostgreSQL database {database} at {host}:{}", options.get_port())
        }
        _ => "the database".into(),
    }
}
