//! Moves, hints and par. Each step is saved before it is answered, and slow work runs with the lock released.

use quintet_games::{Cancel, Job, Par, Refusal, Status, Table, Window};
use serde_json::Value;

use super::{Games, Sitting, Update};
use crate::error::Result;
use crate::store::{Seat, Slot};

impl Games {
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
