//! Putting a game on a seat: newly dealt, from a code, from a record, or back again.

use quintet_games::{Artwork, Cancel, Dealer, Kind, Table, read_code, write_code};
use serde_json::Value;

use super::{Games, Sitting, Snapshot};
use crate::error::{Fault, Result};
use crate::library::built_in_artworks;
use crate::store::{Seat, Slot};

impl Games {
    pub(crate) fn deal(&self, seat: Seat, options: &Value, pictures: Vec<Artwork>) -> Result<Snapshot> {
        let table = match seat.slot {
            Slot::Main | Slot::Practice => {
                seat.game.deal(options, &mut Dealer { pictures, ..self.dealer(Cancel::default()) })?
            }
            Slot::Daily(day) => self.unless_seen(seat.game.deal_daily(day, built_in_artworks())?)?,
            Slot::Replay => return Err(Fault::NoGame.into()),
        };
        self.seat(seat, table, &[])
    }

    /// Seats the board of a puzzle code, and says which game it is of.
    pub(crate) fn deal_code(&self, text: &str) -> Result<Kind> {
        let (kind, table) =
            read_code(text, &mut Dealer { pictures: built_in_artworks(), ..self.dealer(Cancel::default()) })?;
        self.seat(Seat::main(kind), self.unless_seen(table)?, &[]).map(|_| kind)
    }

    pub(crate) fn code(&self, seat: Seat) -> Result<String> {
        self.at(seat, |sitting| Ok(write_code(seat.game, &*sitting.table, &built_in_artworks())?))
    }

    pub(crate) fn open_replay(&self, game: Kind, record: u32) -> Result<()> {
        let saved = self.store.lock().replay(game, record)?;
        self.seat(Seat { game, slot: Slot::Replay }, game.load(&saved)?, &saved.moves).map(drop)
    }

    pub(crate) fn undo_deal(&self, seat: Seat) -> Result<Snapshot> {
        let mut sittings = self.sittings.lock();
        self.store.lock().return_to_previous(seat)?;
        sittings.remove(&seat);
        drop(sittings);
        self.at(seat, |sitting| self.snapshot(sitting))
    }

    fn unless_seen(&self, mut table: Box<dyn Table>) -> Result<Box<dyn Table>> {
        if self.store.lock().has_seen(&table.stored_deal())? {
            table.mark_seen();
        }
        Ok(table)
    }

    fn seat(&self, seat: Seat, table: Box<dyn Table>, moves_to_redo: &[String]) -> Result<Snapshot> {
        let mut sittings = self.sittings.lock();
        let id = self.store.lock().add_game(seat, &*table, moves_to_redo)?;
        self.snapshot(sittings.entry(seat).insert_entry(Sitting::new(seat, id, table, None)).get())
    }
}
