//! Merging the records. A game has one, so of two the same one must stand on every device.

use rusqlite::Connection;

use super::{copy_rows, unite};
use crate::store::games::RECORD_UID;
use crate::store::records::drop_old_replays;
use crate::store::{run, value};

const COLUMNS: &str = "uid, game, kind, category, origin, board, day, outcome, can_retry, is_second_try, figures,
    moves, elapsed_ms, assisted, par, par_proven, finished_at, stamp, picture, deal, letter";

/// The lower stands: an ending before a game that was left, a solved exercise before a failed one, then the first ending
/// or the last leaving.
const RANK: &str = "outcome = 'unfinished', can_retry, iif(outcome = 'unfinished', -stamp, stamp), outcome, elapsed_ms";

/// Returns how many records are new.
pub(super) fn merge_records(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    let give_way = format!("DELETE FROM records WHERE game = ? AND (?, ?, ?, ?, ?) < ({RANK})");
    copy_rows(backup, &format!("SELECT game, {RANK} FROM records WHERE game IS NOT NULL"), [], db, &give_way)?;
    let last_own: i64 = value(db, "SELECT coalesce(max(id), 0) FROM records", [])?;
    unite(backup, db, "records", COLUMNS)?;

    let read = "SELECT uid, stamp, replays.picture, replays.deal, replays.moves, times FROM replays JOIN records ON id = record";
    let write = "INSERT OR IGNORE INTO replays (record, picture, deal, moves, times)
        SELECT id, ?3, ?4, ?5, ?6 FROM records WHERE uid = ?1 AND stamp = ?2";
    copy_rows(backup, read, [], db, write)?;
    drop_old_replays(db)?;

    let taken_up_again = format!(
        "DELETE FROM records WHERE id IN (SELECT records.id FROM games JOIN records ON records.game = {RECORD_UID}
            WHERE outcome = 'unfinished' AND games.stamp > records.stamp)"
    );
    run(db, &taken_up_again, [])?;
    Ok(value::<u32>(db, "SELECT count(*) FROM records WHERE id > ?", [last_own])? as usize)
}
