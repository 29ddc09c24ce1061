//! The games in progress, each on its seat, loaded from the store when they are first asked for.
//!
//! Each seat has a lock of its own. Locks are taken in this order: all games, a seat, the store.

mod dealing;
mod replies;
mod steps;
mod work;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use quintet_games::{Budget, Cancel, Chance, Dealer, Origin, Par, Refusal, Table, Window};
use serde::Deserialize;
use ts_rs::TS;

pub use replies::{ClockReading, Snapshot, Update};
use work::Work;

use crate::error::{AppError, Fault, Result};
use crate::library::Library;
use crate::store::{GameId, Letter, Seat, SharedStore, Slot, Step, Store, flush, new_sitting};

/// The game that a command is meant for. The command is refused if another game has taken the seat.
#[derive(Clone, Copy, Deserialize, TS)]
#[ts(rename = "GameTarget")]
pub struct Target {
    pub seat: Seat,
    pub id: GameId,
}

/// A game that has been loaded.
struct LiveGame {
    id: GameId,
    origin: Origin,
    /// For a daily, its day.
    day: Option<u32>,
    table: Box<dyn Table>,
    par: Option<Par>,
    letter: Option<Letter>,
    /// Names this time that it is loaded.
    sitting: String,
    /// How many of its last moves were damaged, until the player has been told.
    lost_moves: u32,
}

impl LiveGame {
    fn require_ended(&self) -> Result<()> {
        match self.table.status().outcome {
            Some(_) => Ok(()),
            None => Err(Refusal::NoSuchStep.into()),
        }
    }

    fn view(&self, window: Option<Window>) -> Update {
        Update::new(&*self.table, self.table.view(window))
    }
}

/// What is in memory for one seat.
#[derive(Default)]
struct SeatState {
    /// None until the game is asked for.
    game: Mutex<Option<LiveGame>>,
    /// It has locks of its own, so that calling work off never waits for a move.
    work: Work,
}

pub struct Seats {
    store: SharedStore,
    library: Arc<Library>,
    seats: Mutex<HashMap<Seat, Arc<SeatState>>>,
    /// Shared by whatever touches a game. A restore takes it for itself.
    all_games: RwLock<()>,
    chance: Mutex<Chance>,
}

impl Seats {
    pub(crate) fn new(store: SharedStore, library: Arc<Library>, seed: u64) -> Self {
        Self {
            store,
            library,
            seats: Mutex::default(),
            all_games: RwLock::default(),
            chance: Mutex::new(Chance::new(seed)),
        }
    }

    /// The game in progress, if there is one.
    pub fn open(&self, seat: Seat) -> Result<Option<Snapshot>> {
        match self.with_seated(seat, |game, _| self.snapshot(seat, game)) {
            Err(AppError::Fault(Fault::NoGame)) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Changes the store under the games, which are then loaded from it afresh.
    pub fn while_unloaded(&self, change: impl FnOnce(&mut Store) -> Result<()>) -> Result<()> {
        let _all_games = self.all_games.write();
        for state in self.seat_states() {
            self.unload(&mut state.game.lock(), &state.work);
            state.work.dealing.call_off();
        }
        change(&mut self.store.lock())
    }

    fn snapshot(&self, seat: Seat, game: &mut LiveGame) -> Result<Snapshot> {
        let now = game.view(None);
        let is_untouched = now.status.moves == 0 && !now.status.can_redo && !now.status.can_undo;
        let can_undo_deal = seat.slot == Slot::Main && is_untouched && self.store.lock().has_game_to_return_to(seat)?;
        let has_shelved = can_undo_deal && self.store.lock().is_previous_shelved(seat)?;
        let record = self.store.lock().first_ending(game.id)?;
        Ok(Snapshot {
            id: game.id,
            origin: game.origin,
            record,
            day: game.day,
            letter: game.letter.clone(),
            can_undo_deal,
            has_shelved,
            lost_moves: std::mem::take(&mut game.lost_moves),
            setup: game.table.setup(),
            now,
        })
    }

    fn dealer(&self, work: Cancel) -> Dealer {
        Dealer { budget: Budget::timed(work), ..Dealer::new(self.chance.lock().fork()) }
    }

    fn seat_state(&self, seat: Seat) -> Arc<SeatState> {
        self.seats.lock().entry(seat).or_default().clone()
    }

    fn seat_states(&self) -> Vec<Arc<SeatState>> {
        self.seats.lock().values().cloned().collect()
    }

    /// Runs `action` with a seat locked, on its game if that is loaded.
    fn with_seat<T>(&self, seat: Seat, action: impl FnOnce(&mut Option<LiveGame>, &Work) -> Result<T>) -> Result<T> {
        let _all_games = self.all_games.read();
        let state = self.seat_state(seat);
        action(&mut state.game.lock(), &state.work)
    }

    fn with_game<T>(&self, target: Target, action: impl FnOnce(&mut LiveGame, &Work) -> Result<T>) -> Result<T> {
        let if_still_there =
            |game: &mut LiveGame, work: &Work| (game.id == target.id).then(|| action(game, work)).transpose();
        Ok(self.with_seated(target.seat, if_still_there)?.ok_or(Fault::ReplacedGame)?)
    }

    /// Runs `action` on a seat's game, which is loaded from the store if need be.
    fn with_seated<T>(&self, seat: Seat, action: impl FnOnce(&mut LiveGame, &Work) -> Result<T>) -> Result<T> {
        self.with_seat(seat, |loaded, work| {
            let game = match loaded {
                Some(game) => game,
                None => loaded.insert(self.load_seated(seat)?),
            };
            let result = action(game, work);
            // What could not be saved has not happened: the game is loaded again as the store has it.
            if matches!(result, Err(AppError::Fault(_))) {
                *loaded = None;
                work.call_off_for_game();
            }
            result
        })
    }

    fn load_seated(&self, seat: Seat) -> Result<LiveGame> {
        let id = self.store.lock().seated_game(seat)?;
        self.load(id.ok_or(Fault::NoGame)?)
    }

    /// Loads a game, or sets it aside if it is damaged.
    fn load(&self, id: GameId) -> Result<LiveGame> {
        let loaded = self.read_and_check(id);
        if matches!(loaded, Err(AppError::Fault(Fault::DamagedGame))) {
            self.store.lock().set_aside(id)?;
        }
        loaded
    }

    /// Reads a game, and makes its moves again with the store unlocked.
    fn read_and_check(&self, id: GameId) -> Result<LiveGame> {
        let stored = self.store.lock().read_game(id)?;
        let (origin, day, par, letter) = (stored.origin, stored.day, stored.par, stored.letter.clone());
        let (table, lost_moves) = stored.load_sound_part().ok_or(Fault::DamagedGame)?;
        let mut game = LiveGame { id, origin, day, table, par, letter, sitting: new_sitting(), lost_moves };
        if lost_moves > 0 {
            self.save(&mut game, Step::Restart)?;
        }
        Ok(game)
    }

    pub(crate) fn save_clocks(&self) {
        let _all_games = self.all_games.read();
        for state in self.seat_states() {
            // A seat that is busy is about to save anyway, and must not hold up the others.
            if let Some(mut loaded) = state.game.try_lock()
                && let Some(game) = &mut *loaded
            {
                self.save_clock(game);
            }
        }
    }

    /// Lets go of a game that is about to leave its seat.
    fn unload(&self, loaded: &mut Option<LiveGame>, work: &Work) {
        work.call_off_for_game();
        if let Some(mut game) = loaded.take() {
            self.save_clock(&mut game);
        }
    }

    /// Saves the reading of a running clock. A disk that refuses it says so at the next move.
    fn save_clock(&self, game: &mut LiveGame) {
        if game.table.status().clock_running {
            self.save(game, Step::Clock).ok();
        }
    }

    fn save(&self, game: &mut LiveGame, step: Step) -> Result<()> {
        self.store.lock().save_step(game.id, &game.sitting, &mut *game.table, step)?;
        let has_just_ended =
            matches!(step, Step::PlayersMove | Step::ComputersMove) && game.table.status().outcome.is_some();
        if has_just_ended {
            flush(&self.store)?;
        }
        Ok(())
    }
}

/// Ways for a test to hold a seat at a known moment.
#[cfg(test)]
impl Seats {
    pub fn while_busy<T>(&self, seat: Seat, meanwhile: impl FnOnce() -> T) -> T {
        let state = self.seat_state(seat);
        let _busy = state.game.lock();
        meanwhile()
    }

    /// The next draw of chance. It changes once a dealer has been made.
    pub fn next_chance(&self) -> usize {
        self.chance.lock().clone().below(usize::MAX)
    }
}
