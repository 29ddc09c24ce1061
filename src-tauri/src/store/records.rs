//! The results of finished games, and replays of the recent ones.

use quintet_games::{Kind, Outcome, Refusal, Saved, Status};
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;
use ts_rs::TS;

use super::{GameId, Seat, Store};
use crate::error::{Fault, Result};

const REPLAYS_KEPT: u32 = 200;
/// Larger than any deal but a huge Mines board's.
const MOST_REPLAY_BYTES: u32 = 64 * 1024;

/// An attempt is recorded once. Only a win after a loss or a draw that was undone adds to it.
pub(super) fn record(db: &Connection, seat: Seat, game: GameId, category: &str, status: &Status) -> Result<()> {
    let outcome = match status.outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        _ => "drawn",
    };
    let claim =
        "UPDATE games SET recorded = ?1 WHERE id = ?2 AND (recorded IS NULL OR (recorded != 'won' AND ?1 = 'won'))";
    if db.execute(claim, (outcome, game))? == 0 {
        return Ok(());
    }
    let (kind, slot) = seat.key();
    db.execute(
        "INSERT INTO records SELECT NULL, ?, ?, ?, recorded, ?, elapsed_ms, assisted, par, par_proven, unixepoch() FROM games WHERE id = ?",
        (kind, slot, category, status.moves, game),
    )?;
    let record = db.last_insert_rowid();
    db.execute(
        "INSERT INTO replays SELECT ?1, picture, deal, (SELECT json_group_array(move ORDER BY ply) FROM moves WHERE game = ?2)
         FROM games JOIN deals ON game = id WHERE id = ?2 AND octet_length(deal) <= ?3",
        (record, game, MOST_REPLAY_BYTES),
    )?;
    db.execute("DELETE FROM replays WHERE record <= ? - ?", (record, REPLAYS_KEPT))?;
    Ok(())
}

/// A finished game. Its time is in milliseconds, and it was finished at these seconds of Unix time.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameRecord")]
pub(crate) struct Record {
    pub id: u32,
    #[ts(as = "Outcome")]
    outcome: String,
    moves: u32,
    par: Option<u32>,
    elapsed_ms: u32,
    finished_at: f64,
    pub has_replay: bool,
}

/// The games of one category, either with help or without.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Standing {
    category: String,
    pub assisted: bool,
    pub played: u32,
    pub won: u32,
    /// Assisted games set none.
    pub best_ms: Option<u32>,
    /// Newest first.
    pub recent: Vec<Record>,
}

/// Rounds and challenges are each played about once, so they are shown together, as are the dailies.
const GROUP: &str = "CASE WHEN slot GLOB 'daily *' THEN 'daily' WHEN category GLOB 'round *' THEN 'rounds'
    WHEN category GLOB 'challenge *' THEN 'challenges' ELSE category END";
const RECENT: u32 = 12;

impl Store {
    /// Which lessons, challenges or rounds have been solved.
    pub(crate) fn won_categories(&self, kind: Kind) -> Result<Vec<String>> {
        self.rows("SELECT DISTINCT category FROM records WHERE kind = ? AND outcome = 'won'", [kind.name()], |row| {
            row.get(0)
        })
    }

    /// The category played last comes first.
    pub(crate) fn standings(&self, kind: Kind) -> Result<Vec<Standing>> {
        let recent = format!(
            "SELECT id, outcome, moves, par, elapsed_ms, finished_at, id IN (SELECT record FROM replays) FROM records
             WHERE kind = ? AND {GROUP} = ? AND assisted = ? ORDER BY id DESC LIMIT {RECENT}"
        );
        let groups = format!(
            "SELECT {GROUP}, assisted, count(*), sum(outcome = 'won'), min(iif(outcome = 'won' AND NOT assisted, elapsed_ms, NULL))
             FROM records WHERE kind = ? AND category NOT GLOB 'lesson *' GROUP BY 1, 2 ORDER BY assisted, max(id) DESC"
        );
        let record = |row: &Row| {
            let (id, outcome, moves, par, elapsed_ms, finished_at, has_replay) = row.try_into()?;
            Ok(Record { id, outcome, moves, par, elapsed_ms, finished_at, has_replay })
        };
        let standing = |(category, assisted, played, won, best_ms): (String, bool, _, _, _)| {
            let recent = self.rows(&recent, (kind.name(), &category, assisted), record)?;
            Ok(Standing { category, assisted, played, won, best_ms, recent })
        };
        self.rows(&groups, [kind.name()], |row| row.try_into())?.into_iter().map(standing).collect()
    }

    /// A recorded game, with all its moves still to be played.
    pub(crate) fn replay(&self, kind: Kind, record: u32) -> Result<Saved> {
        let sql = "SELECT deal, replays.moves FROM replays JOIN records ON record = id WHERE id = ? AND kind = ?";
        let found: Option<(String, String)> =
            self.db.query_row(sql, (record, kind.name()), |row| row.try_into()).optional()?;
        let (deal, moves) = found.ok_or(Fault::NoGame)?;
        Ok(Saved { deal, moves: serde_json::from_str(&moves).map_err(Refusal::from)?, ..Saved::default() })
    }

    pub(crate) fn has_seen(&self, deal: &str) -> Result<bool> {
        let sql = "SELECT ?1 IN (SELECT deal FROM deals) OR ?1 IN (SELECT deal FROM replays)";
        Ok(self.db.query_row(sql, [deal], |row| row.get(0))?)
    }
}
