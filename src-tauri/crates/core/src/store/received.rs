//! Games that came from a friend, and what came with them.

use quintet_games::{Origin, Outcome, StoredMove, Timeline};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::Json;
use super::games::{insert_game, read_game, refresh};
use super::states::put_away;
use super::versions::{Fate, note_fate_of_game};
use super::{Dealt, GameId, Seat, ShelfEntry, Store, StoredGame, find_row, run, shelf};
use crate::error::{Fault, Result};

/// How the sender's game ended, as its replay shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SendersResult {
    pub outcome: Outcome,
    pub moves: u32,
    /// None for a game from before moves had times.
    pub elapsed_ms: Option<u32>,
    pub assisted: bool,
}

/// What the sender put with a puzzle.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Letter {
    pub to: String,
    pub from: String,
    /// To be shown on winning.
    pub message: String,
    /// The whole picture is not to be shown until the puzzle is solved.
    pub hides_picture: bool,
    pub result: Option<SendersResult>,
    /// It is a board in another program's format, and no friend sent it.
    pub is_board_file: bool,
}

/// A puzzle that has just been opened.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Arrival {
    pub entry: ShelfEntry,
    pub letter: Letter,
    /// Where it is in progress, if it had been opened before.
    pub seat: Option<Seat>,
}

pub(super) fn letter_of(db: &Connection, id: GameId) -> rusqlite::Result<Option<Letter>> {
    let found = find_row(db, "SELECT letter FROM received WHERE game = ?", [id], |row| row.get(0))?;
    Ok(found.map(|Json(letter)| letter))
}

impl Store {
    /// Adds a game to the shelf, unless the one with this `uid` is here and unfinished. It displaces no other.
    pub fn shelve_received(
        &mut self,
        uid: &str,
        dealt: &Dealt,
        letter: &Letter,
        senders_moves: &[StoredMove],
        progress: &Timeline,
    ) -> Result<Arrival> {
        self.rearrange(|db| {
            let known = "SELECT id, state = 'seated' FROM games WHERE uid = ? AND NOT is_over AND state IN ('seated', 'shelved', 'deleted')";
            let (id, is_seated) = match find_row(db, known, [uid], |row| row.try_into())? {
                Some(known) => known,
                None => {
                    let id = insert_game(db, dealt, progress)?;
                    let carry_on = "UPDATE games SET played = ?1, moves_made = ?1, elapsed_ms = ?2, spent_ms = ?2 WHERE id = ?3";
                    run(db, carry_on, (progress.played, progress.elapsed_ms, id))?;
                    refresh(db, id)?;
                    let insert = "INSERT INTO received (game, letter, moves) VALUES (?, ?, ?)";
                    run(db, insert, (id, Json(letter), Json(senders_moves)))?;
                    (id, false)
                }
            };
            run(db, "UPDATE games SET uid = ? WHERE id = ?", (uid, id))?;
            if !is_seated {
                put_away(db, id)?;
                note_fate_of_game(db, id, Fate::Kept)?;
            }
            let seat = is_seated.then(|| dealt.suiting_seat());
            Ok(Arrival { entry: shelf::entry_of(db, id)?, letter: letter.clone(), seat })
        })
    }

    /// The sender's game, with all its moves still to be played. To have seen it is help with one's own.
    pub fn reveal_senders_game(&self, id: GameId) -> Result<StoredGame> {
        let found = find_row(&self.db, "SELECT moves FROM received WHERE game = ?", [id], |row| row.get(0))?;
        let Json::<Vec<StoredMove>>(moves) = found.ok_or(Fault::NoGame)?;
        if moves.is_empty() {
            return Err(Fault::NoGame.into());
        }
        let own = read_game(&self.db, id)?;
        run(&self.db, "UPDATE games SET spoiled = 1, assisted = 1 WHERE id = ? AND NOT is_over", [id])?;
        Ok(StoredGame {
            origin: Origin::Replay,
            timeline: Timeline { moves, is_watched: true, ..Timeline::default() },
            ..own
        })
    }
}
