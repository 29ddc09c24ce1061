//! Copies of the whole database: for a backup, as a way back, and in place of the present one.

use std::collections::HashSet;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::migrations::check_foreign;
use super::photos::{PRESENTS, WANTED_PHOTOS, hold_photos};
use super::salvage::salvage;
use super::{Store, rows, states, traces, value};
use crate::error::{AppError, Fault, Result};
use crate::folder::scratch_folder;

/// Copies a database in one step, and so in one transaction.
pub(super) fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    if Backup::new(from, to)?.step(-1)? != StepResult::Done {
        return Err(Fault::Storage { detail: "the database is in use".into() }.into());
    }
    Ok(())
}

/// A copy among the data folder's unfinished files. It gets its name once it is whole.
pub(super) fn copy_to_file(db: &Connection, folder: &Path) -> Result<TempPath> {
    let path = tempfile::NamedTempFile::new_in(scratch_folder(folder)?)?.into_temp_path();
    copy(db, &mut Connection::open(&path)?)?;
    Ok(path)
}

impl Store {
    pub fn copy_to_file(&self, folder: &Path) -> Result<TempPath> {
        copy_to_file(&self.db, folder)
    }

    /// A copy that needs no room on any disk.
    pub fn copy_to_memory(&self) -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        copy(&self.db, &mut db)?;
        Ok(Self::new(db)?)
    }

    /// Opens our own copy of a backup's database. Of a damaged one it takes what can be read, and then says so.
    pub(crate) fn open_copy(path: &Path) -> Result<(Self, bool)> {
        match Self::open_foreign(Connection::open(path)?) {
            Ok(store) => Ok((store, false)),
            Err(error @ AppError::Fault(Fault::NewerData | Fault::DiskFull)) => Err(error),
            Err(_) => Ok((salvage(&Connection::open(path)?)?.store, true)),
        }
    }

    /// This copy, or what can be read of it if it is damaged. Says whether any row was lost.
    pub(crate) fn made_sound(self) -> Result<(Self, bool)> {
        if check_foreign(&self.db).is_ok() {
            return Ok((self, false));
        }
        let salvaged = salvage(&self.db)?;
        Ok((salvaged.store, !salvaged.torn.is_empty()))
    }

    /// Leaves in a copy only what a backup is to hold, and of a deleted photo only the picture that a game still shows.
    pub fn trim_for_backup(&self) -> Result<()> {
        self.db.execute_batch(
            "UPDATE games SET state = 'spare' WHERE id IN (SELECT game FROM seats WHERE slot = 'replay');
             DELETE FROM seats WHERE slot = 'replay';",
        )?;
        states::delete_games(&self.db, "state = 'spare'")?;
        self.db.execute_batch(&format!(
            "DELETE FROM photos WHERE deleted AND id NOT IN ({PRESENTS}) AND id NOT IN (SELECT picture FROM games WHERE picture NOT NULL AND state != 'deleted')
                AND NOT (received AND id IN (SELECT picture FROM replays WHERE picture NOT NULL));
             UPDATE photos SET name = '', name_stamp = 0, deleted_at = 0, source = '', album = '', album_stamp = 0 WHERE deleted;
             DELETE FROM albums WHERE id NOT IN (SELECT album FROM photos);"
        ))?;
        Ok(self.db.execute_batch("VACUUM")?)
    }

    /// Gives `write` the bytes of the database's file, once they have passed the checks of a restore.
    pub fn export<T>(mut self, write: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        check_foreign(&self.db)?;
        write(&self.db.serialize(rusqlite::MAIN_DB)?)
    }

    /// Takes all that a backup holds in place of all that is here, in one transaction.
    pub fn replace_with(&mut self, mut backup: Self) -> Result<()> {
        let incoming = backup.db.transaction()?;
        traces::take_in(&self.db, &incoming)?;
        traces::catch_up(&incoming)?;
        hold_photos(&self.db, &incoming)?;
        incoming.commit()?;
        copy(&backup.db, &mut self.db)?;
        self.clock.pass(&self.db)?;
        self.wants_snapshot.set(true);
        self.empty_log();
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> Result<bool> {
        Ok(value(&self.db, "SELECT NOT EXISTS (SELECT 1 FROM games UNION ALL SELECT 1 FROM records)", [])?)
    }

    /// The photos that a copy of any version lists or shows.
    pub fn photos_wanted_by(copy: &Path) -> Result<HashSet<String>> {
        let db = Connection::open_with_flags(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let has_wall = value::<u32>(&db, "PRAGMA user_version", [])? >= 3;
        let sql = if has_wall { format!("{WANTED_PHOTOS} UNION {PRESENTS}") } else { WANTED_PHOTOS.into() };
        Ok(rows(&db, &sql, [], |row| row.get(0))?.into_iter().collect())
    }
}
