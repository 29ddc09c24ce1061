//! The results of finished games, and replays of the recent ones.

use quintet_games::{Kind, Outcome, Status};
use rusqlite::Connection;

use super::{GameId, Seat, Store};
use crate::error::Result;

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

impl Store {
    /// Which lessons, challenges or rounds have been solved.
    pub(crate) fn won_categories(&self, kind: Kind) -> Result<Vec<String>> {
        let mut query = self.db.prepare("SELECT DISTINCT category FROM records WHERE kind = ? AND outcome = 'won'")?;
        Ok(query.query_map([kind.name()], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}
