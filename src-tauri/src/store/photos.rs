//! The list of the user's photos. A deleted one keeps its row while a game needs it.

use quintet_games::Crop;
use rusqlite::Row;

use super::Store;
use crate::error::{Fault, Result};

pub(crate) struct Photo {
    pub id: String,
    pub name: String,
    pub size: (u32, u32),
    pub crop: Crop,
}

const COLUMNS: &str = "id, name, width, height, turns, crop_x, crop_y, crop_width, crop_height";

fn photo(row: &Row) -> rusqlite::Result<Photo> {
    let (id, name, full_width, full_height, turns, x, y, width, height) = row.try_into()?;
    Ok(Photo { id, name, size: (full_width, full_height), crop: Crop { turns, x, y, width, height } })
}

impl Store {
    /// Newest first.
    pub(crate) fn photos(&self) -> Result<Vec<Photo>> {
        self.rows(&format!("SELECT {COLUMNS} FROM photos WHERE NOT deleted ORDER BY rowid DESC"), [], photo)
    }

    pub(crate) fn photo(&self, id: &str) -> Result<Option<Photo>> {
        let sql = format!("SELECT {COLUMNS} FROM photos WHERE id = ? AND NOT deleted");
        Ok(self.rows(&sql, [id], photo)?.pop())
    }

    /// Adds a photo, or brings a deleted one back as new.
    pub(crate) fn add_photo(&self, Photo { id, name, size, crop }: &Photo) -> Result<()> {
        let sql = format!("INSERT OR REPLACE INTO photos ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
        self.db.execute(&sql, (id, name, size.0, size.1, crop.turns, crop.x, crop.y, crop.width, crop.height))?;
        Ok(())
    }

    pub(crate) fn rename_photo(&self, id: &str, name: &str) -> Result<()> {
        self.update_photo("name = ?", (name, id))
    }

    pub(crate) fn crop_photo(&self, id: &str, crop: Crop) -> Result<()> {
        let columns = "turns = ?, crop_x = ?, crop_y = ?, crop_width = ?, crop_height = ?";
        self.update_photo(columns, (crop.turns, crop.x, crop.y, crop.width, crop.height, id))
    }

    pub(crate) fn set_photo_deleted(&self, id: &str, deleted: bool) -> Result<()> {
        self.update_photo("deleted = ?", (deleted, id))
    }

    fn update_photo(&self, columns: &'static str, values_then_id: impl rusqlite::Params) -> Result<()> {
        let changed = self.db.execute(&format!("UPDATE photos SET {columns} WHERE id = ?"), values_then_id)?;
        if changed == 0 { Err(Fault::MissingPicture.into()) } else { Ok(()) }
    }

    /// The deleted ones too.
    pub(crate) fn all_photo_ids(&self) -> Result<Vec<String>> {
        self.rows("SELECT id FROM photos", [], |row| row.get(0))
    }

    /// Deleted photos that no game or replay shows.
    pub(crate) fn unwanted_photos(&self) -> Result<Vec<String>> {
        let sql =
            "SELECT id FROM photos WHERE deleted EXCEPT SELECT picture FROM games EXCEPT SELECT picture FROM replays";
        self.rows(sql, [], |row| row.get(0))
    }

    pub(crate) fn forget_photo(&self, id: &str) -> Result<()> {
        self.db.execute("DELETE FROM photos WHERE id = ?", [id])?;
        Ok(())
    }
}
