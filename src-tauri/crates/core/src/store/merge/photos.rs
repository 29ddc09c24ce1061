//! Merging the list of photos. The later name stands, and so does the later crop.

use rusqlite::Connection;

use super::copy_rows;
use crate::store::photos::hold_photos;
use crate::store::versions::{Fate, Version, fate_of};
use crate::store::{rows, run};

/// Each group of columns is changed as one, and the greater stands: the later stamp, or some sharp copy over none.
const GROUPS: [&str; 5] = [
    "name_stamp, name",
    "crop_stamp, turns, crop_x, crop_y, crop_width, crop_height",
    "album_stamp, album, place",
    "favourite_stamp, is_favourite",
    "sharp, source",
];

/// Returns how many changes it made.
pub(super) fn merge_photos(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    hold_photos(backup, db)?;
    let write = "INSERT INTO albums (id, name, made_at, stamp) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, stamp = excluded.stamp WHERE (excluded.stamp, excluded.name) > (stamp, name)";
    let mut news = copy_rows(backup, "SELECT id, name, made_at, stamp FROM albums", [], db, write)?;
    for columns in GROUPS {
        let blanks: Vec<String> = (1..=columns.split(',').count()).map(|place| format!("?{place}")).collect();
        let blanks = blanks.join(", ");
        let write = format!("UPDATE photos SET ({columns}) = ({blanks}) WHERE ({blanks}) > ({columns}) AND id = ?");
        news += copy_rows(backup, &format!("SELECT {columns}, id FROM photos"), [], db, &write)?;
    }

    // What is listed on either side is listed, unless it has been deleted since. Then it waits under Recently deleted.
    let list = "UPDATE photos SET deleted = 0, deleted_at = NULL, received = 0 WHERE id = ? AND deleted";
    let delete = "UPDATE photos SET deleted = 1, deleted_at = now_ms() WHERE id = ? AND coalesce(deleted_at, 0) = 0";
    for side in [backup, db] {
        for id in rows(side, "SELECT id FROM photos WHERE NOT deleted", [], |row| row.get::<_, String>(0))? {
            let is_deleted = fate_of(db, &id, &Version::default(), false)? == Some(Fate::Deleted);
            news += run(db, if is_deleted { delete } else { list }, [id])?;
        }
    }
    Ok(news)
}
