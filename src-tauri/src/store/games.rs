//! Saved games. The deal is written once, and each move adds a row.

use quintet_games::{Kind, Par, Saved, Status, Table};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Store;
use crate::error::Result;

pub(crate) type GameId = u32;

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub(crate) struct Seat {
    pub game: Kind,
    pub slot: Slot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Slot {
    Main,
    /// Lessons and challenges.
    Practice,
}

impl Seat {
    #[cfg(test)]
    pub(crate) fn main(game: Kind) -> Self {
        Self { game, slot: Slot::Main }
    }

    pub(super) fn key(self) -> (&'static str, String) {
        let slot = match self.slot {
            Slot::Main => "main".into(),
            Slot::Practice => "practice".into(),
        };
        (self.game.name(), slot)
    }
}

impl Store {
    pub(crate) fn seated_game(&self, seat: Seat) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM seats WHERE kind = ? AND slot = ?";
        Ok(self.db.query_row(sql, seat.key(), |row| row.get(0)).optional()?)
    }

    pub(crate) fn load_game(&self, id: GameId) -> Result<(Saved, Option<Par>)> {
        let mut moves = self.db.prepare_cached("SELECT move FROM moves WHERE game = ? ORDER BY ply")?;
        let moves = moves.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let sql = "SELECT deal, played, elapsed_ms, assisted, par, par_proven FROM games JOIN deals ON game = id WHERE id = ?";
        let (deal, played, elapsed_ms, assisted, par, proven): (_, _, _, _, Option<u32>, Option<bool>) =
            self.db.query_row(sql, [id], |row| row.try_into())?;
        let par = par.zip(proven).map(|(moves, proven)| Par { moves, proven });
        Ok((Saved { deal, moves, played, elapsed_ms, assisted }, par))
    }

    /// Seats a newly dealt game. The one that it replaces is kept until the next.
    pub(crate) fn add_game(&mut self, seat: Seat, table: &dyn Table) -> Result<GameId> {
        let (kind, slot) = seat.key();
        let picture = table.artwork().map(|artwork| artwork.picture);
        let db = self.db.transaction()?;
        db.execute(
            "DELETE FROM games WHERE id = (SELECT previous FROM seats WHERE kind = ? AND slot = ?)",
            (kind, &slot),
        )?;
        let id = db.query_row("INSERT INTO games (picture) VALUES (?) RETURNING id", [picture], |row| row.get(0))?;
        db.execute("INSERT INTO deals VALUES (?, ?)", (id, table.stored_deal()))?;
        let seat_it =
            "INSERT INTO seats VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET previous = game, game = excluded.game";
        db.execute(seat_it, (kind, slot, id))?;
        db.commit()?;
        Ok(id)
    }

    /// For a game whose dealing waited for its first move.
    pub(crate) fn replace_deal(&self, id: GameId, deal: &str) -> Result<()> {
        self.db.execute("UPDATE deals SET deal = ? WHERE game = ?", (deal, id))?;
        Ok(())
    }

    /// A new move replaces any that could have been redone.
    pub(crate) fn save_progress(
        &mut self,
        seat: Seat,
        id: GameId,
        table: &dyn Table,
        new_move: Option<&str>,
    ) -> Result<Status> {
        let status = table.status();
        let db = self.db.transaction()?;
        if let Some(step) = new_move {
            db.prepare_cached("DELETE FROM moves WHERE game = ? AND ply >= ?")?.execute((id, status.played))?;
            db.prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?.execute((id, status.played, step))?;
        }
        let update = "UPDATE games SET played = ?1, elapsed_ms = ?, assisted = ?, recorded = iif(?1 = 0, NULL, recorded) WHERE id = ?";
        db.prepare_cached(update)?.execute((status.played, status.elapsed_ms, status.assisted, id))?;
        if new_move.is_some() && status.outcome.is_some() {
            super::records::record(&db, seat, id, &table.category(), &status)?;
        }
        db.commit()?;
        Ok(status)
    }

    pub(crate) fn save_par(&self, id: GameId, par: Par) -> Result<()> {
        self.db.execute("UPDATE games SET par = ?, par_proven = ? WHERE id = ?", (par.moves, par.proven, id))?;
        Ok(())
    }
}
