//! Steps, questions and par. Each step is saved before it is answered, and slow work runs with the seat unlocked.

use quintet_games::{Cancel, Job, Par, Pending, Refusal, Window};
use serde_json::Value;

use super::{ClockReading, LiveGame, Seats, Target, Update, Work};
use crate::error::Result;
use crate::store::{Dealt, Seat, Slot, Step};

impl Seats {
    pub fn view(&self, target: Target, window: Option<Window>) -> Result<Update> {
        self.with_game(target, |game, _| Ok(game.view(window)))
    }

    /// Makes a move. If the deal waits for the first move, as that of Mines does, it is finished first.
    pub fn play(&self, target: Target, action: &Value, window: Option<Window>) -> Result<Update> {
        let play = |game: &mut LiveGame, work: &Work| {
            game.table.play(action)?;
            self.finish_step(game, work, Step::PlayersMove, window)
        };
        let (rest_of_deal, called_off) =
            self.with_game(target, |game, work| Ok((game.table.finish_deal(action), work.position.join())))?;
        let Some(job) = rest_of_deal else {
            return self.with_game(target, play);
        };
        self.run_job(target, job, called_off, |game, work, table| {
            let dealt = Dealt::new(target.seat.kind, game.origin, game.day, &*table);
            self.store.lock().finish_deal(game.id, &dealt)?;
            game.table = table;
            work.position.call_off();
            play(game, work)
        })
    }

    pub fn play_for_computer(&self, target: Target, window: Option<Window>) -> Result<Update> {
        let (job, called_off) =
            self.with_game(target, |game, work| Ok((game.table.computer_move(), work.position.join())))?;
        let job = job.ok_or(Refusal::IllegalMove)?;
        self.run_job(target, job, called_off, |game, work, action| {
            game.table.play_for_computer(&action)?;
            self.finish_step(game, work, Step::ComputersMove, window)
        })
    }

    pub fn undo(&self, target: Target, window: Option<Window>) -> Result<Update> {
        self.with_game(target, |game, work| {
            let step = step_through_history(game);
            let was_given_up = game.table.was_given_up();
            game.table.undo()?;
            if was_given_up && target.seat.slot != Slot::Replay {
                self.store.lock().take_back_ending(game.id)?;
            }
            self.finish_step(game, work, step, window)
        })
    }

    pub fn redo(&self, target: Target, window: Option<Window>) -> Result<Update> {
        self.with_game(target, |game, work| {
            let step = step_through_history(game);
            game.table.redo()?;
            // Its record went when it was taken back, so it is made anew.
            let step =
                if game.table.was_given_up() && target.seat.slot != Slot::Replay { Step::PlayersMove } else { step };
            self.finish_step(game, work, step, window)
        })
    }

    pub fn seek(&self, target: Target, played: u32, window: Option<Window>) -> Result<Update> {
        self.with_game(target, |game, work| {
            game.table.seek(played)?;
            self.finish_step(game, work, Step::History, window)
        })
    }

    pub fn restart(&self, target: Target, window: Option<Window>) -> Result<Update> {
        self.with_game(target, |game, work| {
            self.save_clock(game);
            game.table.restart()?;
            self.finish_step(game, work, Step::Restart, window)
        })
    }

    pub fn set_paused(&self, target: Target, paused: bool) -> Result<ClockReading> {
        self.with_game(target, |game, _| {
            game.table.set_paused(paused);
            self.save(game, Step::Clock)?;
            Ok(ClockReading::new(game.table.status()))
        })
    }

    /// A game becomes an assisted one when help is given, and not if it is called off first.
    pub fn ask(&self, target: Target, name: &str, argument: &Value, window: Option<Window>) -> Result<Value> {
        let (Pending { job, assists, may_be_silent }, called_off) =
            self.with_game(target, |game, work| Ok((game.table.ask(name, argument, window)?, work.position.join())))?;
        self.run_job(target, job, called_off, |game, _, answer| {
            if assists && !(may_be_silent && answer.is_null()) {
                game.table.mark_assisted();
                self.save(game, Step::Help)?;
            }
            Ok(answer)
        })
    }

    /// A par that is not proven is looked for again, in case the solver now does better.
    pub fn par(&self, target: Target) -> Result<Option<Par>> {
        let (known, job, called_off) =
            self.with_game(target, |game, work| Ok((game.par, game.table.par(), work.par.join())))?;
        if known.is_some_and(|par| par.proven) {
            return Ok(known);
        }
        let Some(job) = job else { return Ok(known) };
        self.run_job(target, job, called_off, |game, _, found| {
            let best = known.filter(|known| known.moves < found.moves).unwrap_or(found);
            self.store.lock().save_par(game.id, best)?;
            game.par = Some(best);
            Ok(game.par)
        })
    }

    /// Calls off the dealing, the hint or the computer's move that the player is waiting for.
    pub fn cancel(&self, seat: Seat) {
        let state = self.seat_state(seat);
        state.work.position.call_off();
        state.work.dealing.call_off();
    }

    /// Runs a job unlocked, then uses its result unless it was called off meanwhile.
    fn run_job<T, U>(
        &self,
        target: Target,
        job: Job<T>,
        called_off: Cancel,
        apply: impl FnOnce(&mut LiveGame, &Work, T) -> Result<U>,
    ) -> Result<U> {
        let found = job(&mut self.dealer(called_off.clone()));
        self.with_game(target, |game, work| {
            if called_off.is_cancelled() {
                return Err(Refusal::Cancelled.into());
            }
            apply(game, work, found?)
        })
    }

    /// Saves the step that the game has just taken, and describes it for the UI.
    fn finish_step(&self, game: &mut LiveGame, work: &Work, step: Step, window: Option<Window>) -> Result<Update> {
        work.position.call_off();
        // The view comes first, because an ending's figures can be slow to work out and the store must not wait for them.
        let view = game.table.changed_view(window);
        self.save(game, step)?;
        Ok(Update::new(&*game.table, view))
    }
}

/// What an undo or a redo is to the store. Right after a restart, either may take the restart back.
fn step_through_history(game: &LiveGame) -> Step {
    if game.table.last_restart().is_some() { Step::Restart } else { Step::History }
}
