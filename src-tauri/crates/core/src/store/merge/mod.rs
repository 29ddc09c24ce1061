//! Uniting a backup with what is here. Every choice between two copies is made the same way on every
//! device, so merging gives one result in any order, and a second merge finds nothing new. Settings belong to the device.

mod games;
mod photos;
mod records;

use rusqlite::types::Value;
use rusqlite::{Connection, Params, params_from_iter};

use super::{Store, rows, run, traces};
use crate::error::Result;

/// Runs `write` on one database with each row that `read` gives in another. Returns how many rows that changed.
pub(super) fn copy_rows(
    from: &Connection,
    read: &str,
    values: impl Params,
    to: &Connection,
    write: &str,
) -> rusqlite::Result<usize> {
    let columns = from.prepare_cached(read)?.column_count();
    let read_row = |row: &rusqlite::Row| (0..columns).map(|column| row.get(column)).collect();
    let found: Vec<Vec<Value>> = rows(from, read, values, read_row)?;
    let mut changed = 0;
    for row in found {
        changed += run(to, write, params_from_iter(row))?;
    }
    Ok(changed)
}

/// Adds the rows of a table that are not here yet.
pub(super) fn unite(backup: &Connection, db: &Connection, table: &str, columns: &str) -> rusqlite::Result<usize> {
    let blanks = vec!["?"; columns.split(',').count()].join(", ");
    let write = format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({blanks})");
    copy_rows(backup, &format!("SELECT {columns} FROM {table}"), [], db, &write)
}

/// Of two words on one subject, the later stands.
fn merge_fates(backup: &Connection, db: &Connection) -> rusqlite::Result<()> {
    let write = "INSERT INTO fates (subject, version, lineage, fate, stamp) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET fate = excluded.fate, stamp = excluded.stamp WHERE (excluded.stamp, excluded.fate) > (stamp, fate)";
    copy_rows(backup, "SELECT subject, version, lineage, fate, stamp FROM fates", [], db, write)?;
    Ok(())
}

impl Store {
    /// Merges in one transaction. `before_changing` is called just before the commit, and only if the backup has something new.
    pub fn merge(&mut self, backup: &Self, before_changing: impl FnOnce() -> Result<()>) -> Result<()> {
        let backup = &backup.db;
        self.clock.pass(backup)?;
        self.wants_snapshot.set(true);
        self.rearrange(|db| {
            // The games go first, while the records and the traces still tell only of this device.
            traces::leave(db, "true")?;
            merge_fates(backup, db)?;
            let mut news = games::merge_games(backup, db)?;
            traces::take_in(backup, db)?;
            traces::catch_up(db)?;
            news += records::merge_records(backup, db)?;
            news += photos::merge_photos(backup, db)?;
            news += unite(backup, db, "solved_categories", "kind, category")?;
            news += unite(backup, db, "solved_dailies", "day, kind")?;
            news += unite(backup, db, "solved_pictures", "picture")?;
            if news > 0 {
                before_changing()?;
            }
            Ok(())
        })
    }
}
