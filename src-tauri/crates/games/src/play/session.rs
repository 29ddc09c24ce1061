//! One game in play: its history, its clock, and whether it was assisted.
//!
//! The clock never gives time back for moves that stay in use. Undo leaves it alone. A restart sets it to zero, and
//! the time returns with the moves, whether by undo or by redo. A game that has ended shows the time of its last move.

use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;

use super::clock::Clock;
use super::history::{History, TimedMove};
use super::questions::Lookup;
use super::{
    Asked, Completion, Game, Job, Look, Outcome, Par, Pending, Restart, Status, StoredMove, Table, Timeline, Window,
    json, json_job,
};
use crate::{Artwork, Refusal};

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
    is_watched: bool,
}

/// The board before a step, as far as `Session::finish_step` needs it.
struct Before {
    played: usize,
    was_over: bool,
}

pub(crate) fn start<G: Game>(deal: G::Deal) -> Result<Box<dyn Table>, Refusal> {
    Ok(Box::new(Session::<G>::start(deal)?))
}

pub(super) fn load<G: Game>(deal: &str, timeline: Timeline) -> Result<Box<dyn Table>, Refusal> {
    let Timeline { moves, played, elapsed_ms, assisted, restart, is_watched } = timeline;
    let mut session = Session::<G>::start(serde_json::from_str(deal)?)?;
    session.history.replay(&moves, played)?;
    session.clock = Clock::stopped_at(elapsed_ms);
    session.assisted = assisted;
    let is_untimed = moves.first().is_some_and(|first| first.at_ms.is_none());
    session.redo_is_untimed = is_untimed && played == 0 && elapsed_ms == 0 && restart.is_none();
    session.restart = restart;
    session.is_watched = is_watched;
    Ok(Box::new(session))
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
            is_watched: false,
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
            self.count_as_help();
        }
        if self.is_over()
            && let Some(ended_at) = self.history.last_move().and_then(|last| last.at_ms)
        {
            self.clock = Clock::stopped_at(ended_at);
        }
        self.update_clock();
    }

    fn is_second_thought(&self) -> bool {
        self.game().has_one_try() && !self.is_over()
    }

    fn count_as_help(&mut self) {
        self.assisted |= !self.is_watched;
    }

    /// Runs the clock while a started, unfinished game is in front of the player, and stops it otherwise.
    fn update_clock(&mut self) {
        let under_way = self.history.played() > 0 && !self.is_over() && !self.is_watched;
        self.clock.set_running(under_way && !self.paused, Instant::now());
    }

    fn finish_players_step(&mut self, before: Before) {
        self.paused = false;
        self.finish_step(before);
    }

    fn make_move(&mut self, action: &Value) -> Result<(), Refusal> {
        if self.is_watched {
            return Err(Refusal::IllegalMove);
        }
        let timed = TimedMove { action: G::Move::deserialize(action)?, at_ms: Some(self.elapsed_ms()) };
        self.history.play(timed)?;
        self.redo_is_untimed = false;
        // Chroma's Begin and the computer's opening cannot be undone, so undo still means the restart after them.
        if self.history.can_undo() {
            self.restart = None;
        }
        Ok(())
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
        // Secrets are no better known for a restart, but an open board could be studied while its clock stood still.
        let was_studied = self.game().is_easier_when_retried() && !G::HAS_SECRETS;
        self.assisted = restart.assisted || was_studied;
        Ok(())
    }

    /// Redoing the moves that a restart took back brings back all the time that was spent on them.
    fn reclaim_time_for_redo(&mut self) {
        if self.redo_is_untimed {
            self.count_as_help();
        }
        if let Some(restart) = self.restart.take_if(|restart| restart.moves == self.history.stored_moves()) {
            self.clock.add(restart.elapsed_ms);
        }
    }
}

impl<G: Game> Table for Session<G> {
    fn play(&mut self, step: &Value) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::IllegalMove);
        }
        let before = self.before();
        self.make_move(step)?;
        self.finish_players_step(before);
        Ok(())
    }

    fn play_for_computer(&mut self, step: &Value) -> Result<(), Refusal> {
        let before = self.before();
        self.make_move(step)?;
        self.finish_step(before);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let before = self.before();
        if self.history.can_undo() {
            if self.game().outcome() == Some(Outcome::Lost) || self.is_second_thought() {
                self.count_as_help();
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
        if self.is_second_thought() {
            self.count_as_help();
        }
        let Timeline { moves, played, elapsed_ms, assisted, restart: earlier, .. } = self.timeline();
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

    fn identity(&self) -> Option<Vec<u8>> {
        self.game().identity()
    }

    fn was_given_up(&self) -> bool {
        self.game().was_given_up()
    }

    fn was_typed(&self) -> bool {
        self.game().was_typed()
    }

    fn category(&self) -> String {
        serde_json::to_string(&self.game().category()).expect("a category has no map keys that JSON rejects")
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

    fn computer_move(&self) -> Option<Job<Value>> {
        if self.is_over() || self.is_watched {
            return None;
        }
        self.game().computer_move().map(json_job)
    }

    fn par(&self) -> Option<Job<Par>> {
        self.game().par()
    }

    fn ask(&self, name: &str, argument: &Value, window: Option<Window>) -> Result<Pending, Refusal> {
        let moves = self.history.all_moves().map(|timed| (&timed.action, timed.at_ms)).collect();
        let found = Err(Refusal::malformed("the game has no such question"));
        let mut lookup = Lookup { game: self.game(), name, argument, asked: Asked { window, moves }, found };
        G::questions(&mut lookup);
        lookup.found
    }

    fn seek(&mut self, played: u32) -> Result<(), Refusal> {
        // In live play it would get round the rules of the clock.
        if !self.is_watched {
            return Err(Refusal::NoSuchStep);
        }
        let before = self.before();
        self.history.seek(played as usize)?;
        self.finish_players_step(before);
        Ok(())
    }

    fn mark_assisted(&mut self) {
        self.count_as_help();
        if let Some(restart) = &mut self.restart {
            restart.assisted |= self.assisted;
        }
    }

    fn figures(&self) -> Option<Value> {
        self.game().figures().map(json)
    }

    fn timeline(&self) -> Timeline {
        let Status { played, elapsed_ms, assisted, .. } = self.status();
        Timeline {
            moves: self.history.stored_moves(),
            played,
            elapsed_ms,
            assisted,
            restart: self.restart.clone(),
            is_watched: self.is_watched,
        }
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
