//! Uniting a backup with what is here. Everything has an identity that travels, so a second merge finds nothing new.

mod games;

use rusqlite::types::Value;
use rusqlite::{Connection, Params, params_from_iter};

use super::records::GIVE_WAY;
use super::{Store, rows, run, traces, value};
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
fn unite(backup: &Connection, db: &Connection, table: &str, columns: &str) -> rusqlite::Result<usize> {
    let blanks = vec!["?"; columns.split(',').count()].join(", ");
    let write = format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({blanks})");
    copy_rows(backup, &format!("SELECT {columns} FROM {table}"), [], db, &write)
}

/// A photo that is here keeps its name and crop, unless it was deleted or lost them with a damaged database.
fn merge_photos(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    let columns = super::photos::COLUMNS;
    let read = format!("SELECT {columns} FROM photos WHERE NOT deleted ORDER BY rowid");
    let write = format!(
        "INSERT INTO photos ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET deleted = 0, name = excluded.name, turns = excluded.turns, crop_x = excluded.crop_x,
            crop_y = excluded.crop_y, crop_width = excluded.crop_width, crop_height = excluded.crop_height
         WHERE deleted OR (name = '' AND excluded.name != '')"
    );
    copy_rows(backup, &read, [], db, &write)
}

/// Returns how many records are new.
fn merge_records(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    copy_rows(backup, "SELECT game, outcome FROM records WHERE game IS NOT NULL", [], db, GIVE_WAY)?;
    let last_own: i64 = value(db, "SELECT coalesce(max(id), 0) FROM records", [])?;
    let columns = "uid, game, kind, category, origin, board, day, outcome, can_retry, is_second_try, figures, moves, elapsed_ms, assisted, par, par_proven, finished_at";
    unite(backup, db, "records", columns)?;

    let read = "SELECT uid, picture, deal, replays.moves, times, ? FROM replays JOIN records ON id = record";
    let write = "INSERT INTO replays (record, picture, deal, moves, times)
        SELECT id, ?2, ?3, ?4, ?5 FROM records WHERE uid = ?1 AND id > ?6";
    copy_rows(backup, read, [last_own], db, write)?;

    // A game that the backup counts as unfinished may be in play here.
    run(
        db,
        "DELETE FROM records WHERE outcome = 'unfinished' AND game IN (SELECT uid FROM games WHERE state = 'seated')",
        [],
    )?;
    Ok(value::<u32>(db, "SELECT count(*) FROM records WHERE id > ?", [last_own])? as usize)
}

impl Store {
    /// Merges in one transaction. `before_changing` is called first, and only if the backup has something new.
    pub fn merge(&mut self, backup: &Self, before_changing: impl FnOnce() -> Result<()>) -> Result<()> {
        let backup = &backup.db;
        self.rearrange(|db| {
            // The games go first, while the records and the traces still tell only of this device.
            traces::leave(db, "true")?;
            let mut news = games::merge_games(backup, db)?;
            traces::take_in(backup, db)?;
            traces::catch_up(db)?;
            news += merge_records(backup, db)?;
            news += merge_photos(backup, db)?;
            news += unite(backup, db, "solved_categories", "kind, category")?;
            news += unite(backup, db, "solved_dailies", "day, kind")?;
            news += unite(backup, db, "solved_pictures", "picture")?;
            news += unite(backup, db, "settings", "key, value")?;
            if news > 0 {
                before_changing()?;
            }
            Ok(())
        })
    }
}
