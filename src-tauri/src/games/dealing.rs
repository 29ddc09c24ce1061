//! Putting a game on a seat: newly dealt, from a code, from a record, from the shelf, or back again.

use quintet_games::{
    Artwork, Cancel, Dealer, Kind, Refusal, Room, Table, Timeline, read_code, write_board_file, write_code,
};
use serde_json::{Value, json};

use super::{Games, LiveGame, Snapshot};
use crate::error::{Fault, Result};
use crate::library::built_in_artworks;
use crate::store::{Dealt, GameId, Seat, Slot, StoredGame};

impl Games {
    pub(crate) fn deal(
        &self,
        seat: Seat,
        options: &Value,
        pictures: Vec<Artwork>,
        room: Option<Room>,
    ) -> Result<Snapshot> {
        let work = self.seat_state(seat).work.dealing.join();
        let table = match seat.slot {
            Slot::Main | Slot::Practice => {
                seat.kind.deal(options, &mut Dealer { pictures, room, ..self.dealer(work.clone()) })
            }
            Slot::Daily(day) if seat.kind.is_a_daily() => seat.kind.deal_daily(day, built_in_artworks()),
            Slot::Expert(day) if seat.kind == Kind::Mines => {
                Kind::Mines.deal(&json!({"expertDay": day}), &mut self.dealer(work.clone()))
            }
            Slot::Daily(_) | Slot::Expert(_) | Slot::Replay => return Err(Fault::NoGame.into()),
        };
        // A dealer that was called off may have failed for that reason alone.
        if work.is_cancelled() {
            return Err(Refusal::Cancelled.into());
        }
        self.seat_new_game(seat, seat.slot.day(), table?, &work)
    }

    /// Seats the board of a puzzle code, and says which game it is of.
    pub(crate) fn deal_code(&self, text: &str) -> Result<Kind> {
        let mut dealer = Dealer { pictures: built_in_artworks(), ..self.dealer(Cancel::default()) };
        let (kind, table) = read_code(text, &mut dealer)?;
        self.seat_new_game(Seat::main(kind), None, table, &Cancel::default())?;
        Ok(kind)
    }

    pub(crate) fn code(&self, seat: Seat) -> Result<String> {
        self.with_game(seat.into(), |game, _| Ok(write_code(seat.kind, &*game.table, &built_in_artworks())?))
    }

    pub(crate) fn open_replay(&self, kind: Kind, record: u32) -> Result<()> {
        let stored = self.store.lock().replay(kind, record)?;
        self.seat_replay(stored)
    }

    /// Puts a copy of a game that has ended on its kind's replay seat.
    pub(crate) fn replay_seated(&self, seat: Seat) -> Result<()> {
        let (day, deal, timeline) = self.with_game(seat.into(), |game, _| {
            game.require_ended()?;
            Ok((game.day, game.table.stored_deal(), game.table.timeline()))
        })?;
        let Timeline { moves, assisted, .. } = timeline;
        let table = seat.kind.load_timeline(&deal, Timeline { moves, assisted, ..Timeline::default() })?;
        self.seat_new_game(Seat { slot: Slot::Replay, ..seat }, day, table, &Cancel::default())?;
        Ok(())
    }

    /// The `.mbf` file of a board of Mines.
    pub(crate) fn board_file(&self, slot: Slot) -> Result<Vec<u8>> {
        let deal = self.with_game(Seat { kind: Kind::Mines, slot }.into(), |game, _| Ok(game.table.stored_deal()))?;
        Ok(write_board_file(&deal)?)
    }

    /// The stored deal of a game that has ended.
    pub(crate) fn finished_deal(&self, kind: Kind, slot: Slot) -> Result<String> {
        self.with_game(Seat { kind, slot }.into(), |game, _| {
            game.require_ended()?;
            Ok(game.table.stored_deal())
        })
    }

    /// Replays the sender's game of a puzzle that was received.
    pub(crate) fn open_senders_game(&self, id: GameId) -> Result<()> {
        let stored = self.store.lock().reveal_senders_game(id)?;
        self.seat_replay(stored)
    }

    /// All that it takes to load a copy of the game on a seat.
    pub(crate) fn deal_and_timeline(&self, seat: Seat) -> Result<(String, Timeline)> {
        self.with_game(seat.into(), |game, _| {
            // A board that is too large to send is refused before it is copied.
            game.table.packed()?;
            Ok((game.table.stored_deal(), game.table.timeline()))
        })
    }

    fn seat_replay(&self, stored: StoredGame) -> Result<()> {
        let seat = Seat { kind: stored.kind, slot: Slot::Replay };
        self.seat_new_game(seat, stored.day, stored.load()?, &Cancel::default())?;
        Ok(())
    }

    pub(crate) fn undo_deal(&self, seat: Seat) -> Result<Snapshot> {
        self.with_seat(seat, |loaded, work| {
            self.store.lock().require_previous(seat)?;
            self.unload(loaded, work);
            self.store.lock().return_to_previous(seat)?;
            let game = self.load_seated(seat)?;
            self.snapshot(seat, loaded.insert(game))
        })
    }

    /// Brings a game from the shelf to its kind's main seat.
    pub(crate) fn resume(&self, id: GameId) -> Result<Snapshot> {
        let seat = Seat::main(self.store.lock().kind_on_shelf(id)?);
        self.with_seat(seat, |loaded, work| {
            self.store.lock().reserve_shelved_game(id)?;
            // It is loaded first, so that a damaged one unseats no other.
            let game = self.load(id)?;
            self.unload(loaded, work);
            self.store.lock().seat_shelved_game(id)?;
            self.snapshot(seat, loaded.insert(game))
        })
    }

    fn seat_new_game(
        &self,
        seat: Seat,
        day: Option<u32>,
        mut table: Box<dyn Table>,
        dealing: &Cancel,
    ) -> Result<Snapshot> {
        let dealt = Dealt::new(seat.kind, &*table);
        if seat.slot != Slot::Replay && self.store.lock().has_seen(&dealt)? {
            table.mark_seen();
        }
        self.with_seat(seat, |loaded, work| {
            if dealing.is_cancelled() {
                return Err(Refusal::Cancelled.into());
            }
            self.unload(loaded, work);
            let id = self.store.lock().seat_new_game(seat, day, &dealt, &table.timeline())?;
            self.snapshot(seat, loaded.insert(LiveGame { id, day, table, par: None, letter: None }))
        })
    }
}
