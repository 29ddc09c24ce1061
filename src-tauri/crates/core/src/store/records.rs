//! The record of each game, and replays of the recent ones.
//!
//! A game has at most one record, of its first ending. An exercise is meant to be tried again, so there a win replaces
//! a failure. A game that counts when it is left has the record 'unfinished' meanwhile.

use parking_lot::MutexGuard;
use quintet_games::{Artwork, Kind, Origin, Outcome, Record, Scoring, StoredMove, Table, Timeline};
use rusqlite::{Connection, Row, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::games::RECORD_UID;
use super::{GameId, SharedStore, Store, StoredGame, digest, find_row, progress, rows, run, value};
use crate::error::{Fault, Result};

/// The store is locked for this many records at a time, so that a move never waits for more.
const BATCH: u32 = 500;
const REPLAYS_KEPT: u32 = 200;
/// Larger than any deal but that of a huge board.
const MOST_REPLAY_BYTES: u32 = 64 * 1024;

/// Deletes the record of the game with the uid `?1`, if an ending with the outcome `?2` takes its place.
const GIVE_WAY: &str = "DELETE FROM records WHERE game = ?1 AND (outcome = 'unfinished' OR (can_retry AND ?2 = 'won'))";

/// How a game's board first ended, which is what the records count.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FirstEnding {
    /// Of the record.
    pub id: u32,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
}

/// None for a game that is too damaged to say.
pub(super) fn scoring_of(db: &Connection, id: GameId) -> rusqlite::Result<Option<Scoring>> {
    let read = |row: &Row| {
        let (Name::<Kind>(kind), category, Name(origin)): (_, String, _) = row.try_into()?;
        Ok(kind.scoring(&category, origin))
    };
    Ok(find_row(db, "SELECT kind, category, origin FROM games WHERE id = ?", [id], read)?.flatten())
}

/// Called when a new move has ended a game, whose row is up to date.
pub(super) fn record_ending(db: &Connection, id: GameId, table: &dyn Table, outcome: Outcome) -> rusqlite::Result<()> {
    let Some(scoring) = scoring_of(db, id)? else { return Ok(()) };
    if outcome == Outcome::Won {
        progress::mark_solved(db, id)?;
    }
    // A game that the computer ends with its opening has had no move to give it an identity.
    let identify = "UPDATE games SET uid = coalesce(uid, lower(hex(randomblob(16)))) WHERE id = ? RETURNING coalesce(first_uid, uid)";
    let uid: String = value(db, identify, [id])?;
    let has_failed: bool = value(db, "SELECT EXISTS (SELECT 1 FROM records WHERE game = ? AND can_retry)", [&uid])?;
    run(db, GIVE_WAY, (&uid, Name(outcome)))?;
    let insert = "INSERT OR IGNORE INTO records (uid, game, kind, category, origin, board, day,
            outcome, can_retry, is_second_try, figures, moves, elapsed_ms, assisted, par, par_proven, finished_at, stamp, picture, deal, letter)
        SELECT :uid, :uid, kind, category, origin, board, day,
            :outcome, :can_retry, :is_second_try, :figures, move_count, elapsed_ms, assisted, par, par_proven, now_ms() / 1000, next_stamp(),
            picture, iif(picture IS NULL, NULL, (SELECT deal FROM deals WHERE game = id)),
            (SELECT letter FROM received WHERE game = id AND picture NOT NULL)
        FROM games WHERE id = :id";
    let values = named_params! {
        ":uid": uid,
        ":outcome": Name(outcome),
        ":can_retry": scoring.is_exercise && outcome != Outcome::Won,
        ":is_second_try": has_failed,
        ":figures": table.figures().map(Json),
        ":id": id,
    };
    let is_first_ending = run(db, insert, values)? > 0;
    // Endless drills would push out every other replay.
    if is_first_ending && scoring.group.is_some() {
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
    run(db, insert, named_params! {":record": record, ":id": id, ":most_bytes": MOST_REPLAY_BYTES})?;
    drop_old_replays(db)
}

pub(super) fn drop_old_replays(db: &Connection) -> rusqlite::Result<()> {
    let sql = "DELETE FROM replays WHERE record IN (
        SELECT record FROM replays CROSS JOIN records ON id = record ORDER BY stamp DESC, uid LIMIT -1 OFFSET ?)";
    run(db, sql, [REPLAYS_KEPT])?;
    Ok(())
}

/// Gives the record 'unfinished' to a game that the player has left, if that counts in its category.
pub(super) fn count_as_left(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let insert = format!("INSERT OR IGNORE INTO records
            (uid, game, kind, category, origin, board, day, outcome, moves, elapsed_ms, assisted, finished_at, stamp)
        SELECT {RECORD_UID}, {RECORD_UID}, kind, category, origin, board, day, 'unfinished', move_count, elapsed_ms, assisted OR spoiled, left_at / 1000, stamp
        FROM games WHERE id = ? AND moves_made > 0");
    if scoring_of(db, id)?.is_some_and(|scoring| scoring.counts_when_left) {
        run(db, &insert, [id])?;
    }
    Ok(())
}

pub(super) fn count_as_resumed(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    run(
        db,
        &format!(
            "DELETE FROM records WHERE outcome = 'unfinished' AND game = (SELECT {RECORD_UID} FROM games WHERE id = ?)"
        ),
        [id],
    )?;
    Ok(())
}

impl Store {
    /// Removes the record that a game has just been given. One of an earlier ending stays.
    pub fn take_back_ending(&self, id: GameId) -> Result<()> {
        const AT_ONCE_SECONDS: u32 = 60;
        let sql = format!(
            "DELETE FROM records WHERE finished_at BETWEEN now_ms() / 1000 - {AT_ONCE_SECONDS} AND now_ms() / 1000
                AND (game, moves) = (SELECT {RECORD_UID}, move_count FROM games WHERE id = ?)"
        );
        run(&self.db, &sql, [id])?;
        Ok(())
    }
}

/// Finishes a migration: a record that has a replay learns which board it was played on.
pub(super) fn identify_stale_boards(db: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT id, kind, replays.deal FROM replays JOIN records ON id = record WHERE is_stale";
    for (id, Name::<Kind>(kind), deal) in rows(db, sql, [], |row| <(i64, _, String)>::try_from(row))? {
        let identity = kind.load(&deal, Timeline::default()).ok().and_then(|table| table.identity());
        run(db, "UPDATE records SET board = ? WHERE id = ?", (identity.map(digest), id))?;
        run(db, "UPDATE replays SET is_stale = 0 WHERE record = ?", [id])?;
    }
    Ok(())
}

/// A record and its uid, which breaks a tie in the same way on every device.
fn record(row: &Row) -> rusqlite::Result<(Record, String)> {
    let record = Record {
        id: row.get("id")?,
        outcome: row.get::<_, Option<Name<_>>>("ending")?.map(|Name(outcome)| outcome),
        moves: row.get("moves")?,
        par: row.get("par")?,
        elapsed_ms: row.get("elapsed_ms")?,
        finished_at: row.get("finished_at")?,
        stamp: row.get("stamp")?,
        has_replay: row.get("has_replay")?,
        thumbnail: row.get::<_, Json<Artwork>>("artwork").ok().map(|Json(artwork)| artwork.key()),
        figures: row.get::<_, Option<Json<_>>>("figures")?.map(|Json(figures)| figures),
        category: row.get("category")?,
        origin: row.get::<_, Name<_>>("origin")?.0,
        board: row.get("board")?,
        assisted: row.get("assisted")?,
        is_second_try: row.get("is_second_try")?,
    };
    Ok((record, row.get("uid")?))
}

/// All the records of a kind of game, oldest first.
pub fn records(store: &SharedStore, kind: Kind) -> Result<Vec<Record>> {
    let sql = "SELECT id, uid, stamp, nullif(outcome, 'unfinished') AS ending, id IN (SELECT record FROM replays) AS has_replay,
        moves, par, elapsed_ms, finished_at, figures, category, origin, board, assisted, is_second_try,
        iif(json_valid(deal), deal -> 'artwork', NULL) AS artwork
        FROM records WHERE kind = ? AND id > ? ORDER BY id LIMIT ?";
    let mut all = Vec::new();
    let mut last = i64::MIN;
    loop {
        let before = last;
        let locked = store.lock();
        // It moves on past the damaged ones too.
        let read = |row: &Row| {
            last = row.get(0)?;
            record(row)
        };
        all.extend(rows(&locked.db, sql, (Name(kind), before, BATCH), read)?);
        // A plain unlock would let this thread take the lock again ahead of one that is waiting.
        MutexGuard::unlock_fair(locked);
        if last == before {
            all.sort_by(|(one, its), (other, others)| (one.stamp, its).cmp(&(other.stamp, others)));
            return Ok(all.into_iter().map(|(record, _)| record).collect());
        }
    }
}

/// Pairs the moves of a replay with their times, of which an old replay has none.
fn with_times(moves: Vec<String>, times: Vec<Option<u32>>) -> Vec<StoredMove> {
    let times = times.into_iter().chain(std::iter::repeat(None));
    moves.into_iter().zip(times).map(|(json, at_ms)| StoredMove { json, at_ms }).collect()
}

impl Store {
    pub fn first_ending(&self, id: GameId) -> Result<Option<FirstEnding>> {
        let sql = "SELECT records.id, outcome, records.elapsed_ms FROM games JOIN records
                ON records.game = coalesce(first_uid, games.uid) OR (records.board = games.board AND games.origin IN ('daily', 'extra'))
            WHERE games.id = ? AND outcome != 'unfinished' ORDER BY records.stamp, records.uid LIMIT 1";
        let found = find_row(&self.db, sql, [id], |row| row.try_into())?;
        Ok(found.map(|(id, Name(outcome), elapsed_ms)| FirstEnding { id, outcome, elapsed_ms }))
    }

    /// A recorded game, with all its moves still to be played.
    pub fn replay(&self, kind: Kind, record: u32) -> Result<StoredGame> {
        let sql = "SELECT day, assisted, replays.deal, replays.moves, times FROM replays JOIN records ON id = record WHERE id = ? AND kind = ?";
        let read = |row: &Row| {
            let (day, assisted, deal, Json(moves), Json(times)) = row.try_into()?;
            let timeline =
                Timeline { moves: with_times(moves, times), assisted, is_watched: true, ..Timeline::default() };
            Ok(StoredGame { kind, origin: Origin::Replay, day, par: None, letter: None, deal, timeline })
        };
        let found = find_row(&self.db, sql, (record, Name(kind)), read)?;
        Ok(found.ok_or(Fault::NoGame)?)
    }
}
