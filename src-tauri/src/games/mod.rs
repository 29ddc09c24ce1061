//! The games in progress, each on its seat, loaded from the store when they are first asked for.

mod dealing;
mod replies;
mod steps;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use parking_lot::Mutex;
use quintet_games::{Budget, Cancel, Chance, Dealer, Par, Table, Window};

pub(crate) use replies::{Snapshot, Update};

use crate::error::{AppError, Fault, Result};
use crate::store::{GameId, Seat, SharedStore, Slot, Store};

struct Sitting {
    seat: Seat,
    id: GameId,
    table: Box<dyn Table>,
    par: Option<Par>,
    /// Work on the present position. It is called off when the board moves on.
    position_work: Cancel,
    /// Work on the deal. It is called off when the game is replaced.
    deal_work: Cancel,
}

impl Sitting {
    fn new(seat: Seat, id: GameId, table: Box<dyn Table>, par: Option<Par>) -> Self {
        Self { seat, id, table, par, position_work: Cancel::default(), deal_work: Cancel::default() }
    }

    fn call_off_work(&mut self) {
        std::mem::take(&mut self.position_work).cancel();
    }

    fn view(&self, window: Option<Window>) -> Update {
        Update::new(self.table.status(), self.table.view(window))
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.position_work.cancel();
        self.deal_work.cancel();
    }
}

pub(crate) struct Games {
    store: SharedStore,
    sittings: Mutex<HashMap<Seat, Sitting>>,
    chance: Mutex<Chance>,
}

impl Games {
    pub(crate) fn new(store: SharedStore, seed: u64) -> Self {
        Self { store, sittings: Mutex::default(), chance: Mutex::new(Chance::new(seed)) }
    }

    /// The game in progress, if there is one.
    pub(crate) fn open(&self, seat: Seat) -> Result<Option<Snapshot>> {
        let seated = self.store.lock().seated_game(seat)?;
        seated.map(|_| self.at(seat, |sitting| self.snapshot(sitting))).transpose()
    }

    fn snapshot(&self, sitting: &Sitting) -> Result<Snapshot> {
        let (Sitting { seat, id, table, .. }, now) = (sitting, sitting.view(None));
        let untouched = seat.slot == Slot::Main && now.status.moves == 0 && !now.status.can_redo;
        Ok(Snapshot {
            id: *id,
            can_undo_deal: untouched && self.store.lock().has_game_to_return_to(*seat)?,
            setup: table.setup(),
            now,
        })
    }

    /// Changes the store under the games, which are then loaded from it afresh.
    pub(crate) fn while_cleared(&self, change: impl FnOnce(&mut Store) -> Result<()>) -> Result<()> {
        let mut sittings = self.sittings.lock();
        sittings.clear();
        change(&mut self.store.lock())
    }

    fn dealer(&self, work: Cancel) -> Dealer {
        Dealer { chance: self.chance.lock().fork(), budget: Budget::timed(work), pictures: Vec::new() }
    }

    /// Runs `action` on the seat's game, which is loaded from the store if need be.
    fn at<T>(&self, seat: Seat, action: impl FnOnce(&mut Sitting) -> Result<T>) -> Result<T> {
        let mut sittings = self.sittings.lock();
        let sitting = match sittings.entry(seat) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.load(seat)?),
        };
        let result = action(sitting);
        // What could not be saved has not happened: the game is loaded again as the store has it.
        if matches!(result, Err(AppError::Fault(_))) {
            sittings.remove(&seat);
        }
        result
    }

    fn load(&self, seat: Seat) -> Result<Sitting> {
        let store = self.store.lock();
        let id = store.seated_game(seat)?.ok_or(Fault::NoGame)?;
        let loaded = match store.load_game(id) {
            // The disk's trouble is not the game's.
            Err(error) if error.sqlite_error().is_some() => return Err(error.into()),
            found => {
                found.ok().and_then(|(saved, par)| Some(Sitting::new(seat, id, seat.game.load(&saved).ok()?, par)))
            }
        };
        loaded.map_or_else(|| store.set_aside(seat.key()).and(Err(Fault::DamagedGame.into())), Ok)
    }
}
