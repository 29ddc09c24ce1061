//! The SQLite file that holds everything but the photos' pixels.

mod albums;
mod attempts;
mod bin;
mod clock;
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
mod recovery;
mod salvage;
mod seat;
mod settings;
mod shelf;
mod snapshots;
mod states;
mod traces;
mod versions;
mod wall;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use quintet_games::StoredMove;
use rusqlite::{Connection, Params, Row};

pub use albums::{Album, Scope};
pub use games::{Dealt, GameId, Step, StoredGame, digest};
pub use photos::Photo;
pub use progress::DailyProgress;
pub use received::{Arrival, Letter, SendersResult};
pub use records::{FirstEnding, records};
pub use seat::{Seat, Slot};
pub use shelf::{GameToContinue, ShelfEntry};
pub(crate) use snapshots::Snapshots;
pub(crate) use versions::new_sitting;
pub use wall::Finished;

pub const FILE_NAME: &str = "quintet.sqlite";

pub type SharedStore = Arc<Mutex<Store>>;

pub struct Store {
    db: Connection,
    clock: Arc<clock::Clock>,
    /// The file of the latest changes. None for a store that saves nothing.
    log: Option<PathBuf>,
    /// Something has changed that the player could not play again, such as a photo's name.
    wants_snapshot: Cell<bool>,
}

impl Store {
    fn new(db: Connection) -> rusqlite::Result<Self> {
        // Android has no folder for SQLite's temporary files.
        db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY")?;
        db.set_prepared_statement_cache_capacity(96);
        Ok(Self { clock: clock::Clock::install(&db)?, db, log: None, wants_snapshot: Cell::new(false) })
    }

    /// A count that grows with every change.
    pub(crate) fn changes(&self) -> u64 {
        self.db.total_changes()
    }

    #[cfg(test)]
    pub(crate) fn set_clock_ahead(&self, millis: i64) {
        self.clock.skew_ms.store(millis, std::sync::atomic::Ordering::Relaxed);
    }
}

/// Waits until all that has been saved is on the disk itself. The store stays unlocked meanwhile, so no move waits.
pub(crate) fn flush(store: &SharedStore) -> std::io::Result<()> {
    let Some(log) = store.lock().log.clone() else { return Ok(()) };
    // SQLite holds no lock on the log, so closing it here takes none away.
    std::fs::File::options().append(true).open(log)?.sync_data()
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
