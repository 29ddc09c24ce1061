//! What becomes of a game's moves once it has been restarted and played anew.

use quintet_games::{Kind, Restart};
use rusqlite::Connection;

use super::columns::{Json, Name};
use super::games::{refresh, write_moves};
use super::{GameId, find_row, records, run, traces, value};

/// Puts the attempt that a restart took back on the shelf, if there is one and it was unfinished.
///
/// It keeps the game's uid, because other devices know it by that. The new attempt gets another, and they share one record.
pub(super) fn shelve_restarted(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let sql = "SELECT restart, kind, board FROM restarts JOIN games ON id = game WHERE id = ? AND uid NOT NULL";
    let found: Option<(Json<Restart>, Name<Kind>, Option<String>)> = find_row(db, sql, [id], |row| row.try_into())?;
    let Some((Json(restart), Name(kind), board)) = found else { return Ok(()) };
    // An exercise is meant to be tried again and again.
    if records::scoring_of(db, id)?.is_none_or(|scoring| scoring.is_exercise) {
        return Ok(());
    }

    let same =
        "uid, first_uid, kind, origin, day, picture, lineage, sitting, moves_made, spent_ms, spoiled, par, par_proven";
    let copy = format!(
        "INSERT INTO games ({same}, state, left_at, stamp, played, elapsed_ms, assisted)
        SELECT {same}, 'shelved', now_ms(), next_stamp(), ?, ?, ? FROM games WHERE id = ? RETURNING id"
    );
    let shelved: GameId = value(db, &copy, (restart.played, restart.elapsed_ms, restart.assisted, id))?;
    run(db, "INSERT INTO deals (game, deal) SELECT ?, deal FROM deals WHERE game = ?", (shelved, id))?;
    run(
        db,
        "INSERT INTO received (game, letter, moves) SELECT ?, letter, moves FROM received WHERE game = ?",
        (shelved, id),
    )?;
    write_moves(db, shelved, 1, &restart.moves)?;
    if refresh(db, shelved)?.is_none_or(|status| status.outcome.is_some() || status.moves == 0) {
        run(db, "DELETE FROM games WHERE id = ?", [shelved])?;
        return Ok(());
    }

    let begin_anew = "UPDATE games SET first_uid = coalesce(first_uid, uid), uid = lower(hex(randomblob(16))), lineage = '{}' WHERE id = ?";
    run(db, begin_anew, [id])?;
    match board {
        Some(board) if kind.has_secrets() => traces::spoil(db, &board),
        _ => Ok(()),
    }
}
