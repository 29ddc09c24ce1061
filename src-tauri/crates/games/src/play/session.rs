//! One game with its history and its clock.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::Clock;
use super::{Dealer, Game, Job, Look, Outcome, Par, Saved, Status, Table, Window};
use crate::{Artwork, Refusal};

struct Played<G: Game> {
    step: G::Move,
    change: G::Change,
    /// The position before it was one that undo may stop at.
    from_rest: bool,
}

/// What the UI has not seen yet.
enum Latest<Change> {
    OnePlayed,
    OneUndone(Change),
    Several,
}

struct Session<G: Game> {
    game: G,
    played: Vec<Played<G>>,
    /// The next move to redo is last.
    undone: Vec<G::Move>,
    latest: Latest<G::Change>,
    moves: u32,
    clock: Clock,
    assisted: bool,
}

pub(crate) fn deal<G: Game>(options: &Value, dealer: &mut Dealer) -> Result<Box<dyn Table>, Refusal> {
    let options = Option::<G::Options>::deserialize(options)?.unwrap_or_default();
    start::<G>(G::deal(options, dealer)?)
}

pub(crate) fn start<G: Game>(deal: G::Deal) -> Result<Box<dyn Table>, Refusal> {
    Ok(Box::new(Session::<G>::start(deal)?))
}

pub(crate) fn load<G: Game>(saved: &Saved) -> Result<Box<dyn Table>, Refusal> {
    let mut session = Session::<G>::start(serde_json::from_str(&saved.deal)?)?;
    Refusal::require(saved.played as usize <= saved.moves.len(), "some moves are missing")?;
    for step in &saved.moves {
        session.advance(serde_json::from_str(step)?)?;
    }
    while session.played.len() > saved.played as usize {
        session.retreat();
    }
    session.latest = Latest::Several;
    session.clock = Clock::stopped_at(saved.elapsed_ms);
    session.assisted = saved.assisted;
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
            game: G::start(deal)?,
            played: Vec::new(),
            undone: Vec::new(),
            latest: Latest::Several,
            moves: 0,
            clock: Clock::default(),
            assisted: false,
        })
    }

    fn advance(&mut self, step: G::Move) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let from_rest = self.game.is_at_rest();
        let change = self.game.play(&step)?;
        self.moves += G::count(&change);
        self.played.push(Played { step, change, from_rest });
        self.latest = Latest::OnePlayed;
        Ok(())
    }

    /// Takes back one stored move, and says whether undo may stop here.
    fn retreat(&mut self) -> bool {
        let Some(Played { step, change, from_rest }) = self.played.pop() else { return true };
        self.game.undo(&change);
        self.moves -= G::count(&change);
        self.undone.push(step);
        self.latest = Latest::OneUndone(change);
        from_rest
    }

    /// Common to every step: what the UI lacks, and whether the clock runs.
    fn settle(&mut self, played_before: usize, was_over: bool) {
        if self.played.len().abs_diff(played_before) > 1 || was_over || self.game.outcome().is_some() {
            self.latest = Latest::Several;
        }
        self.assisted |= G::HAS_SECRETS && self.played.is_empty();
        self.set_paused(false);
    }

    fn take_back(&mut self, done: impl Fn(&Self, bool) -> bool) {
        let (played, outcome) = (self.played.len(), self.game.outcome());
        self.assisted |= outcome == Some(Outcome::Lost);
        loop {
            let at_rest = self.retreat();
            if done(self, at_rest) {
                break;
            }
        }
        self.settle(played, outcome.is_some());
    }

    fn can_undo(&self) -> bool {
        self.played.iter().rev().any(|played| played.from_rest)
    }

    fn is_computers_turn(&self) -> bool {
        self.game.outcome().is_none() && self.game.is_computers_turn()
    }
}

impl<G: Game> Table for Session<G> {
    fn play(&mut self, step: &Value) -> Result<String, Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::IllegalMove);
        }
        self.play_for_computer(step)
    }

    fn play_for_computer(&mut self, step: &Value) -> Result<String, Refusal> {
        let step = G::Move::deserialize(step)?;
        let stored = serde_json::to_string(&step)?;
        let played = self.played.len();
        self.advance(step)?;
        self.undone.clear();
        self.settle(played, false);
        Ok(stored)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NoSuchStep);
        }
        self.take_back(|_, at_rest| at_rest);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if self.undone.is_empty() {
            return Err(Refusal::NoSuchStep);
        }
        let played = self.played.len();
        while let Some(step) = self.undone.pop() {
            self.advance(step)?;
            if self.game.is_at_rest() {
                break;
            }
        }
        self.settle(played, false);
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        if self.played.is_empty() {
            return Err(Refusal::NoSuchStep);
        }
        self.take_back(|session, _| session.played.is_empty());
        self.clock = Clock::default();
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) {
        let under_way = !self.played.is_empty() && self.game.outcome().is_none();
        self.clock.set_running(under_way && !paused, Instant::now());
    }

    fn status(&self) -> Status {
        Status {
            played: self.played.len() as u32,
            moves: self.moves,
            can_undo: self.can_undo(),
            can_redo: !self.undone.is_empty(),
            elapsed_ms: self.clock.millis(Instant::now()),
            clock_running: self.clock.is_running(),
            outcome: self.game.outcome(),
            assisted: self.assisted,
            computer_to_move: self.is_computers_turn(),
        }
    }

    fn setup(&self) -> Value {
        json(self.game.setup())
    }

    fn view(&self, window: Option<Window>) -> Value {
        json(self.game.view(Look { window, since: None }))
    }

    fn changed_view(&self, window: Option<Window>) -> Value {
        let since = match &self.latest {
            Latest::OnePlayed => self.played.last().map(|played| &played.change),
            Latest::OneUndone(change) => Some(change),
            Latest::Several => None,
        };
        json(self.game.view(Look { window, since }))
    }

    fn stored_deal(&self) -> String {
        json(self.game.dealt()).to_string()
    }

    fn packed(&self) -> Result<Vec<u8>, Refusal> {
        self.game.pack()
    }

    fn mark_seen(&mut self) {
        self.assisted |= G::HAS_SECRETS;
    }

    fn category(&self) -> String {
        self.game.category()
    }

    fn artwork(&self) -> Option<Artwork> {
        self.game.artwork().cloned()
    }

    fn finish_deal(&self, step: &Value) -> Option<Job<Box<dyn Table>>> {
        let job = self.game.finish_deal(&G::Move::deserialize(step).ok()?)?;
        let assisted = self.assisted;
        Some(Box::new(move |dealer| Ok(Box::new(Self { assisted, ..Self::start(job(dealer)?)? }))))
    }

    fn hint(&mut self, ask: &Value, window: Option<Window>) -> Result<Job<Value>, Refusal> {
        let ask = G::Ask::deserialize(ask)?;
        let assists = self.game.outcome().is_none() && self.game.assists(&ask);
        let job = self.game.hint(ask, window)?;
        self.assisted |= assists;
        Ok(json_job(job))
    }

    fn computer_move(&self) -> Option<Job<Value>> {
        self.game.computer_move().filter(|_| self.game.outcome().is_none()).map(json_job)
    }

    fn par(&self) -> Option<Job<Par>> {
        self.game.par()
    }
}
