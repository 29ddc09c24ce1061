//! Putting a game on a seat: newly dealt, from a code, from a record, from the shelf, or back again.

use quintet_games::{Cancel, Dealer, Kind, Order, Origin, Refusal, Table, Timeline, read_code, write_code};

use super::{LiveGame, Seats, Snapshot};
use crate::error::{Fault, Result};
use crate::library::built_in_artworks;
use crate::store::{Dealt, GameId, Seat, Slot, StoredGame, new_sitting};

impl Seats {
    pub fn deal(&self, seat: Seat, order: &Order) -> Result<Snapshot> {
        let work = self.seat_state(seat).work.dealing.join();
        let (origin, table) = match seat.slot {
            Slot::Main => (Origin::Dealt, seat.kind.deal(order, &mut self.dealer_for(seat, order, work.clone())?)),
            Slot::Practice => {
                (Origin::Practice, seat.kind.deal(order, &mut self.dealer_for(seat, order, work.clone())?))
            }
            Slot::Daily(day) => (Origin::Daily, seat.kind.deal_daily(day, built_in_artworks())),
            Slot::Extra(day) => (Origin::Extra, seat.kind.deal_extra(day, built_in_artworks())),
            Slot::Replay => return Err(Fault::NoGame.into()),
        };
        // A dealer that was called off may have failed for that reason alone.
        if work.is_cancelled() {
            return Err(Refusal::Cancelled.into());
        }
        let table = table?;
        let origin = if origin == Origin::Dealt && table.was_typed() { Origin::Typed } else { origin };
        self.seat_new_game(seat, &Dealt::new(seat.kind, origin, seat.slot.day(), &*table), table, &work)
    }

    /// A dealer that knows the player's pictures and progress.
    fn dealer_for(&self, seat: Seat, order: &Order, work: Cancel) -> Result<Dealer> {
        let dealer = self.dealer(work);
        let (pictures, on_request) = self.library.artworks(&order.skipped)?;
        let store = self.store.lock();
        Ok(Dealer {
            pictures,
            on_request,
            last_picture: store.picture_on(seat)?,
            solved: store.solved_categories(seat.kind)?,
            ..dealer
        })
    }

    /// Deals a board that goes on no seat.
    pub(crate) fn deal_aside(&self, kind: Kind, order: &Order) -> Result<Box<dyn Table>> {
        Ok(kind.deal(order, &mut self.dealer_for(Seat::main(kind), order, Cancel::default())?)?)
    }

    /// Seats the board of a puzzle code, and says where.
    pub fn deal_code(&self, text: &str) -> Result<Seat> {
        let mut dealer = Dealer { pictures: built_in_artworks(), ..self.dealer(Cancel::default()) };
        let (kind, table) = read_code(text, &mut dealer)?;
        let dealt = Dealt::new(kind, Origin::Code, None, &*table);
        let seat = dealt.suiting_seat();
        self.seat_new_game(seat, &dealt, table, &Cancel::default())?;
        Ok(seat)
    }

    pub fn code(&self, seat: Seat) -> Result<String> {
        self.with_seated(seat, |game, _| Ok(write_code(seat.kind, &*game.table, &built_in_artworks())?))
    }

    pub fn open_replay(&self, kind: Kind, record: u32) -> Result<()> {
        let stored = self.store.lock().replay(kind, record)?;
        self.seat_stored_replay(stored)
    }

    /// Puts a copy of a game that has ended on its kind's replay seat.
    pub fn replay_seated(&self, seat: Seat) -> Result<()> {
        let (day, deal, Timeline { moves, assisted, .. }) = self.with_seated(seat, |game, _| {
            game.require_ended()?;
            Ok((game.day, game.table.stored_deal(), game.table.timeline()))
        })?;
        let table = seat.kind.load(&deal, Timeline { moves, assisted, is_watched: true, ..Timeline::default() })?;
        self.seat_replay(seat.kind, day, table)
    }

    pub fn stored_deal(&self, seat: Seat) -> Result<String> {
        self.with_seated(seat, |game, _| Ok(game.table.stored_deal()))
    }

    /// The stored deal of a game that has ended.
    pub fn finished_deal(&self, seat: Seat) -> Result<String> {
        self.with_seated(seat, |game, _| game.require_ended().map(|()| game.table.stored_deal()))
    }

    /// Replays the sender's game of a puzzle that was received.
    pub fn open_senders_game(&self, id: GameId) -> Result<()> {
        let stored = self.store.lock().reveal_senders_game(id)?;
        self.seat_stored_replay(stored)
    }

    /// All that it takes to load a copy of the game on a seat.
    pub fn deal_and_timeline(&self, seat: Seat) -> Result<(String, Timeline)> {
        self.with_seated(seat, |game, _| {
            // A board that is too large to send is refused before it is copied.
            game.table.packed()?;
            Ok((game.table.stored_deal(), game.table.timeline()))
        })
    }

    fn seat_stored_replay(&self, stored: StoredGame) -> Result<()> {
        self.seat_replay(stored.kind, stored.day, stored.load()?)
    }

    fn seat_replay(&self, kind: Kind, day: Option<u32>, table: Box<dyn Table>) -> Result<()> {
        let dealt = Dealt::new(kind, Origin::Replay, day, &*table);
        self.seat_new_game(Seat { kind, slot: Slot::Replay }, &dealt, table, &Cancel::default())?;
        Ok(())
    }

    pub fn undo_deal(&self, seat: Seat) -> Result<Snapshot> {
        self.with_seat(seat, |loaded, work| {
            self.store.lock().require_previous(seat)?;
            self.unload(loaded, work);
            self.store.lock().return_to_previous(seat)?;
            let game = self.load_seated(seat)?;
            self.snapshot(seat, loaded.insert(game))
        })
    }

    /// Brings a game from the shelf to the seat that suits it, and says which that is.
    pub fn resume(&self, id: GameId) -> Result<Seat> {
        let seat = self.store.lock().reserve_seat_for(id)?;
        self.with_seat(seat, |loaded, work| {
            // It may have been seated while this waited for the seat.
            self.store.lock().reserve_seat_for(id)?;
            // It is loaded first, so that a damaged one unseats no other.
            let game = self.load(id)?;
            self.unload(loaded, work);
            self.store.lock().seat_shelved_game(id)?;
            *loaded = Some(game);
            Ok(seat)
        })
    }

    fn seat_new_game(
        &self,
        seat: Seat,
        dealt: &Dealt,
        mut table: Box<dyn Table>,
        dealing: &Cancel,
    ) -> Result<Snapshot> {
        if self.store.lock().has_seen(dealt)? {
            table.mark_assisted();
        }
        self.with_seat(seat, |loaded, work| {
            if dealing.is_cancelled() {
                return Err(Refusal::Cancelled.into());
            }
            self.unload(loaded, work);
            let id = self.store.lock().seat_new_game(seat, dealt, &table.timeline())?;
            let game = LiveGame {
                id,
                origin: dealt.origin,
                day: dealt.day,
                table,
                par: None,
                letter: None,
                sitting: new_sitting(),
                lost_moves: 0,
            };
            self.snapshot(seat, loaded.insert(game))
        })
    }
}
