//! Saved games. The deal is written once, and each move adds a row.

use quintet_games::{Kind, Par, Refusal, Saved, Status, Table};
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
    /// A recorded game, which can only be stepped through.
    Replay,
    /// The puzzle of a day, counted from 1970.
    Daily(u32),
}

impl Seat {
    pub(crate) fn main(game: Kind) -> Self {
        Self { game, slot: Slot::Main }
    }

    pub(crate) fn key(self) -> (String, String) {
        let slot = match self.slot {
            Slot::Main => "main".into(),
            Slot::Practice => "practice".into(),
            Slot::Replay => "replay".into(),
            Slot::Daily(day) => format!("daily {day}"),
        };
        (self.game.name().into(), slot)
    }
}

impl Store {
    pub(crate) fn seated_game(&self, seat: Seat) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM seats WHERE kind = ? AND slot = ?";
        Ok(self.db.query_row(sql, seat.key(), |row| row.get(0)).optional()?)
    }

    pub(crate) fn load_game(&self, id: GameId) -> rusqlite::Result<(Saved, Option<Par>)> {
        let mut moves = self.db.prepare_cached("SELECT move FROM moves WHERE game = ? ORDER BY ply")?;
        let moves = moves.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let sql = "SELECT deal, played, elapsed_ms, assisted, par, par_proven FROM games JOIN deals ON game = id WHERE id = ?";
        let (deal, played, elapsed_ms, assisted, par, proven): (_, _, _, _, Option<u32>, Option<bool>) =
            self.db.query_row(sql, [id], |row| row.try_into())?;
        let par = par.zip(proven).map(|(moves, proven)| Par { moves, proven });
        Ok((Saved { deal, moves, played, elapsed_ms, assisted }, par))
    }

    /// Seats a newly dealt game. The one that it replaces is kept until the next.
    pub(crate) fn add_game(&mut self, seat: Seat, table: &dyn Table, moves_to_redo: &[String]) -> Result<GameId> {
        let (kind, slot) = seat.key();
        let picture = table.artwork().map(|artwork| artwork.picture);
        let db = self.db.transaction()?;
        db.execute(
            "DELETE FROM games WHERE id = (SELECT previous FROM seats WHERE kind = ? AND slot = ?)",
            (&kind, &slot),
        )?;
        let id = db.query_row(
            "INSERT INTO games (picture, assisted) VALUES (?, ?) RETURNING id",
            (picture, table.status().assisted),
            |row| row.get(0),
        )?;
        db.execute("INSERT INTO deals VALUES (?, ?)", (id, table.stored_deal()))?;
        for (ply, step) in (1..).zip(moves_to_redo) {
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (id, ply, step))?;
        }
        let seat_it =
            "INSERT INTO seats VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET previous = game, game = excluded.game";
        db.execute(seat_it, (kind, slot, id))?;
        db.commit()?;
        Ok(id)
    }

    /// Whether the game that the seat's present one replaced was under way.
    pub(crate) fn has_game_to_return_to(&self, seat: Seat) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats JOIN games ON previous = id WHERE kind = ? AND slot = ? AND played > 0)";
        Ok(self.db.query_row(sql, seat.key(), |row| row.get(0))?)
    }

    /// Exchanges the seat's game with the one that it replaced.
    pub(crate) fn return_to_previous(&self, seat: Seat) -> Result<()> {
        let sql =
            "UPDATE seats SET game = previous, previous = game WHERE kind = ? AND slot = ? AND previous IS NOT NULL";
        if self.db.execute(sql, seat.key())? == 0 { Err(Refusal::NoSuchStep.into()) } else { Ok(()) }
    }

    /// Frees a seat. Its games stay in the file, where nothing deletes them.
    pub(crate) fn set_aside(&self, (kind, slot): (String, String)) -> Result<()> {
        self.db.execute("DELETE FROM seats WHERE kind = ? AND slot = ?", (kind, slot))?;
        Ok(())
    }

    /// The seats whose games do not replay.
    pub(crate) fn damaged_seats(&self) -> Result<Vec<(String, String)>> {
        let mut query = self.db.prepare("SELECT kind, slot, game FROM seats")?;
        let seats: Vec<(String, String, GameId)> =
            query.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let loads = |name: &str, id| {
            Kind::ALL
                .iter()
                .find(|kind| kind.name() == name)
                .is_some_and(|kind| self.load_game(id).is_ok_and(|(saved, _)| kind.load(&saved).is_ok()))
        };
        Ok(seats.into_iter().filter(|(kind, _, id)| !loads(kind, *id)).map(|(kind, slot, _)| (kind, slot)).collect())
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
