//! Merging the games of a backup.
//!
//! A game can be on both sides. If one copy continues the other, the further one stands. If they have parted ways, both
//! are kept, and share their one record.

use quintet_games::Kind;
use rusqlite::{Connection, Row};

use super::copy_rows;
use crate::store::columns::Name;
use crate::store::games::{read_moves, write_moves};
use crate::store::states::{occupants, take_seat};
use crate::store::{GameId, NOW_MS, Seat, Slot, is_bad_value, rows, run, traces, value};

/// A game of the backup's.
struct Incoming {
    id: GameId,
    uid: String,
    seat: Option<Seat>,
    is_over: bool,
    moves_made: i64,
    spent_ms: i64,
    board: Option<String>,
}

fn incoming(row: &Row) -> rusqlite::Result<Incoming> {
    let Name::<Kind>(kind) = row.get("kind")?;
    let board: Option<String> = row.get("board")?;
    let slot: Option<String> = row.get("slot")?;
    let day: Option<u32> = row.get("day")?;
    let slot = slot.zip(day).and_then(|(slot, day)| Slot::from_columns(&slot, day));
    Ok(Incoming {
        id: row.get("id")?,
        uid: row.get("uid")?,
        seat: slot.map(|slot| Seat { kind, slot }),
        is_over: row.get("is_over")?,
        moves_made: row.get("moves_made")?,
        spent_ms: row.get("spent_ms")?,
        board: board.filter(|_| kind.has_secrets()),
    })
}

/// Returns how many games were added or moved on.
pub(super) fn merge_games(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    let sql = "SELECT id, uid, games.kind, slot, seats.day, is_over, moves_made, spent_ms, board
        FROM games LEFT JOIN seats ON seats.game = id
        WHERE uid IS NOT NULL AND state IN ('seated', 'shelved', 'damaged') ORDER BY id";
    let mut news = 0;
    for game in rows(backup, sql, [], incoming)? {
        match merge_game(backup, db, &game) {
            Ok(is_news) => news += usize::from(is_news),
            Err(error) if is_bad_value(&error) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(news)
}

/// The moves of a game, without their times.
fn moves_of(db: &Connection, id: GameId) -> rusqlite::Result<Vec<String>> {
    rows(db, "SELECT move FROM moves WHERE game = ? ORDER BY number", [id], |row| row.get(0))
}

/// Says whether it changed anything. The twins of a game are its copies on this device.
fn merge_game(backup: &Connection, db: &Connection, game: &Incoming) -> rusqlite::Result<bool> {
    let theirs = moves_of(backup, game.id)?;
    let sql = "SELECT id, moves_made, spent_ms FROM games WHERE uid = ?";
    let twins: Vec<(GameId, i64, i64)> = rows(db, sql, [&game.uid], |row| row.try_into())?;
    let mut behind = None;
    for &(twin, moves_made, spent_ms) in &twins {
        let ours = moves_of(db, twin)?;
        // A game that was taken back and begun again here has fewer moves, but more play, and is not behind.
        let has_less_play = (moves_made, spent_ms) < (game.moves_made, game.spent_ms);
        let is_behind = has_less_play && theirs.starts_with(&ours);
        if is_behind {
            behind = Some(twin);
        } else if ours.starts_with(&theirs) {
            return undelete(db, twin);
        }
    }
    if let Some(twin) = behind {
        copy_progress(backup, game.id, db, twin)?;
        undelete(db, twin)?;
        run(db, "UPDATE games SET state = 'spare' WHERE id = ? AND state = 'shelved' AND is_over", [twin])?;
        return Ok(true);
    }
    if has_ended_here(db, game)? {
        return Ok(false);
    }
    add(backup, db, game)
}

/// Says whether the game had been deleted.
fn undelete(db: &Connection, id: GameId) -> rusqlite::Result<bool> {
    let sql = "UPDATE games SET state = 'shelved' WHERE id = ? AND state = 'deleted'";
    Ok(run(db, sql, [id])? > 0)
}

/// Whether this device played the game at least as far as the backup has, and to an ending.
fn has_ended_here(db: &Connection, game: &Incoming) -> rusqlite::Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM records JOIN traces ON traces.uid = records.game
        WHERE records.game = ? AND outcome != 'unfinished' AND moves_made >= ?)";
    value(db, sql, (&game.uid, game.moves_made))
}

/// Adds a game: on its own seat if nothing is being played there, and otherwise on the shelf.
fn add(backup: &Connection, db: &Connection, game: &Incoming) -> rusqlite::Result<bool> {
    let free_seat = match game.seat {
        Some(seat) if is_free(db, seat)? => Some(seat),
        _ => None,
    };
    // Its record is all there is to keep.
    if game.is_over && free_seat.is_none() {
        return Ok(false);
    }
    // Asked before the game is copied, or it would find itself.
    let board_played_twice = match &game.board {
        Some(board) if is_being_played(db, board)? => Some(board),
        _ => None,
    };
    let Some(id) = copy_game(backup, game.id, db)? else { return Ok(false) };
    if let Some(board) = board_played_twice {
        traces::spoil(db, board)?;
    }
    if let Some(seat) = free_seat {
        take_seat(db, seat, id)?;
    }
    Ok(true)
}

fn is_free(db: &Connection, seat: Seat) -> rusqlite::Result<bool> {
    Ok(occupants(db, seat)?.is_none_or(|occupant| !occupant.is_touched))
}

fn is_being_played(db: &Connection, board: &str) -> rusqlite::Result<bool> {
    value(db, "SELECT EXISTS (SELECT 1 FROM games WHERE board = ? AND moves_made > 0)", [board])
}

/// Copies a game to the shelf, and gives its id there. None if its row cannot be read.
fn copy_game(backup: &Connection, from: GameId, db: &Connection) -> rusqlite::Result<Option<GameId>> {
    let read = format!(
        "SELECT uid, kind, origin, category, day, picture, board, iif(state = 'damaged', state, 'shelved'),
        iif(state = 'seated', {NOW_MS}, left_at) FROM games WHERE id = ?"
    );
    let write = "INSERT INTO games (uid, kind, origin, category, day, picture, board, state, left_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    if copy_rows(backup, &read, [from], db, write)? == 0 {
        return Ok(None);
    }
    let id: GameId = value(db, "SELECT last_insert_rowid()", [])?;
    let read = "SELECT ?, deal FROM deals WHERE game = ?";
    copy_rows(backup, read, (id, from), db, "INSERT INTO deals (game, deal) VALUES (?, ?)")?;
    let read = "SELECT ?, letter, moves FROM received WHERE game = ?";
    copy_rows(backup, read, (id, from), db, "INSERT INTO received (game, letter, moves) VALUES (?, ?, ?)")?;
    copy_progress(backup, from, db, id)?;
    Ok(Some(id))
}

/// Copies the moves, the clock and all else that changes in play.
fn copy_progress(backup: &Connection, from: GameId, db: &Connection, to: GameId) -> rusqlite::Result<()> {
    write_moves(db, to, 1, &read_moves(backup, from)?)?;
    let read =
        "SELECT played, elapsed_ms, assisted, spoiled, par, par_proven, is_over, move_count, moves_made, spent_ms, completion, ?
        FROM games WHERE id = ?";
    let write =
        "UPDATE games SET played = ?, elapsed_ms = ?, assisted = ?, spoiled = spoiled OR ?, par = ?, par_proven = ?,
        is_over = ?, move_count = ?, moves_made = ?, spent_ms = ?, completion = ? WHERE id = ?";
    copy_rows(backup, read, (to, from), db, write)?;
    run(db, "DELETE FROM restarts WHERE game = ?", [to])?;
    let read = "SELECT ?, restart FROM restarts WHERE game = ?";
    copy_rows(backup, read, (to, from), db, "INSERT INTO restarts (game, restart) VALUES (?, ?)")?;
    Ok(())
}
