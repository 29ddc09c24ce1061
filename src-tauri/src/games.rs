//! The games in progress. Each step is saved before it is answered, and slow work runs with the lock released.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use quintet_games::{
    Artwork, Budget, Cancel, Chance, Dealer, Job, Kind, Par, Refusal, Status, Table, Window, read_code, write_code,
};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::error::{Fault, Result};
use crate::library::built_in_artworks;
use crate::store::{GameId, Seat, SharedStore, Slot, Store};

/// What changed with one step.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Update {
    /// Replies can overtake each other. A higher number is a later board.
    revision: u32,
    pub status: Status,
    #[ts(type = "unknown")]
    pub view: Value,
}

impl Update {
    /// Called with the games locked, so that numbers follow the order of the steps.
    fn new(status: Status, view: Value) -> Self {
        static REVISION: AtomicU32 = AtomicU32::new(0);
        Self { revision: REVISION.fetch_add(1, Ordering::Relaxed), status, view }
    }
}

/// All that the UI needs to draw a game from nothing.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    pub id: GameId,
    /// This deal replaced a game that was under way, and `undo_deal` brings that back.
    can_undo_deal: bool,
    #[ts(type = "unknown")]
    pub setup: Value,
    #[serde(flatten)]
    pub now: Update,
}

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

    /// Changes the store under the games, which are then loaded from it afresh.
    pub(crate) fn while_cleared(&self, change: impl FnOnce(&mut Store) -> Result<()>) -> Result<()> {
        let mut sittings = self.sittings.lock();
        sittings.clear();
        change(&mut self.store.lock())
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

    pub(crate) fn view(&self, seat: Seat, window: Option<Window>) -> Result<Update> {
        self.at(seat, |sitting| Ok(sitting.view(window)))
    }

    pub(crate) fn play(&self, seat: Seat, step: &Value, window: Option<Window>) -> Result<Update> {
        if seat.slot == Slot::Replay {
            return Err(Refusal::IllegalMove.into());
        }
        let (dealing, work) =
            self.at(seat, |sitting| Ok((sitting.table.finish_deal(step), sitting.position_work.clone())))?;
        if let Some(job) = dealing {
            self.finish(seat, job, work, |sitting, table| {
                self.store.lock().replace_deal(sitting.id, &table.stored_deal())?;
                sitting.table = table;
                sitting.call_off_work();
                Ok(())
            })?;
        }
        self.at(seat, |sitting| self.step(sitting, window, |table| table.play(step).map(Some)))
    }

    pub(crate) fn play_for_computer(&self, seat: Seat, window: Option<Window>) -> Result<Update> {
        let (job, work) =
            self.at(seat, |sitting| Ok((sitting.table.computer_move(), sitting.position_work.clone())))?;
        self.finish(
            seat,
            job.filter(|_| seat.slot != Slot::Replay).ok_or(Refusal::IllegalMove)?,
            work,
            |sitting, step| self.step(sitting, window, |table| table.play_for_computer(&step).map(Some)),
        )
    }

    /// Undo, redo or restart.
    pub(crate) fn retrace(
        &self,
        seat: Seat,
        window: Option<Window>,
        way: fn(&mut dyn Table) -> std::result::Result<(), Refusal>,
    ) -> Result<Update> {
        self.at(seat, |sitting| self.step(sitting, window, |table| way(table).map(|()| None)))
    }

    pub(crate) fn set_paused(&self, seat: Seat, paused: bool) -> Result<Status> {
        self.at(seat, |sitting| {
            sitting.table.set_paused(paused);
            self.save(sitting, None)
        })
    }

    pub(crate) fn hint(&self, seat: Seat, ask: &Value, window: Option<Window>) -> Result<Value> {
        let (job, work) = self.at(seat, |sitting| {
            let job = sitting.table.hint(ask, window)?;
            self.save(sitting, None)?;
            Ok((job, sitting.position_work.clone()))
        })?;
        self.finish(seat, job, work, |_, hint| Ok(hint))
    }

    /// A par that is not proven is looked for again, in case the solver now does better.
    pub(crate) fn par(&self, seat: Seat) -> Result<Option<Par>> {
        let (known, job, work) =
            self.at(seat, |sitting| Ok((sitting.par, sitting.table.par(), sitting.deal_work.clone())))?;
        let Some(job) = job.filter(|_| known.is_none_or(|par| !par.proven)) else { return Ok(known) };
        self.finish(seat, job, work, |sitting, found| {
            let best = known.filter(|known| known.moves < found.moves).unwrap_or(found);
            self.store.lock().save_par(sitting.id, best)?;
            sitting.par = Some(best);
            Ok(sitting.par)
        })
    }

    pub(crate) fn cancel(&self, seat: Seat) {
        if let Some(sitting) = self.sittings.lock().get_mut(&seat) {
            sitting.call_off_work();
        }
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
        if matches!(result, Err(crate::error::AppError::Fault(_))) {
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

    /// Runs a job unlocked, then uses its result unless the work was called off meanwhile.
    fn finish<T, U>(
        &self,
        seat: Seat,
        job: Job<T>,
        work: Cancel,
        apply: impl FnOnce(&mut Sitting, T) -> Result<U>,
    ) -> Result<U> {
        let found = job(&mut self.dealer(work.clone()));
        self.at(
            seat,
            |sitting| if work.is_cancelled() { Err(Refusal::Cancelled.into()) } else { apply(sitting, found?) },
        )
    }

    /// `change` returns the new move to store, if it made one.
    fn step(
        &self,
        sitting: &mut Sitting,
        window: Option<Window>,
        change: impl FnOnce(&mut dyn Table) -> std::result::Result<Option<String>, Refusal>,
    ) -> Result<Update> {
        let new_move = change(&mut *sitting.table)?;
        sitting.call_off_work();
        Ok(Update::new(self.save(sitting, new_move.as_deref())?, sitting.table.changed_view(window)))
    }

    fn save(&self, sitting: &Sitting, new_move: Option<&str>) -> Result<Status> {
        self.store.lock().save_progress(sitting.seat, sitting.id, &*sitting.table, new_move)
    }
}
