//! The list of the user's photos. A deleted one keeps its row while a game needs it.

use std::collections::HashSet;

use quintet_games::Crop;
use rusqlite::{Connection, Row};

use super::merge::copy_rows;
use super::versions::{Fate, Version, note_fate};
use super::{Store, find_row, rows, run, value};
use crate::error::{Fault, Result};

pub struct Photo {
    pub id: String,
    pub name: String,
    pub size: (u32, u32),
    pub crop: Crop,
    pub is_favourite: bool,
}

const COLUMNS: &str = "id, name, width, height, turns, crop_x, crop_y, crop_width, crop_height";

/// The ids of the photos that are listed, or shown by a game or a replay. It works on every version of the format.
pub(super) const WANTED_PHOTOS: &str = "SELECT id FROM photos WHERE NOT deleted
    UNION SELECT picture FROM games WHERE picture IS NOT NULL UNION SELECT picture FROM replays WHERE picture IS NOT NULL";

/// The pictures of the presents on the wall.
pub(super) const PRESENTS: &str = "SELECT picture FROM records WHERE letter NOT NULL AND picture NOT NULL";

/// Adds a photo as a deleted one, unless it has a row. If nothing comes to want it, it goes to Recently deleted.
fn hold() -> String {
    format!(
        "INSERT INTO photos ({COLUMNS}, received, deleted) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)
         ON CONFLICT DO UPDATE SET received = deleted AND (received OR excluded.received)"
    )
}

/// Makes one database answer for the files of another's photos.
pub(super) fn hold_photos(from: &Connection, to: &Connection) -> rusqlite::Result<()> {
    copy_rows(from, &format!("SELECT {COLUMNS}, received FROM photos ORDER BY rowid"), [], to, &hold())?;
    let write = "UPDATE photos SET sharp = ? WHERE id = ? AND sharp = ''";
    copy_rows(from, "SELECT sharp, id FROM photos WHERE sharp != ''", [], to, write)?;
    Ok(())
}

fn photo(row: &Row) -> rusqlite::Result<Photo> {
    let (id, name, full_width, full_height, turns, x, y, width, height, is_favourite) = row.try_into()?;
    Ok(Photo { id, name, size: (full_width, full_height), crop: Crop { turns, x, y, width, height }, is_favourite })
}

impl Store {
    pub(super) fn photos_where(&self, rest: &str, values: impl rusqlite::Params) -> Result<Vec<Photo>> {
        Ok(rows(&self.db, &format!("SELECT {COLUMNS}, is_favourite FROM photos WHERE {rest}"), values, photo)?)
    }

    /// Newest first.
    pub fn photos(&self) -> Result<Vec<Photo>> {
        self.photos_where("NOT deleted ORDER BY rowid DESC", [])
    }

    /// Those under Recently deleted, the latest first.
    pub(crate) fn deleted_photos(&self) -> Result<Vec<Photo>> {
        self.photos_where("deleted_at > 0 ORDER BY deleted_at DESC", [])
    }

    pub fn photo(&self, id: &str) -> Result<Option<Photo>> {
        Ok(self.photos_where("id = ? AND NOT deleted", [id])?.pop())
    }

    /// Gives a photo a row before its file is written, so that a kill cannot leave a file that nothing answers for.
    pub fn hold_photo(&self, photo: &Photo) -> Result<()> {
        self.hold_as(photo, false)
    }

    /// Like `hold_photo`, for one that came with a puzzle.
    pub fn hold_received_photo(&self, photo: &Photo) -> Result<()> {
        self.hold_as(photo, true)
    }

    fn hold_as(&self, Photo { id, name, size, crop, .. }: &Photo, received: bool) -> Result<()> {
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
        let sql = "UPDATE photos SET deleted = 0, deleted_at = NULL, received = 0, rowid = (SELECT max(rowid) + 1 FROM photos) WHERE id = ? AND deleted";
        self.wants_snapshot.set(true);
        note_fate(&self.db, id, &Version::default(), Fate::Kept)?;
        Ok(self.db.execute(sql, [id])? > 0)
    }

    pub fn rename_photo(&self, id: &str, name: &str) -> Result<()> {
        self.update_photo("name = ?, name_stamp = next_stamp()", (name, id))
    }

    pub fn crop_photo(&self, id: &str, crop: Crop) -> Result<()> {
        let columns = "turns = ?, crop_x = ?, crop_y = ?, crop_width = ?, crop_height = ?, crop_stamp = next_stamp()";
        self.update_photo(columns, (crop.turns, crop.x, crop.y, crop.width, crop.height, id))
    }

    pub fn set_photos_deleted(&self, ids: &[impl AsRef<str>], deleted: bool) -> Result<()> {
        let db = self.db.unchecked_transaction()?;
        for id in ids.iter().map(AsRef::as_ref) {
            self.update_photo("deleted = ?1, deleted_at = iif(?1, now_ms(), NULL), received = 0", (deleted, id))?;
            note_fate(&db, id, &Version::default(), if deleted { Fate::Deleted } else { Fate::Kept })?;
        }
        Ok(db.commit()?)
    }

    pub fn set_favourite(&self, id: &str, is_favourite: bool) -> Result<()> {
        self.update_photo("is_favourite = ?, favourite_stamp = next_stamp()", (is_favourite, id))
    }

    /// The photo that came from a file with this digest.
    pub(crate) fn photo_from(&self, source: &str) -> Result<Option<String>> {
        Ok(find_row(&self.db, "SELECT id FROM photos WHERE source = ?", [source], |row| row.get(0))?)
    }

    /// Whether any photo is from before sources were kept, and is large enough to have been shrunk.
    pub(crate) fn has_photos_to_sharpen(&self) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM photos WHERE source = '' AND NOT received AND max(width, height) = 2016)";
        Ok(value(&self.db, sql, [])?)
    }

    pub(crate) fn has_photo(&self, id: &str) -> Result<bool> {
        Ok(value(&self.db, "SELECT EXISTS (SELECT 1 FROM photos WHERE id = ?)", [id])?)
    }

    pub(crate) fn set_source(&self, id: &str, source: &str, sharp: &str) -> Result<()> {
        self.update_photo("source = ?, sharp = ?", (source, sharp, id))
    }

    /// The id of a photo's larger copy.
    pub(crate) fn sharp_copy_of(&self, id: &str) -> Result<Option<String>> {
        Ok(find_row(&self.db, "SELECT sharp FROM photos WHERE id = ? AND sharp != ''", [id], |row| row.get(0))?)
    }

    /// None if another photo has the same one, as two copies of one original do.
    pub(crate) fn unshared_sharp_copy_of(&self, id: &str) -> Result<Option<String>> {
        let sql = "SELECT sharp FROM photos WHERE id = ?1 AND sharp NOT IN (SELECT sharp FROM photos WHERE id != ?1)";
        Ok(find_row(&self.db, sql, [id], |row| row.get(0))?)
    }

    pub(crate) fn sharp_copies(&self) -> Result<HashSet<String>> {
        Ok(rows(&self.db, "SELECT sharp FROM photos WHERE sharp != ''", [], |row| row.get(0))?.into_iter().collect())
    }

    pub(super) fn update_photo(&self, columns: &'static str, values_then_id: impl rusqlite::Params) -> Result<()> {
        self.wants_snapshot.set(true);
        let changed = self.db.execute(&format!("UPDATE photos SET {columns} WHERE id = ?"), values_then_id)?;
        if changed == 0 { Err(Fault::MissingPicture.into()) } else { Ok(()) }
    }

    /// The pictures on which a game has been won, built-in ones included.
    pub fn solved_pictures(&self) -> Result<HashSet<String>> {
        Ok(rows(&self.db, "SELECT picture FROM solved_pictures", [], |row| row.get(0))?.into_iter().collect())
    }

    /// The id and the name of every photo, the deleted ones too.
    pub fn all_photos(&self) -> Result<Vec<(String, String)>> {
        Ok(rows(&self.db, "SELECT id, name FROM photos", [], |row| row.try_into())?)
    }

    /// The photos that are neither listed, nor shown by a game or a replay, nor under Recently deleted.
    /// With each comes whether it may go at once: it has had its wait, or it was never the player's own.
    pub fn unwanted_photos(&self) -> Result<Vec<(String, bool)>> {
        let sql = format!(
            "SELECT id, deleted_at IS 0 OR received FROM photos WHERE deleted AND coalesce(deleted_at, 0) = 0 AND id NOT IN ({WANTED_PHOTOS})
                AND id NOT IN ({PRESENTS})"
        );
        Ok(rows(&self.db, &sql, [], |row| row.try_into())?)
    }

    /// Puts a photo under Recently deleted that the player did not delete, so no other device hears of it.
    pub(crate) fn let_photo_wait(&self, id: &str) -> Result<()> {
        run(&self.db, "UPDATE photos SET deleted_at = now_ms() WHERE id = ?", [id])?;
        Ok(())
    }

    pub fn forget_photo(&self, id: &str) -> Result<()> {
        self.db.execute("DELETE FROM photos WHERE id = ?", [id])?;
        Ok(())
    }
}
