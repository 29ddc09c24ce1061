//! The games in progress, each on its seat, loaded from the store when they are first asked for.
//!
//! Each seat has a lock of its own. Locks are taken in this order: all games, a seat, the store.

mod clock_saver;
mod dealing;
mod replies;
mod steps;
mod work;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use quintet_games::{Budget, Cancel, Chance, Dealer, Par, Refusal, Table, Window};

pub(crate) use clock_saver::ClockSaver;
pub(crate) use replies::{ClockReading, Snapshot, Update};
use work::Work;

use crate::error::{AppError, Fault, Result};
use crate::store::{GameId, Letter, Seat, SharedStore, Slot, Step, Store};

/// The game that a command is meant for: whichever is on a seat, or only the one with this id.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub seat: Seat,
    pub id: Option<GameId>,
}

impl From<Seat> for Target {
    fn from(seat: Seat) -> Self {
        Self { seat, id: None }
    }
}

/// A game that has been loaded.
struct LiveGame {
    id: GameId,
    /// For a daily, its day.
    day: Option<u32>,
    table: Box<dyn Table>,
    par: Option<Par>,
    letter: Option<Letter>,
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

pub(crate) struct Games {
    store: SharedStore,
    seats: Mutex<HashMap<Seat, Arc<SeatState>>>,
    /// Shared by whatever touches a game. A restore takes it for itself.
    all_games: RwLock<()>,
    chance: Mutex<Chance>,
}

impl Games {
    pub(crate) fn new(store: SharedStore, seed: u64) -> Self {
        Self { store, seats: Mutex::default(), all_games: RwLock::default(), chance: Mutex::new(Chance::new(seed)) }
    }

    /// The game in progress, if there is one.
    pub(crate) fn open(&self, seat: Seat) -> Result<Option<Snapshot>> {
        match self.with_game(seat.into(), |game, _| self.snapshot(seat, game)) {
            Err(AppError::Fault(Fault::NoGame)) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Changes the store under the games, which are then loaded from it afresh.
    pub(crate) fn while_unloaded(&self, change: impl FnOnce(&mut Store) -> Result<()>) -> Result<()> {
        let _all_games = self.all_games.write();
        for state in self.seat_states() {
            self.unload(&mut state.game.lock(), &state.work);
            state.work.dealing.call_off();
        }
        change(&mut self.store.lock())
    }

    fn snapshot(&self, seat: Seat, game: &LiveGame) -> Result<Snapshot> {
        let now = game.view(None);
        let is_untouched = now.status.moves == 0 && !now.status.can_redo && !now.status.can_undo;
        let can_undo_deal = seat.slot == Slot::Main && is_untouched && self.store.lock().has_game_to_return_to(seat)?;
        Ok(Snapshot {
            id: game.id,
            day: game.day,
            letter: game.letter.clone(),
            can_undo_deal,
            setup: game.table.setup(),
            now,
        })
    }

    fn dealer(&self, work: Cancel) -> Dealer {
        Dealer { chance: self.chance.lock().fork(), budget: Budget::timed(work), pictures: Vec::new(), room: None }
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

    /// Runs `action` on a seat's game, which is loaded from the store if need be.
    fn with_game<T>(&self, target: Target, action: impl FnOnce(&mut LiveGame, &Work) -> Result<T>) -> Result<T> {
        self.with_seat(target.seat, |loaded, work| {
            let game = match loaded {
                Some(game) => game,
                None => loaded.insert(self.load_seated(target.seat)?),
            };
            if target.id.is_some_and(|id| id != game.id) {
                return Err(Fault::ReplacedGame.into());
            }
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
        Ok(LiveGame {
            id,
            day: stored.day,
            par: stored.par,
            letter: stored.letter.clone(),
            table: stored.load().map_err(|_| Fault::DamagedGame)?,
        })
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
            self.save(game, Step::NoNewMove).ok();
        }
    }

    fn save(&self, game: &mut LiveGame, step: Step) -> Result<()> {
        self.store.lock().save_step(game.id, &mut *game.table, step)
    }
}

/// Ways for a test to hold a seat at a known moment.
#[cfg(test)]
impl Games {
    pub(crate) fn while_busy<T>(&self, seat: Seat, meanwhile: impl FnOnce() -> T) -> T {
        let state = self.seat_state(seat);
        let _busy = state.game.lock();
        meanwhile()
    }

    /// The next draw of chance. It changes once a dealer has been made.
    pub(crate) fn next_chance(&self) -> usize {
        self.chance.lock().clone().below(usize::MAX)
    }
}
