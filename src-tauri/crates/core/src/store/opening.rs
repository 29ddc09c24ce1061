//! Opening the database, whatever state it is in.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::copies::{copy, copy_to_file};
use super::migrations::{VERSION, check_foreign, migrate, version_of};
use super::{FILE_NAME, Store, value};
use crate::error::{AppError, Fault, Result};
use crate::folder::free_path;

/// The value of `PRAGMA auto_vacuum` under which deleting gives the space back.
const FULL_AUTO_VACUUM: u32 = 1;

fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

impl Store {
    /// Always gives a store that works. The error, if there is one, says what the player should know about it.
    pub fn open(folder: &Path) -> Result<(Self, Option<AppError>)> {
        let error = match Self::open_file(folder) {
            Ok(store) => return Ok((store, None)),
            Err(error) => error,
        };
        if error == Fault::DamagedData.into()
            && let Ok(store) = Self::start_afresh(folder)
        {
            return Ok((store, Some(error)));
        }
        let notice = match error {
            AppError::Fault(Fault::NewerData) => Fault::NewerData,
            other => Fault::NotSaving { detail: other.to_string() },
        };
        Ok((Self::in_memory(folder)?, Some(notice.into())))
    }

    /// A store that saves nothing, and starts with whatever can be read in the folder.
    pub fn in_memory(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let readable = read_into_memory(&path).or_else(|_| read_as_immutable(&path));
        if let Ok(db) = readable
            && let Ok(store) = Self::prepare_unsaved(db)
        {
            return Ok(store);
        }
        Self::prepare_unsaved(Connection::open_in_memory()?)
    }

    /// Opens our own copy of a backup's database, checks it through, and brings it up to date.
    pub fn open_copy(path: &Path) -> Result<Self> {
        let db = Connection::open(path)?;
        check_foreign(&db)?;
        Self::prepare_unsaved(db)
    }

    fn open_file(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let db = Connection::open(folder.join(FILE_NAME))?;
        let version = version_of(&db)?;
        if db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Fault::ReadOnly.into());
        }
        // With WAL and NORMAL a kill loses nothing, and a power cut may lose the last moves but never corrupts.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        check_pages(&db)?;
        if (1..VERSION).contains(&version) {
            let kept = folder.join(format!("before-version-{VERSION}.sqlite"));
            copy_to_file(&db, folder)?.persist(kept).map_err(std::io::Error::from)?;
        }
        Self::prepare(db)
    }

    /// Moves a damaged database aside, and opens a new one.
    fn start_afresh(folder: &Path) -> Result<Self> {
        let damaged = folder.join(FILE_NAME);
        let aside = free_path(folder, "damaged");
        // There may be no log.
        std::fs::rename(log_of(&damaged), log_of(&aside)).ok();
        std::fs::rename(damaged, aside)?;
        Self::open_file(folder)
    }

    /// Prepares a database that need not outlive a kill.
    fn prepare_unsaved(db: Connection) -> Result<Self> {
        // A newer version is refused before anything is changed.
        version_of(&db)?;
        db.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
        check_pages(&db)?;
        Self::prepare(db)
    }

    fn prepare(mut db: Connection) -> Result<Self> {
        // Android has no folder for SQLite's temporary files.
        db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY")?;
        db.set_prepared_statement_cache_capacity(64);
        migrate(&mut db)?;
        let store = Self { db };
        if value::<u32>(&store.db, "PRAGMA auto_vacuum", [])? != FULL_AUTO_VACUUM {
            // It needs room for a second copy, and is tried again at the next launch.
            store.db.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM").ok();
            store.give_space_back();
        }
        Ok(store)
    }

    /// Shrinks the files after something large was deleted. If that fails, they are only larger than they need be.
    pub(super) fn give_space_back(&self) {
        self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
    }
}

fn check_pages(db: &Connection) -> Result<()> {
    if value::<String>(db, "PRAGMA quick_check(1)", [])? != "ok" {
        return Err(Fault::DamagedData.into());
    }
    Ok(())
}

fn read_into_memory(name: &Path) -> Result<Connection> {
    let file = Connection::open_with_flags(name, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    let mut memory = Connection::open_in_memory()?;
    copy(&file, &mut memory)?;
    Ok(memory)
}

/// Without a writable folder, SQLite must be promised that the file will not change.
fn read_as_immutable(path: &Path) -> Result<Connection> {
    let url = url::Url::from_file_path(path).map_err(|()| Fault::ReadOnly)?;
    read_into_memory(Path::new(&format!("{url}?immutable=1")))
}
