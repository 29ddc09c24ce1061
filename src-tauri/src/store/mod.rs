//! The SQLite file that holds everything but the photos' pixels.

mod dailies;
mod games;
mod photos;
mod records;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Params, Row};
use rusqlite_migration::{M, Migrations};

pub(crate) use dailies::DailyProgress;
pub(crate) use games::{GameId, Seat, Slot};
pub(crate) use photos::Photo;
pub(crate) use records::Standing;

use crate::error::{AppError, Fault, Result};

pub(crate) const FILE_NAME: &str = "quintet.sqlite";

/// A released migration is never edited; a change of format adds one.
const MIGRATIONS: &[M] = &[M::up(include_str!("schema-1.sql"))];

pub(crate) type SharedStore = Arc<Mutex<Store>>;

pub(crate) struct Store {
    db: Connection,
}

/// The first of `NAME-1.sqlite`, `NAME-2.sqlite` and so on that is not taken.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1..).map(|number: u32| folder.join(format!("{name}-{number}.sqlite")));
    paths.find(|path| !path.exists()).expect("there are more numbers than files")
}

/// In one step, and so in one transaction.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    let done = Backup::new(from, to)?.step(-1)? == StepResult::Done;
    if done { Ok(()) } else { Err(Fault::Storage { detail: "the database is in use".into() }.into()) }
}

impl Store {
    /// A row with a value that we never write is passed over, so that it cannot hide the others.
    fn rows<T>(&self, sql: &str, values: impl Params, read: impl FnMut(&Row) -> rusqlite::Result<T>) -> Result<Vec<T>> {
        let mut query = self.db.prepare_cached(sql)?;
        let rows = query
            .query_map(values, read)?
            .filter(|row| row.as_ref().err().is_none_or(|error| error.sqlite_error().is_some()));
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Always gives a store that works. The error, if there is one, says what the player should know about it.
    pub(crate) fn open(folder: &Path) -> Result<(Self, Option<AppError>)> {
        let path = folder.join(FILE_NAME);
        let open = || {
            std::fs::create_dir_all(folder)?;
            Self::prepare(Connection::open(&path)?, "WAL")
        };
        let error = match open() {
            Ok(store) => return Ok((store, None)),
            Err(error) => error,
        };
        if error == Fault::DamagedData.into() {
            let aside = free_path(folder, "damaged");
            let beside = |path: &Path| PathBuf::from(format!("{}-wal", path.display()));
            std::fs::rename(beside(&path), beside(&aside)).ok();
            if let Some(store) = std::fs::rename(&path, aside).ok().and_then(|()| open().ok()) {
                return Ok((store, Some(error)));
            }
        }
        // Play goes on in memory, from whatever can still be read. Without a writable folder, SQLite must be promised
        // that the file will not change.
        let mut db = Connection::open_in_memory()?;
        let immutable = tauri::Url::from_file_path(&path).map(|url| format!("{url}?immutable=1")).unwrap_or_default();
        let read = |name: &Path| {
            copy(
                &Connection::open_with_flags(name, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?,
                &mut db,
            )
        };
        [path.as_path(), Path::new(&immutable)].into_iter().map(read).any(|copied| copied.is_ok());
        let store = Self::prepare(db, "MEMORY").or_else(|_| Self::prepare(Connection::open_in_memory()?, "MEMORY"))?;
        let notice = match error {
            AppError::Fault(Fault::NewerData) => Fault::NewerData,
            other => Fault::NotSaving { detail: other.to_string() },
        };
        Ok((store, Some(notice.into())))
    }

    fn prepare(mut db: Connection, journal: &str) -> Result<Self> {
        // Before anything is written, so that a newer version's data stays untouched.
        let version: u32 = db.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        if version as usize > MIGRATIONS.len() {
            return Err(Fault::NewerData.into());
        }
        if db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Fault::ReadOnly.into());
        }
        // With WAL and NORMAL a kill loses nothing, and a power cut may lose the last moves but never corrupts.
        db.execute_batch(&format!(
            "PRAGMA journal_mode = {journal}; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        ))?;
        if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(Fault::DamagedData.into());
        }
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
        Ok(Self { db })
    }

    /// Opens the database of a backup, brings it up to date, and checks it through.
    pub(crate) fn open_copy(path: &Path) -> Result<Self> {
        let store = Self::prepare(Connection::open(path)?, "DELETE")?;
        let summary = |db: &Connection| {
            let sql = "SELECT (SELECT group_concat(sql, '' ORDER BY name) FROM sqlite_schema), (SELECT * FROM pragma_integrity_check),
                (SELECT count(*) FROM pragma_foreign_key_check), (SELECT * FROM pragma_page_size)";
            db.query_row(sql, [], |row| <(String, String, u32, u32)>::try_from(row))
        };
        let sound = Self::prepare(Connection::open_in_memory()?, "MEMORY")?;
        if summary(&store.db)? == summary(&sound.db)? { Ok(store) } else { Err(Fault::DamagedData.into()) }
    }

    pub(crate) fn copy_to(&self, path: &Path) -> Result<()> {
        copy(&self.db, &mut Connection::open(path)?)
    }

    pub(crate) fn replace_with(&mut self, other: &Self, folder: &Path) -> Result<()> {
        self.copy_to(&free_path(folder, "before-restore"))?;
        copy(&other.db, &mut self.db)
    }
}
