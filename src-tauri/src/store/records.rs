//! The record of each game, and replays of the recent ones.
//!
//! A game has at most one record, of its first ending. An exercise is meant to be tried again, so there a win replaces
//! a failure. A race, or a game that can be lost, has the record 'unfinished' while it is left.

use quintet_games::{Attempt, Figures, Kind, Outcome, StoredMove, Table, Timeline};
use rusqlite::{Connection, Row, named_params};

use super::columns::{Json, Name};
use super::{GameId, Store, StoredGame, find_row, progress, rows, run, value};
use crate::error::{Fault, Result};

const REPLAYS_KEPT: u32 = 200;
/// Larger than any deal but a huge Mines board's.
const MOST_REPLAY_BYTES: u32 = 64 * 1024;

/// Deletes the record of the game with the uid `?1`, if an ending with the outcome `?2` takes its place.
pub(super) const GIVE_WAY: &str = "DELETE FROM records WHERE game = ?1 AND ?2 != 'unfinished' AND (outcome = 'unfinished' OR (can_retry AND ?2 = 'won'))";

/// Called when a new move has ended a game, whose row is up to date.
pub(super) fn record_ending(db: &Connection, id: GameId, table: &dyn Table, outcome: Outcome) -> rusqlite::Result<()> {
    if outcome == Outcome::Won {
        progress::mark_solved(db, id)?;
    }
    // A game that the computer ends with its opening has had no move to give it an identity.
    let identify = "UPDATE games SET uid = coalesce(uid, lower(hex(randomblob(16)))) WHERE id = ? RETURNING uid";
    let uid: String = value(db, identify, [id])?;
    let has_failed: bool = value(db, "SELECT EXISTS (SELECT 1 FROM records WHERE game = ? AND can_retry)", [&uid])?;
    run(db, GIVE_WAY, (uid, Name(outcome)))?;
    let insert = "INSERT OR IGNORE INTO records
            (uid, game, kind, category, day, outcome, can_retry, figures, moves, elapsed_ms, assisted, par, par_proven, finished_at)
        SELECT uid, uid, kind, :category, day, :outcome, :can_retry, :figures, move_count, elapsed_ms, assisted, par, par_proven, unixepoch()
        FROM games WHERE id = :id";
    let category = table.typed_category();
    let figures = if has_failed { Some(Figures::SecondTry) } else { table.figures() };
    let values = named_params! {
        ":category": Json(&category),
        ":outcome": Name(outcome),
        ":can_retry": category.is_exercise() && outcome != Outcome::Won,
        ":figures": figures.map(Json),
        ":id": id,
    };
    let is_first_ending = run(db, insert, values)? > 0;
    // Endless drills would push out every other replay.
    if is_first_ending && category.is_listed() {
        keep_replay(db, db.last_insert_rowid(), id)?;
    }
    Ok(())
}

/// Adds a replay, in place of the oldest if there are enough.
fn keep_replay(db: &Connection, record: i64, id: GameId) -> rusqlite::Result<()> {
    let insert = "INSERT INTO replays (record, picture, deal, moves, times)
        SELECT :record, picture, deal,
            (SELECT json_group_array(move ORDER BY number) FROM moves WHERE game = :id),
            (SELECT json_group_array(at_ms ORDER BY number) FROM moves WHERE game = :id)
        FROM games JOIN deals ON deals.game = id WHERE id = :id AND octet_length(deal) <= :most_bytes";
    if run(db, insert, named_params! {":record": record, ":id": id, ":most_bytes": MOST_REPLAY_BYTES})? == 0 {
        return Ok(());
    }
    let drop_oldest = "DELETE FROM replays WHERE (SELECT count(*) FROM replays) > ?1 AND record = (
        SELECT record FROM replays CROSS JOIN records ON records.id = record WHERE record != ?2 ORDER BY finished_at, record LIMIT 1)";
    run(db, drop_oldest, (REPLAYS_KEPT, record))?;
    Ok(())
}

/// Gives the record 'unfinished' to the games that have been left, and takes it from those that have been resumed.
pub(super) fn count_unfinished(db: &Connection) -> rusqlite::Result<()> {
    let left = "INSERT OR IGNORE INTO records (uid, game, kind, category, day, outcome, moves, elapsed_ms, assisted, finished_at)
        SELECT uid, uid, kind, category, day, 'unfinished', move_count, elapsed_ms, assisted OR spoiled, left_at / 1000
        FROM games WHERE state = 'shelved' AND kind = ? AND moves_made > 0 AND (? OR category ->> 'type' = 'race')";
    let resumed = "DELETE FROM records WHERE outcome = 'unfinished'
        AND game IN (SELECT uid FROM games WHERE state = 'seated' AND kind = ?)";
    for &kind in Kind::ALL.iter().filter(|kind| kind.can_be_lost() || **kind == Kind::Slide) {
        run(db, left, (Name(kind), kind.can_be_lost()))?;
        run(db, resumed, [Name(kind)])?;
    }
    Ok(())
}

/// Pairs the moves of a replay with their times, of which an old replay has none.
fn with_times(moves: Vec<String>, times: Vec<Option<u32>>) -> Vec<StoredMove> {
    let times = times.into_iter().chain(std::iter::repeat(None));
    moves.into_iter().zip(times).map(|(json, at_ms)| StoredMove { json, at_ms }).collect()
}

impl Store {
    /// The games of a kind that have ended, oldest first.
    pub(crate) fn attempts(&self, kind: Kind) -> Result<Vec<Attempt>> {
        let sql = "SELECT category, outcome, NOT assisted AND figures IS NOT ? FROM records
            WHERE kind = ? AND outcome != 'unfinished' ORDER BY finished_at, id";
        Ok(rows(&self.db, sql, (Json(Figures::SecondTry), Name(kind)), |row| {
            let (Json(category), Name(outcome), is_clean) = row.try_into()?;
            Ok(Attempt { category, outcome, is_clean })
        })?)
    }

    /// A recorded game, with all its moves still to be played.
    pub(crate) fn replay(&self, kind: Kind, record: u32) -> Result<StoredGame> {
        let sql = "SELECT day, assisted, deal, replays.moves, times FROM replays JOIN records ON id = record WHERE id = ? AND kind = ?";
        let read = |row: &Row| {
            let (day, assisted, deal, Json(moves), Json(times)) = row.try_into()?;
            let timeline = Timeline { moves: with_times(moves, times), assisted, ..Timeline::default() };
            Ok(StoredGame { kind, day, par: None, letter: None, deal, timeline })
        };
        let found = find_row(&self.db, sql, (record, Name(kind)), read)?;
        Ok(found.ok_or(Fault::NoGame)?)
    }
}
