//! Albums, and the order of the photos in them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Photo, Store, rows, run, value};
use crate::error::Result;

/// Which of the player's photos to list.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PhotoScope")]
pub enum Scope {
    /// So many of those that were added last.
    Newest(u32),
    /// In their order. The empty id has the photos that are in no album, newest first.
    Album(String),
    Favourites,
    One(String),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Album {
    pub id: String,
    /// Empty for one that goes by its day.
    pub name: String,
    /// In milliseconds of Unix time.
    made_at: f64,
    pub count: u32,
    /// How many of its photos have been solved.
    pub done: u32,
    pub favourites: u32,
    /// A key of the tile protocol.
    cover: String,
}

impl Store {
    pub fn photos_in(&self, scope: &Scope) -> Result<Vec<Photo>> {
        let (rest, parameter): (&str, &dyn rusqlite::ToSql) = match scope {
            Scope::Newest(count) => ("ORDER BY rowid DESC LIMIT ?", count),
            Scope::Album(id) => ("AND album = ? ORDER BY place, rowid DESC", id),
            Scope::Favourites => ("AND is_favourite = ? ORDER BY favourite_stamp DESC", &true),
            Scope::One(id) => ("AND id = ?", id),
        };
        self.photos_where(&format!("NOT deleted {rest}"), [parameter])
    }

    /// Those that have photos, newest first, and then the photos that are in none.
    pub fn albums(&self) -> Result<Vec<Album>> {
        // With `min`, the other columns are those of the album's first photo.
        let sql = "SELECT album, coalesce(albums.name, ''), coalesce(made_at, 0), count(*),
                sum(photos.id IN (SELECT picture FROM solved_pictures)), sum(is_favourite),
                concat_ws('_', photos.id, turns, crop_x, crop_y, crop_width, crop_height), min(place)
            FROM photos LEFT JOIN albums ON albums.id = album WHERE NOT deleted GROUP BY album ORDER BY made_at DESC, album";
        Ok(rows(&self.db, sql, [], |row| {
            let (id, name, made_at, count, done, favourites, cover) = row.try_into()?;
            Ok(Album { id, name, made_at, count, done, favourites, cover })
        })?)
    }

    pub(crate) fn album_of(&self, photo: &str) -> Result<Option<String>> {
        Ok(rows(&self.db, "SELECT album FROM photos WHERE id = ? AND NOT deleted", [photo], |row| row.get(0))?.pop())
    }

    /// Makes the album if there is none with this id.
    pub(crate) fn name_album(&self, id: &str, name: &str) -> Result<()> {
        let sql = "INSERT INTO albums (id, name, made_at, stamp) VALUES (?, ?, now_ms(), next_stamp())
            ON CONFLICT DO UPDATE SET name = excluded.name, stamp = excluded.stamp";
        run(&self.db, sql, (id, name))?;
        self.wants_snapshot.set(true);
        Ok(())
    }

    /// Puts photos at the end of an album, in this order.
    pub fn move_photos(&self, ids: &[impl AsRef<str>], album: &str) -> Result<()> {
        let db = self.db.unchecked_transaction()?;
        let last: i64 = value(&db, "SELECT coalesce(max(place), 0) FROM photos WHERE album = ?", [album])?;
        for (place, id) in (last + 1..).zip(ids) {
            let place = if album.is_empty() { 0 } else { place };
            self.update_photo("album = ?, place = ?, album_stamp = next_stamp()", (album, place, id.as_ref()))?;
        }
        Ok(db.commit()?)
    }
}
