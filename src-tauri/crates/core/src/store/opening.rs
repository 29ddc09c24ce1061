//! Opening the database, whatever state it is in.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::copies::{copy, copy_to_file};
use super::migrations::{VERSION, check_foreign, migrate, version_of};
use super::{FILE_NAME, Store, recovery, snapshots, value};
use crate::error::{AppError, Fault, Result};

/// The value of `PRAGMA auto_vacuum` under which deleting gives the space back.
const FULL_AUTO_VACUUM: u32 = 1;

pub(super) fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

fn not_saving(cause: AppError) -> AppError {
    Fault::NotSaving { detail: cause.to_string() }.into()
}

impl Store {
    /// Always gives a store that works. The error, if there is one, says what the player should know about it.
    pub fn open(folder: &Path) -> Result<(Self, Option<AppError>)> {
        match Self::open_file(folder) {
            Ok(store) => Ok((store, None)),
            Err(AppError::Fault(Fault::DamagedData)) => Self::open_recovered(folder),
            Err(AppError::Fault(Fault::NewerData)) => Ok((Self::in_memory(folder)?, Some(Fault::NewerData.into()))),
            Err(other) => Ok((Self::in_memory(folder)?, Some(not_saving(other)))),
        }
    }

    fn open_recovered(folder: &Path) -> Result<(Self, Option<AppError>)> {
        let (recovered, report) = recovery::recover(folder)?;
        match recovery::save(&recovered, folder).and_then(|()| Self::open_file(folder)) {
            Ok(store) => Ok((store, Some(report.into()))),
            Err(error) => Ok((recovered, Some(not_saving(error)))),
        }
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

    /// Checks a database from elsewhere through, and brings it up to date.
    pub(super) fn open_foreign(db: Connection) -> Result<Self> {
        check_foreign(&db)?;
        Self::prepare_unsaved(db)
    }

    fn open_file(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        recovery::finish_saving(folder)?;
        let path = folder.join(FILE_NAME);
        let is_gone = !path.try_exists()? || path.metadata()?.len() == 0;
        if is_gone && snapshots::paths(folder).iter().any(|snapshot| snapshot.exists()) {
            return Err(Fault::DamagedData.into());
        }
        let db = Connection::open(&path)?;
        let version = version_of(&db)?;
        if db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Fault::ReadOnly.into());
        }
        // A move waits for no disk, and `flush` follows it. Apple's systems reach the disk only with `fullfsync`.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON")?;
        check_pages(&db)?;
        if (1..VERSION).contains(&version) {
            let kept = folder.join(format!("before-version-{VERSION}.sqlite"));
            copy_to_file(&db, folder)?.persist(kept).map_err(std::io::Error::from)?;
        }
        Ok(Self { log: Some(log_of(&path)), ..Self::prepare(db)? })
    }

    /// Prepares a database that need not outlive a kill.
    pub(super) fn prepare_unsaved(db: Connection) -> Result<Self> {
        // A newer version is refused before anything is changed.
        version_of(&db)?;
        db.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
        check_pages(&db)?;
        Self::prepare(db)
    }

    fn prepare(db: Connection) -> Result<Self> {
        let mut store = Self::new(db)?;
        migrate(&mut store.db)?;
        store.clock.pass(&store.db)?;
        if value::<u32>(&store.db, "PRAGMA auto_vacuum", [])? != FULL_AUTO_VACUUM {
            // It needs room for a second copy, and is tried again at the next launch.
            store.db.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM").ok();
            store.empty_log();
        }
        Ok(store)
    }

    /// Moves the latest changes into the database itself, which shrinks the files. If that fails, they are safe in the log.
    pub(crate) fn empty_log(&self) {
        self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
    }
}

fn check_pages(db: &Connection) -> Result<()> {
    if value::<String>(db, "PRAGMA quick_check(1)", [])? != "ok" {
        return Err(Fault::DamagedData.into());
    }
    Ok(())
}

pub(super) fn read_into_memory(name: &Path) -> Result<Connection> {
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
