//! How far each game has been played on this device, kept after the game itself has gone.
//!
//! A backup can bring back a game as it stood earlier, but the player still knows what came after. So the game is
//! charged the time that was spent on it since, and is assisted if there was help or if secrets were uncovered.

use quintet_games::Kind;
use rusqlite::Connection;

use super::columns::Name;
use super::merge::copy_rows;
use super::{run, value};

/// A copy that was spoiled only by being out of date passes that on to no other, until it is played.
const OF_GAMES: &str = "SELECT uid, board, moves_made, spent_ms, assisted FROM games WHERE uid IS NOT NULL";

/// Adds the traces that `source` gives. Of two of one game, the furthest stands.
fn insert(source: &str) -> String {
    format!(
        "INSERT INTO traces (uid, board, moves_made, spent_ms, assisted) {source}
         ON CONFLICT DO UPDATE SET moves_made = max(moves_made, excluded.moves_made),
            spent_ms = max(spent_ms, excluded.spent_ms), assisted = assisted OR excluded.assisted"
    )
}

/// Leaves traces of the games that meet an SQL condition.
pub(super) fn leave(db: &Connection, condition: &str) -> rusqlite::Result<()> {
    run(db, &insert(&format!("{OF_GAMES} AND {condition}")), [])?;
    Ok(())
}

/// Gives one database the traces of another, and of the games that it holds.
pub(super) fn take_in(from: &Connection, to: &Connection) -> rusqlite::Result<()> {
    let all = format!("SELECT uid, board, moves_made, spent_ms, assisted FROM traces UNION ALL {OF_GAMES}");
    copy_rows(from, &all, [], to, &insert("VALUES (?, ?, ?, ?, ?)"))?;
    Ok(())
}

/// Brings every unfinished game level with its trace.
pub(super) fn catch_up(db: &Connection) -> rusqlite::Result<()> {
    let level = "UPDATE games SET
            elapsed_ms = min(elapsed_ms + max(0, trace.spent_ms - games.spent_ms), 0xFFFFFFFF),
            spent_ms = max(games.spent_ms, trace.spent_ms),
            moves_made = max(games.moves_made, trace.moves_made),
            spoiled = spoiled OR (trace.assisted AND NOT games.assisted) OR (?2 AND trace.moves_made > games.moves_made)
        FROM traces AS trace WHERE trace.uid = games.uid AND kind = ?1 AND NOT is_over";
    for &kind in Kind::ALL {
        run(db, level, (Name(kind), kind.has_secrets()))?;
    }
    Ok(())
}

/// Whether any game has been played on the board with this digest.
pub(super) fn has_seen(db: &Connection, board: &str) -> rusqlite::Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE board = ?1 AND moves_made > 0)
        OR EXISTS (SELECT 1 FROM traces WHERE board = ?1) OR EXISTS (SELECT 1 FROM records WHERE board = ?1)";
    value(db, sql, [board])
}

/// Marks the unfinished games on a board that is being played twice, each of which uncovers the other's secrets.
pub(super) fn spoil(db: &Connection, board: &str) -> rusqlite::Result<()> {
    run(db, "UPDATE games SET spoiled = 1, assisted = 1 WHERE board = ? AND NOT is_over", [board])?;
    Ok(())
}
