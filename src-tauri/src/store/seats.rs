//! Which game is in progress where, and what becomes of the one that it replaces.

use quintet_games::{Kind, Refusal, Timeline};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::Name;
use super::games::insert_game;
use super::{Dealt, GameId, NOW_MS, Store, find_row, records, run, shelf, traces, value};
use crate::error::{Fault, Result};

/// Freeing this many pages, a megabyte, is worth shrinking the files for at once.
const MANY_PAGES: i64 = 256;

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub(crate) struct Seat {
    #[serde(rename = "game")]
    pub kind: Kind,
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
    /// That day's second board of Mines. It is no daily to the streak, the calendar or the records.
    Expert(u32),
}

impl Slot {
    pub(crate) fn day(self) -> Option<u32> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// What tells one seat of this name from another.
    fn number(self) -> u32 {
        if let Self::Daily(day) | Self::Expert(day) = self { day } else { 0 }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Practice => "practice",
            Self::Replay => "replay",
            Self::Daily(_) => "daily",
            Self::Expert(_) => "expert",
        }
    }

    pub(super) fn from_columns(name: &str, day: u32) -> Option<Self> {
        [Self::Main, Self::Practice, Self::Replay, Self::Daily(day), Self::Expert(day)]
            .into_iter()
            .find(|slot| slot.name() == name)
    }
}

impl Seat {
    pub(crate) fn main(kind: Kind) -> Self {
        Self { kind, slot: Slot::Main }
    }

    /// The columns `kind`, `slot` and `day`.
    fn key(self) -> (Name<Kind>, &'static str, u32) {
        (Name(self.kind), self.slot.name(), self.slot.number())
    }
}

/// The game on a seat, and the one that undoing its deal would bring back.
pub(super) struct Occupants {
    pub game: GameId,
    /// The player has made a move in it, or it came from a friend.
    pub is_touched: bool,
    previous: Option<GameId>,
    previous_is_shelved: bool,
}

pub(super) fn occupants(db: &Connection, seat: Seat) -> rusqlite::Result<Option<Occupants>> {
    let sql = "SELECT seated.id, seated.moves_made > 0 OR seated.id IN (SELECT game FROM received), previous.id, previous.state IS 'shelved'
        FROM seats JOIN games AS seated ON seated.id = seats.game LEFT JOIN games AS previous ON previous.id = seats.previous
        WHERE seats.kind = ? AND seats.slot = ? AND seats.day = ?";
    let read = |row: &rusqlite::Row| {
        let (game, is_touched, previous, previous_is_shelved) = row.try_into()?;
        Ok(Occupants { game, is_touched, previous, previous_is_shelved })
    };
    db.prepare_cached(sql)?.query_row(seat.key(), read).optional()
}

/// Seats a game. The one that sat there goes on the shelf if it is unfinished and has moves.
pub(super) fn take_seat(db: &Connection, seat: Seat, incoming: GameId) -> rusqlite::Result<()> {
    let mut previous = None;
    if let Some(outgoing) = occupants(db, seat)? {
        shelf::put_away(db, outgoing.game)?;
        // A board that was dealt and passed over does not take the place of real work as the game to go back to.
        let passed_over = !outgoing.is_touched && outgoing.previous_is_shelved && outgoing.previous != Some(incoming);
        previous = if passed_over { outgoing.previous } else { Some(outgoing.game) };
    }
    forget_as_previous(db, incoming)?;
    let (kind, slot, day) = seat.key();
    let sit = "INSERT OR REPLACE INTO seats (kind, slot, day, game, previous) VALUES (?, ?, ?, ?, ?)";
    run(db, sit, (kind, slot, day, incoming, previous))?;
    let mark = format!("UPDATE games SET state = 'seated', left_at = {NOW_MS} WHERE id = ?");
    run(db, &mark, [incoming])?;
    Ok(())
}

pub(super) fn forget_as_previous(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    run(db, "UPDATE seats SET previous = NULL WHERE previous = ?", [id])?;
    Ok(())
}

/// Follows any change of seats: counts the games that were left, and deletes the spare ones that no seat points at.
pub(super) fn tidy(db: &Connection) -> rusqlite::Result<()> {
    records::count_unfinished(db)?;
    delete_games(db, "state = 'spare' AND NOT EXISTS (SELECT 1 FROM seats WHERE previous = games.id)")
}

/// Deletes the games that meet an SQL condition, and keeps their traces.
pub(super) fn delete_games(db: &Connection, condition: &str) -> rusqlite::Result<()> {
    traces::leave(db, condition)?;
    run(db, &format!("DELETE FROM games WHERE {condition}"), [])?;
    Ok(())
}

impl Store {
    pub(crate) fn seated_game(&self, seat: Seat) -> Result<Option<GameId>> {
        Ok(occupants(&self.db, seat)?.map(|occupants| occupants.game))
    }

    pub(crate) fn seat_new_game(
        &mut self,
        seat: Seat,
        day: Option<u32>,
        dealt: &Dealt,
        timeline: &Timeline,
    ) -> Result<GameId> {
        self.rearrange(|db| {
            let replaces_work = occupants(db, seat)?.is_some_and(|outgoing| outgoing.is_touched);
            let id = insert_game(db, seat.kind, day, dealt, timeline)?;
            take_seat(db, seat, id)?;
            if replaces_work {
                shelf::make_room(db, seat.kind)?;
            }
            Ok(id)
        })
    }

    /// Whether undoing the deal would bring back a game that was under way.
    pub(crate) fn has_game_to_return_to(&self, seat: Seat) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats JOIN games ON games.id = seats.previous
            WHERE seats.kind = ? AND seats.slot = ? AND seats.day = ? AND (played > 0 OR state = 'shelved' OR moves_made > 0))";
        Ok(value(&self.db, sql, seat.key())?)
    }

    /// The game that undoing the deal would bring back.
    pub(crate) fn require_previous(&self, seat: Seat) -> Result<GameId> {
        let previous = occupants(&self.db, seat)?.and_then(|occupants| occupants.previous);
        Ok(previous.ok_or(Refusal::NoSuchStep)?)
    }

    /// Exchanges the seat's game with the one that it replaced.
    pub(crate) fn return_to_previous(&mut self, seat: Seat) -> Result<()> {
        let previous = self.require_previous(seat)?;
        self.rearrange(|db| Ok(take_seat(db, seat, previous)?))
    }

    /// Gives a game from the shelf its kind's main seat.
    pub(crate) fn seat_shelved_game(&mut self, id: GameId) -> Result<()> {
        let kind = self.kind_on_shelf(id)?;
        self.rearrange(|db| Ok(take_seat(db, Seat::main(kind), id)?))
    }

    /// Marks a game that does not replay, and frees its seat. Only the player deletes such a game.
    pub(crate) fn set_aside(&mut self, id: GameId) -> Result<()> {
        self.rearrange(|db| {
            run(db, "DELETE FROM seats WHERE game = ?", [id])?;
            forget_as_previous(db, id)?;
            shelf::put_away(db, id)?;
            run(db, "UPDATE games SET state = 'damaged' WHERE id = ?", [id])?;
            Ok(())
        })
    }

    /// Changes which games are where, in one transaction.
    pub(super) fn rearrange<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let pages = |db: &Connection| value::<i64>(db, "PRAGMA page_count", []);
        let pages_before = pages(&self.db)?;
        let db = self.db.transaction()?;
        let result = change(&db)?;
        tidy(&db)?;
        db.commit()?;
        if pages(&self.db).is_ok_and(|pages| pages + MANY_PAGES < pages_before) {
            self.give_space_back();
        }
        Ok(result)
    }

    /// The kind of a game that can be resumed.
    pub(crate) fn kind_on_shelf(&self, id: GameId) -> Result<Kind> {
        let sql = "SELECT kind, state = 'damaged' FROM games WHERE id = ? AND state IN ('shelved', 'damaged') AND NOT deleted";
        match find_row(&self.db, sql, [id], |row| row.try_into())? {
            Some((Name(kind), false)) => Ok(kind),
            Some((_, true)) => Err(Fault::DamagedGame.into()),
            None => Err(Fault::NotOnShelf.into()),
        }
    }
}
