//! The list of the user's photos. A deleted one keeps its row while a game needs it.

use std::collections::HashSet;

use quintet_games::Crop;
use rusqlite::{Connection, Row};

use super::merge::copy_rows;
use super::{Store, find_row, rows};
use crate::error::{Fault, Result};

pub struct Photo {
    pub id: String,
    pub name: String,
    pub size: (u32, u32),
    pub crop: Crop,
}

pub(super) const COLUMNS: &str = "id, name, width, height, turns, crop_x, crop_y, crop_width, crop_height";

/// The ids of the photos that are listed, or shown by a game or a replay. It works on every version of the format.
pub(super) const WANTED_PHOTOS: &str = "SELECT id FROM photos WHERE NOT deleted
    UNION SELECT picture FROM games WHERE picture IS NOT NULL UNION SELECT picture FROM replays WHERE picture IS NOT NULL";

/// Adds a photo as a deleted one, unless it has a row. Its file is then swept away if nothing comes to want it.
fn hold() -> String {
    format!(
        "INSERT INTO photos ({COLUMNS}, received, deleted) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)
         ON CONFLICT DO UPDATE SET received = deleted AND (received OR excluded.received)"
    )
}

/// Makes one database answer for the files of another's photos.
pub(super) fn hold_photos(from: &Connection, to: &Connection) -> rusqlite::Result<()> {
    copy_rows(from, &format!("SELECT {COLUMNS}, received FROM photos ORDER BY rowid"), [], to, &hold())?;
    Ok(())
}

fn photo(row: &Row) -> rusqlite::Result<Photo> {
    let (id, name, full_width, full_height, turns, x, y, width, height) = row.try_into()?;
    Ok(Photo { id, name, size: (full_width, full_height), crop: Crop { turns, x, y, width, height } })
}

impl Store {
    /// Newest first.
    pub fn photos(&self) -> Result<Vec<Photo>> {
        Ok(rows(&self.db, &format!("SELECT {COLUMNS} FROM photos WHERE NOT deleted ORDER BY rowid DESC"), [], photo)?)
    }

    pub fn photo(&self, id: &str) -> Result<Option<Photo>> {
        let sql = format!("SELECT {COLUMNS} FROM photos WHERE id = ? AND NOT deleted");
        Ok(find_row(&self.db, &sql, [id], photo)?)
    }

    /// Gives a photo a row before its file is written, so that a kill cannot leave a file that nothing answers for.
    pub fn hold_photo(&self, photo: &Photo) -> Result<()> {
        self.hold_as(photo, false)
    }

    /// Like `hold_photo`, for one that came with a puzzle.
    pub fn hold_received_photo(&self, photo: &Photo) -> Result<()> {
        self.hold_as(photo, true)
    }

    fn hold_as(&self, Photo { id, name, size, crop }: &Photo, received: bool) -> Result<()> {
        let values = (id, name, size.0, size.1, crop.turns, crop.x, crop.y, crop.width, crop.height, received);
        self.db.execute(&hold(), values)?;
        Ok(())
    }

    /// Like `hold_photo`, for all of a backup's photos.
    pub fn hold_photos_of(&mut self, backup: &Self) -> Result<()> {
        let db = self.db.transaction()?;
        hold_photos(&backup.db, &db)?;
        Ok(db.commit()?)
    }

    /// Lists a held or deleted photo as the newest, with the name and crop that it has. Says whether it was unlisted.
    pub fn list_photo(&self, id: &str) -> Result<bool> {
        let sql = "UPDATE photos SET deleted = 0, received = 0, rowid = (SELECT max(rowid) + 1 FROM photos) WHERE id = ? AND deleted";
        Ok(self.db.execute(sql, [id])? > 0)
    }

    pub fn rename_photo(&self, id: &str, name: &str) -> Result<()> {
        self.update_photo("name = ?", (name, id))
    }

    pub fn crop_photo(&self, id: &str, crop: Crop) -> Result<()> {
        let columns = "turns = ?, crop_x = ?, crop_y = ?, crop_width = ?, crop_height = ?";
        self.update_photo(columns, (crop.turns, crop.x, crop.y, crop.width, crop.height, id))
    }

    pub fn set_photo_deleted(&self, id: &str, deleted: bool) -> Result<()> {
        self.update_photo("deleted = ?, received = 0", (deleted, id))
    }

    fn update_photo(&self, columns: &'static str, values_then_id: impl rusqlite::Params) -> Result<()> {
        let changed = self.db.execute(&format!("UPDATE photos SET {columns} WHERE id = ?"), values_then_id)?;
        if changed == 0 { Err(Fault::MissingPicture.into()) } else { Ok(()) }
    }

    /// The pictures on which a game has been won, built-in ones included.
    pub fn solved_pictures(&self) -> Result<HashSet<String>> {
        Ok(rows(&self.db, "SELECT picture FROM solved_pictures", [], |row| row.get(0))?.into_iter().collect())
    }

    /// The deleted ones too.
    pub fn all_photo_ids(&self) -> Result<Vec<String>> {
        Ok(rows(&self.db, "SELECT id FROM photos", [], |row| row.get(0))?)
    }

    /// Deleted photos that no game or replay shows.
    pub fn unwanted_photos(&self) -> Result<Vec<String>> {
        let sql = format!("SELECT id FROM photos WHERE deleted AND id NOT IN ({WANTED_PHOTOS})");
        Ok(rows(&self.db, &sql, [], |row| row.get(0))?)
    }

    pub fn forget_photo(&self, id: &str) -> Result<()> {
        self.db.execute("DELETE FROM photos WHERE id = ?", [id])?;
        Ok(())
    }
}
