//! Games that came from a friend, and what came with them.

use quintet_games::{Kind, Outcome, StoredMove, Timeline};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::Json;
use super::games::{insert_game, read_game};
use super::{Dealt, GameId, ShelfEntry, Store, StoredGame, find_row, run, shelf};
use crate::error::{Fault, Result};

/// In SQL, whether a row of `games` came from a friend. Such a game is kept like one that has moves.
pub(super) const IS_RECEIVED: &str = "games.id IN (SELECT game FROM received)";

/// How the sender's game ended, as its replay shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SendersResult {
    pub outcome: Outcome,
    pub moves: u32,
    /// None for a game from before moves had times.
    pub elapsed_ms: Option<u32>,
    pub assisted: bool,
}

/// What the sender put with a puzzle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Letter {
    /// To be shown on winning.
    pub message: String,
    /// The whole picture is not to be shown until the puzzle is solved.
    pub hides_picture: bool,
    pub result: Option<SendersResult>,
}

/// A puzzle that has just been opened.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Arrival {
    pub entry: ShelfEntry,
    pub letter: Letter,
    /// It had been opened before, and is the game in progress.
    pub is_seated: bool,
    /// It came from another minesweeper's file, and not from a friend.
    pub is_board_file: bool,
}

pub(super) fn letter_of(db: &Connection, id: GameId) -> rusqlite::Result<Option<Letter>> {
    let found = find_row(db, "SELECT letter FROM received WHERE game = ?", [id], |row| row.get(0))?;
    Ok(found.map(|Json(letter)| letter))
}

impl Store {
    /// Adds a game to the shelf, unless the one with this `uid` is here and unfinished. It displaces no other.
    pub(crate) fn shelve_received(
        &mut self,
        kind: Kind,
        uid: &str,
        dealt: &Dealt,
        letter: &Letter,
        senders_moves: &[StoredMove],
    ) -> Result<Arrival> {
        self.rearrange(|db| {
            let known = "SELECT id, state = 'seated' FROM games WHERE uid = ? AND NOT is_over AND state IN ('seated', 'shelved')";
            let (id, is_seated) = match find_row(db, known, [uid], |row| row.try_into())? {
                Some(known) => known,
                None => {
                    let id = insert_game(db, kind, None, dealt, &Timeline::default())?;
                    let insert = "INSERT INTO received (game, letter, moves) VALUES (?, ?, ?)";
                    run(db, insert, (id, Json(letter), Json(senders_moves)))?;
                    (id, false)
                }
            };
            run(db, "UPDATE games SET uid = ?, deleted = 0 WHERE id = ?", (uid, id))?;
            if !is_seated {
                shelf::put_away(db, id)?;
            }
            Ok(Arrival { entry: shelf::entry_of(db, id)?, letter: letter.clone(), is_seated, is_board_file: false })
        })
    }

    /// The sender's game, with all its moves still to be played. To have seen it is help with one's own.
    pub(crate) fn reveal_senders_game(&self, id: GameId) -> Result<StoredGame> {
        let found = find_row(&self.db, "SELECT moves FROM received WHERE game = ?", [id], |row| row.get(0))?;
        let Json::<Vec<StoredMove>>(moves) = found.ok_or(Fault::NoGame)?;
        if moves.is_empty() {
            return Err(Fault::NoGame.into());
        }
        let own = read_game(&self.db, id)?;
        run(&self.db, "UPDATE games SET spoiled = 1 WHERE id = ? AND NOT is_over", [id])?;
        Ok(StoredGame { timeline: Timeline { moves, ..Timeline::default() }, ..own })
    }
}
