//! One game in play: its history, its clock, and whether it was assisted.
//!
//! The clock never gives time back for moves that stay in use. Undo leaves it alone. A restart sets it to zero, and
//! the time returns with the moves, whether by undo or by redo.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::Clock;
use super::history::{History, TimedMove};
use super::{
    Completion, Dealer, Game, Help, Job, Look, Outcome, Par, Restart, Status, StoredMove, Table, Timeline, Window,
};
use crate::{Artwork, Category, Figures, Refusal};

struct Session<G: Game> {
    history: History<G>,
    clock: Clock,
    /// The player is away. Only a step of their own, or their return, starts the clock again.
    paused: bool,
    assisted: bool,
    /// The last restart, until the player has made a move since.
    restart: Option<Restart>,
    /// Format version 1 kept the moves that a restart took back, but not their time.
    redo_is_untimed: bool,
}

/// The board before a step, as far as `Session::finish_step` needs it.
struct Before {
    played: usize,
    was_over: bool,
}

pub(crate) fn deal<G: Game>(options: &Value, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
    let options = Option::<G::Options>::deserialize(options)?.unwrap_or_default();
    start::<G>(G::deal(options, dealer)?)
}

pub(crate) fn start<G: Game>(deal: G::Deal) -> Result<Box<dyn Table>, Refusal> {
    Ok(Box::new(Session::<G>::start(deal)?))
}

pub(crate) fn load<G: Game>(deal: &str, timeline: Timeline) -> Result<Box<dyn Table>, Refusal> {
    let Timeline { moves, played, elapsed_ms, assisted, restart } = timeline;
    let mut session = Session::<G>::start(serde_json::from_str(deal)?)?;
    session.history.replay(&moves, played)?;
    session.clock = Clock::stopped_at(elapsed_ms);
    session.assisted = assisted;
    let is_untimed = moves.first().is_some_and(|first| first.at_ms.is_none());
    session.redo_is_untimed = is_untimed && played == 0 && elapsed_ms == 0 && restart.is_none();
    session.restart = restart;
    Ok(Box::new(session))
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("game types have no map keys that JSON rejects")
}

fn json_job<T: Serialize + 'static>(job: Job<T>) -> Job<Value> {
    Box::new(|dealer| job(dealer).map(json))
}

impl<G: Game> Session<G> {
    fn start(deal: G::Deal) -> Result<Self, Refusal> {
        Ok(Self {
            history: History::new(G::start(deal)?),
            clock: Clock::default(),
            paused: false,
            assisted: false,
            restart: None,
            redo_is_untimed: false,
        })
    }

    fn game(&self) -> &G {
        &self.history.game
    }

    fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.game().is_computers_turn()
    }

    fn elapsed_ms(&self) -> u32 {
        self.clock.millis(Instant::now())
    }

    fn before(&self) -> Before {
        Before { played: self.history.played(), was_over: self.is_over() }
    }

    /// Ends every step: works out what the UI lacks, and starts or stops the clock.
    fn finish_step(&mut self, before: Before) {
        let played = self.history.played();
        let took_several_moves = played.abs_diff(before.played) > 1;
        if took_several_moves || before.was_over || self.is_over() {
            self.history.show_all();
        }
        // Back at the start, the player knows what the first moves uncovered.
        if self.game().is_easier_when_retried() && played == 0 {
            self.assisted = true;
        }
        self.update_clock();
    }

    /// Runs the clock while a started, unfinished game is in front of the player, and stops it otherwise.
    fn update_clock(&mut self) {
        let under_way = self.history.played() > 0 && !self.is_over();
        self.clock.set_running(under_way && !self.paused, Instant::now());
    }

    fn finish_players_step(&mut self, before: Before) {
        self.paused = false;
        self.finish_step(before);
    }

    fn make_move(&mut self, action: &Value) -> Result<String, Refusal> {
        let timed = TimedMove { action: G::Move::deserialize(action)?, at_ms: Some(self.elapsed_ms()) };
        let stored = self.history.play(timed)?;
        self.redo_is_untimed = false;
        // Chroma's Begin and the computer's opening cannot be undone, so undo still means the restart after them.
        if self.history.can_undo() {
            self.restart = None;
        }
        Ok(stored.json)
    }

    /// Brings back the game as it was before a restart. If those moves are damaged, the present ones stay.
    fn undo_restart(&mut self, restart: Restart) -> Result<(), Refusal> {
        let present_moves = self.history.stored_moves();
        let present_played = self.history.played() as u32;
        if let Err(damage) = self.history.replay(&restart.moves, restart.played) {
            self.history.replay(&present_moves, present_played)?;
            return Err(damage);
        }
        self.clock.add(restart.elapsed_ms);
        self.assisted = restart.assisted;
        Ok(())
    }

    /// Redoing the moves that a restart took back brings back all the time that was spent on them.
    fn reclaim_time_for_redo(&mut self) {
        self.assisted |= self.redo_is_untimed;
        if let Some(restart) = self.restart.take_if(|restart| restart.moves == self.history.stored_moves()) {
            self.clock.add(restart.elapsed_ms);
        }
    }
}

impl<G: Game> Table for Session<G> {
    fn play(&mut self, step: &Value) -> Result<String, Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::IllegalMove);
        }
        let before = self.before();
        let stored = self.make_move(step)?;
        self.finish_players_step(before);
        Ok(stored)
    }

    fn play_for_computer(&mut self, step: &Value) -> Result<String, Refusal> {
        let before = self.before();
        let stored = self.make_move(step)?;
        self.finish_step(before);
        Ok(stored)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let before = self.before();
        if self.history.can_undo() {
            if self.game().outcome() == Some(Outcome::Lost) {
                self.assisted = true;
            }
            self.history.undo();
        } else {
            let restart = self.restart.take().ok_or(Refusal::NoSuchStep)?;
            self.undo_restart(restart)?;
        }
        self.finish_players_step(before);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.history.can_redo() {
            return Err(Refusal::NoSuchStep);
        }
        let before = self.before();
        self.reclaim_time_for_redo();
        self.history.redo()?;
        self.finish_players_step(before);
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        let before = self.before();
        if before.played == 0 {
            return Err(Refusal::NoSuchStep);
        }
        let Timeline { moves, played, elapsed_ms, assisted, restart: earlier } = self.timeline();
        // An earlier restart is still here only if the player has made no move since, so it is the one worth keeping.
        self.restart = earlier.or(Some(Restart { moves, played, elapsed_ms, assisted }));
        self.history.rewind_to(0);
        self.clock = Clock::default();
        self.finish_players_step(before);
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.update_clock();
    }

    fn status(&self) -> Status {
        Status {
            played: self.history.played() as u32,
            moves: self.history.move_count,
            can_undo: self.history.can_undo() || self.restart.is_some(),
            can_redo: self.history.can_redo(),
            elapsed_ms: self.elapsed_ms(),
            clock_running: self.clock.is_running(),
            outcome: self.game().outcome(),
            assisted: self.assisted || self.history.gave_away,
            computer_to_move: self.is_computers_turn(),
        }
    }

    fn setup(&self) -> Value {
        json(self.game().setup())
    }

    fn view(&self, window: Option<Window>) -> Value {
        json(self.game().view(Look { window, since: None }))
    }

    fn changed_view(&self, window: Option<Window>) -> Value {
        json(self.game().view(Look { window, since: self.history.unseen_change() }))
    }

    fn stored_deal(&self) -> String {
        json(self.game().dealt()).to_string()
    }

    fn packed(&self) -> Result<Vec<u8>, Refusal> {
        self.game().pack()
    }

    fn mark_seen(&mut self) {
        if G::HAS_SECRETS {
            self.mark_assisted();
        }
    }

    fn category(&self) -> String {
        self.game().category().to_string()
    }

    fn artwork(&self) -> Option<Artwork> {
        self.game().artwork().cloned()
    }

    fn completion(&self) -> Option<Completion> {
        self.game().completion()
    }

    fn finish_deal(&self, step: &Value) -> Option<Job<Box<dyn Table>>> {
        let action = G::Move::deserialize(step).ok()?;
        let job = self.game().finish_deal(&action)?;
        let assisted = self.assisted;
        Some(Box::new(move |dealer| {
            let dealt = Self::start(job(dealer)?)?;
            Ok(Box::new(Self { assisted, ..dealt }))
        }))
    }

    fn hint(&mut self, ask: &Value, window: Option<Window>) -> Result<Job<Value>, Refusal> {
        let Help { job, assists } = self.help(ask, window)?;
        if assists {
            self.mark_assisted();
        }
        Ok(job)
    }

    fn computer_move(&self) -> Option<Job<Value>> {
        if self.is_over() {
            return None;
        }
        self.game().computer_move().map(json_job)
    }

    fn par(&self) -> Option<Job<Par>> {
        self.game().par()
    }

    fn help(&self, ask: &Value, window: Option<Window>) -> Result<Help, Refusal> {
        let ask = G::Ask::deserialize(ask)?;
        let assists = !self.is_over() && self.game().assists(&ask);
        let moves: Vec<_> = self.history.all_moves().map(|timed| (&timed.action, timed.at_ms)).collect();
        let job = match self.game().review(&ask, &moves) {
            Some(job) => job,
            None => self.game().hint(ask, window)?,
        };
        Ok(Help { job: json_job(job), assists })
    }

    fn seek(&mut self, played: u32) -> Result<(), Refusal> {
        let before = self.before();
        self.history.seek(played as usize)?;
        self.finish_players_step(before);
        Ok(())
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
        if let Some(restart) = &mut self.restart {
            restart.assisted = true;
        }
    }

    fn typed_category(&self) -> Category {
        self.game().category()
    }

    fn figures(&self) -> Option<Figures> {
        self.game().figures()
    }

    fn timeline(&self) -> Timeline {
        let Status { played, elapsed_ms, assisted, .. } = self.status();
        Timeline { moves: self.history.stored_moves(), played, elapsed_ms, assisted, restart: self.restart.clone() }
    }

    fn last_move(&self) -> Option<StoredMove> {
        self.history.last_move()
    }

    fn last_restart(&self) -> Option<&Restart> {
        self.restart.as_ref()
    }

    fn wait_before_redo(&self) -> Option<u32> {
        self.history.wait_before_redo()
    }
}
