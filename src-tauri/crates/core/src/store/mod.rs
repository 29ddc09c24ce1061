//! The SQLite file that holds everything but the photos' pixels.

mod columns;
mod copies;
mod games;
mod merge;
mod migrations;
mod opening;
mod photos;
mod progress;
mod received;
mod records;
mod seat;
mod settings;
mod shelf;
mod states;
mod traces;

use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::{Connection, Params, Row};

pub use games::{Dealt, GameId, Step, StoredGame, digest};
pub use photos::Photo;
pub use progress::DailyProgress;
pub use received::{Arrival, Letter, SendersResult};
pub use records::{FirstEnding, records};
pub use seat::{Seat, Slot};
#[cfg(test)]
pub(crate) use shelf::SHELF_SIZE;
pub use shelf::{GameToContinue, ShelfEntry};

pub const FILE_NAME: &str = "quintet.sqlite";

/// The time in SQL, as `games.left_at` keeps it. The shelf is ordered by it, so every writer must be as exact.
const NOW_MS: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

pub type SharedStore = Arc<Mutex<Store>>;

pub struct Store {
    db: Connection,
}

/// The rows of a query. One with a value that we never write is passed over, so that it cannot hide the others.
fn rows<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    let mut query = db.prepare_cached(sql)?;
    let mut found = Vec::new();
    for row in query.query_map(values, read)? {
        match row {
            Ok(row) => found.push(row),
            Err(error) if is_bad_value(&error) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}

/// Like `rows`, for a query that gives at most one.
fn find_row<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    Ok(rows(db, sql, values, read)?.pop())
}

/// Whether a value made no sense to us, as opposed to the disk or the file failing.
fn is_bad_value(error: &rusqlite::Error) -> bool {
    error.sqlite_error().is_none()
}

/// Runs a statement that is compiled once and kept. Returns how many rows it changed.
fn run(db: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(values)
}

/// The one value that a query gives.
fn value<T: rusqlite::types::FromSql>(db: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<T> {
    db.prepare_cached(sql)?.query_row(values, |row| row.get(0))
}
