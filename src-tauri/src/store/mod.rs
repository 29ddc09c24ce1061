//! The SQLite file that holds everything but the photos' pixels.

mod games;
mod photos;
mod records;
mod settings;

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

pub(crate) use games::{GameId, Seat};
pub(crate) use photos::Photo;

use crate::error::Result;

const FILE_NAME: &str = "quintet.sqlite";

/// A released migration is never edited; a change of format adds one.
const MIGRATIONS: &[M] = &[M::up(include_str!("schema-1.sql"))];

pub(crate) type SharedStore = Arc<Mutex<Store>>;

pub(crate) struct Store {
    db: Connection,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let mut db = Connection::open(folder.join(FILE_NAME))?;
        // With these a kill loses nothing, and a power cut may lose the last moves but never corrupts.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
        Ok(Self { db })
    }
}
