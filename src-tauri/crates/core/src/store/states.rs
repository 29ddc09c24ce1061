//! The state of each game, and every change from one to another.
//!
//! ```text
//! new → Seated ⇄ Shelved ⇄ Deleted → gone
//!         ⇅  ↘      ↓     ↗
//!       Spare   Damaged
//!         ↓
//!       gone
//! ```

use quintet_games::{Refusal, Timeline};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use super::columns::Name;
use super::games::{HAS_WORK, insert_game, refresh, touch};
use super::versions::{Fate, note_fate_of_game, note_fate_of_games};
use super::{Dealt, GameId, Seat, Store, find_row, records, rows, run, traces, value};
use crate::error::{Fault, Result};

/// Freeing this many pages, a megabyte, is worth shrinking the files for at once.
const MANY_PAGES: i64 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum State {
    Seated,
    /// Unfinished, with work in it, and with no seat.
    Shelved,
    /// Finished or untouched, and kept only so that a deal can be undone.
    Spare,
    /// It does not replay. Only the player deletes such a game.
    Damaged,
    /// It waits under Recently deleted.
    Deleted,
}

pub(super) fn state_of(db: &Connection, id: GameId) -> rusqlite::Result<Option<State>> {
    find_row(db, "SELECT state FROM games WHERE id = ?", [id], |row| row.get(0).map(|Name(state)| state))
}

pub(super) fn set_state(db: &Connection, id: GameId, state: State) -> rusqlite::Result<()> {
    run(
        db,
        "UPDATE games SET state = ?1, deleted_at = iif(?1 = 'deleted', coalesce(deleted_at, now_ms()), NULL) WHERE id = ?2",
        (Name(state), id),
    )?;
    Ok(())
}

/// Gives a game that has no seat its state: on the shelf, or a spare if it is finished or has no work in it.
pub(super) fn settle(db: &Connection, id: GameId) -> rusqlite::Result<State> {
    let is_worth_keeping = value(db, &format!("SELECT {HAS_WORK} AND NOT is_over FROM games WHERE id = ?"), [id])?;
    let state = if is_worth_keeping { State::Shelved } else { State::Spare };
    set_state(db, id, state)?;
    Ok(state)
}

/// The player has left a game for another.
pub(super) fn put_away(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    touch(db, id)?;
    if settle(db, id)? == State::Shelved {
        records::count_as_left(db, id)?;
    }
    Ok(())
}

/// Frees a game's seat, and gives it a state from which no Undo of a deal brings it back.
pub(super) fn withdraw(db: &Connection, id: GameId, state: State) -> rusqlite::Result<()> {
    run(db, "DELETE FROM seats WHERE game = ?", [id])?;
    forget_as_previous(db, id)?;
    set_state(db, id, state)
}

/// Finishes a migration, which leaves to the games' own rules what only they can work out.
pub(super) fn settle_stale(db: &Connection) -> rusqlite::Result<()> {
    for id in rows(db, "SELECT id FROM games WHERE is_stale", [], |row| row.get(0))? {
        let status = refresh(db, id)?;
        // A seated game that is damaged says so when it is opened.
        match (state_of(db, id)?, status) {
            (Some(State::Shelved), None) => withdraw(db, id, State::Damaged)?,
            (Some(State::Damaged), Some(_)) => _ = settle(db, id)?,
            (Some(State::Shelved), Some(status)) if status.outcome.is_some() => set_state(db, id, State::Spare)?,
            (Some(State::Shelved), Some(_)) => records::count_as_left(db, id)?,
            _ => {}
        }
    }
    drop_spares(db)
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
    let sql = format!(
        "SELECT id, {HAS_WORK}, previous, (SELECT state FROM games WHERE id = previous) IS 'shelved'
        FROM seats JOIN games ON id = game WHERE seats.kind = ? AND slot = ? AND seats.day = ?"
    );
    let read = |row: &rusqlite::Row| {
        let (game, is_touched, previous, previous_is_shelved) = row.try_into()?;
        Ok(Occupants { game, is_touched, previous, previous_is_shelved })
    };
    db.prepare_cached(&sql)?.query_row(seat.key(), read).optional()
}

/// Seats a game. The one that sat there goes on the shelf if it is unfinished and has moves.
pub(super) fn take_seat(db: &Connection, seat: Seat, incoming: GameId) -> rusqlite::Result<()> {
    let mut previous = None;
    if let Some(outgoing) = occupants(db, seat)? {
        put_away(db, outgoing.game)?;
        // A board that was dealt and passed over does not take the place of real work as the game to go back to.
        let passed_over = !outgoing.is_touched && outgoing.previous_is_shelved && outgoing.previous != Some(incoming);
        previous = if passed_over { outgoing.previous } else { Some(outgoing.game) };
    }
    sit(db, seat, incoming, previous)?;
    touch(db, incoming)?;
    records::count_as_resumed(db, incoming)
}

/// Seats a game that a merge has brought. The player has left nothing, so no record changes.
pub(super) fn slip_into_seat(db: &Connection, seat: Seat, incoming: GameId) -> rusqlite::Result<()> {
    if let Some(outgoing) = occupants(db, seat)? {
        settle(db, outgoing.game)?;
    }
    sit(db, seat, incoming, None)
}

fn sit(db: &Connection, seat: Seat, game: GameId, previous: Option<GameId>) -> rusqlite::Result<()> {
    withdraw(db, game, State::Seated)?;
    let (kind, slot, day) = seat.key();
    let sql = "INSERT OR REPLACE INTO seats (kind, slot, day, game, previous) VALUES (?, ?, ?, ?, ?)";
    run(db, sql, (kind, slot, day, game, previous))?;
    Ok(())
}

fn forget_as_previous(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    run(db, "UPDATE seats SET previous = NULL WHERE previous = ?", [id])?;
    Ok(())
}

/// Deletes the spare games that no seat points at.
fn drop_spares(db: &Connection) -> rusqlite::Result<()> {
    delete_games(db, "state = 'spare' AND NOT EXISTS (SELECT 1 FROM seats WHERE previous = games.id)")
}

/// Deletes the games that meet an SQL condition, and keeps their traces.
pub(super) fn delete_games(db: &Connection, condition: &str) -> rusqlite::Result<()> {
    traces::leave(db, condition)?;
    note_fate_of_games(db, &format!("is_over AND {condition}"), Fate::Ended)?;
    run(db, &format!("DELETE FROM games WHERE {condition}"), [])?;
    Ok(())
}

impl Store {
    pub fn seated_game(&self, seat: Seat) -> Result<Option<GameId>> {
        Ok(occupants(&self.db, seat)?.map(|occupants| occupants.game))
    }

    pub fn picture_on(&self, seat: Seat) -> Result<Option<String>> {
        let sql =
            "SELECT picture FROM seats JOIN games ON id = game WHERE seats.kind = ? AND slot = ? AND seats.day = ?";
        Ok(find_row(&self.db, sql, seat.key(), |row| row.get(0))?)
    }

    pub fn seat_new_game(&mut self, seat: Seat, dealt: &Dealt, timeline: &Timeline) -> Result<GameId> {
        self.rearrange(|db| {
            let id = insert_game(db, dealt, timeline)?;
            take_seat(db, seat, id)?;
            Ok(id)
        })
    }

    /// Whether undoing the deal would bring back a game that was under way.
    pub fn has_game_to_return_to(&self, seat: Seat) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats JOIN games ON games.id = seats.previous
            WHERE seats.kind = ? AND seats.slot = ? AND seats.day = ? AND (played > 0 OR state = 'shelved' OR moves_made > 0))";
        Ok(value(&self.db, sql, seat.key())?)
    }

    pub(crate) fn is_previous_shelved(&self, seat: Seat) -> Result<bool> {
        Ok(occupants(&self.db, seat)?.is_some_and(|occupants| occupants.previous_is_shelved))
    }

    /// The game that undoing the deal would bring back.
    pub fn require_previous(&self, seat: Seat) -> Result<GameId> {
        let previous = occupants(&self.db, seat)?.and_then(|occupants| occupants.previous);
        Ok(previous.ok_or(Refusal::NoSuchStep)?)
    }

    /// Exchanges the seat's game with the one that it replaced.
    pub fn return_to_previous(&mut self, seat: Seat) -> Result<()> {
        let previous = self.require_previous(seat)?;
        self.rearrange(|db| Ok(take_seat(db, seat, previous)?))
    }

    /// The seat for a game on the shelf. No other seat can then take it back while it is being loaded.
    pub fn reserve_seat_for(&self, id: GameId) -> Result<Seat> {
        match state_of(&self.db, id)? {
            Some(State::Shelved) => {}
            Some(State::Damaged) => return Err(Fault::DamagedGame.into()),
            _ => return Err(Fault::NotOnShelf.into()),
        }
        let sql = "SELECT kind, coalesce(category, ''), origin, day FROM games WHERE id = ?";
        let found = find_row(&self.db, sql, [id], |row| <(_, String, _, _)>::try_from(row))?;
        let (Name(kind), category, Name(origin), day) = found.ok_or(Fault::DamagedGame)?;
        let seat = Seat::suiting(kind, &category, origin, day);
        let (_, slot, day) = seat.key();
        run(
            &self.db,
            "UPDATE seats SET previous = NULL WHERE previous = ? AND (slot, day) != (?, ?)",
            (id, slot, day),
        )?;
        Ok(seat)
    }

    pub fn seat_shelved_game(&mut self, id: GameId) -> Result<()> {
        let seat = self.reserve_seat_for(id)?;
        self.rearrange(|db| Ok(take_seat(db, seat, id)?))
    }

    /// Marks a game that does not replay, and frees its seat.
    pub fn set_aside(&mut self, id: GameId) -> Result<()> {
        self.rearrange(|db| {
            put_away(db, id)?;
            Ok(withdraw(db, id, State::Damaged)?)
        })
    }

    /// Moves games from the shelf to Recently deleted, or back.
    pub fn set_games_deleted(&mut self, ids: &[GameId], deleted: bool) -> Result<()> {
        let (state, fate) = if deleted { (State::Deleted, Fate::Deleted) } else { (State::Shelved, Fate::Kept) };
        self.rearrange(|db| {
            for &id in ids {
                if !matches!(state_of(db, id)?, Some(State::Shelved | State::Damaged | State::Deleted)) {
                    return Err(Fault::NotOnShelf.into());
                }
                withdraw(db, id, state)?;
                note_fate_of_game(db, id, fate)?;
            }
            Ok(())
        })
    }

    /// Changes which games are where, in one transaction.
    pub(super) fn rearrange<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let pages = |db: &Connection| value::<i64>(db, "PRAGMA page_count", []);
        let pages_before = pages(&self.db)?;
        let db = self.db.transaction()?;
        let result = change(&db)?;
        drop_spares(&db)?;
        db.commit()?;
        if pages(&self.db).is_ok_and(|pages| pages + MANY_PAGES < pages_before) {
            self.empty_log();
        }
        Ok(result)
    }
}
