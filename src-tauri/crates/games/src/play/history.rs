//! A board with the moves that are on it and those that can be redone.

use super::{Game, StoredMove};
use crate::Refusal;

pub(super) struct TimedMove<G: Game> {
    pub action: G::Move,
    pub at_ms: Option<u32>,
}

impl<G: Game> TimedMove<G> {
    fn stored(&self) -> StoredMove {
        let json = serde_json::to_string(&self.action).expect("moves have no map keys that JSON rejects");
        StoredMove { json, at_ms: self.at_ms }
    }
}

struct Played<G: Game> {
    timed: TimedMove<G>,
    change: G::Change,
    /// The position before it was one that undo may stop at.
    from_rest: bool,
}

/// What the UI has not seen yet.
enum Unseen<Change> {
    OnePlayed,
    OneUndone(Change),
    Several,
}

pub(super) struct History<G: Game> {
    pub game: G,
    played: Vec<Played<G>>,
    /// The next move to redo is last.
    undone: Vec<TimedMove<G>>,
    unseen: Unseen<G::Change>,
    /// The count that the player sees.
    pub move_count: u32,
    /// Some position so far has told the player a secret.
    pub gave_away: bool,
}

impl<G: Game> History<G> {
    pub(super) fn new(game: G) -> Self {
        Self { game, played: Vec::new(), undone: Vec::new(), unseen: Unseen::Several, move_count: 0, gave_away: false }
    }

    /// How many moves are on the board.
    pub(super) fn played(&self) -> usize {
        self.played.len()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.played.iter().rev().any(|played| played.from_rest)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn last_move(&self) -> Option<StoredMove> {
        self.played.last().map(|played| played.timed.stored())
    }

    /// Makes a new move, which replaces any that could have been redone.
    pub(super) fn play(&mut self, timed: TimedMove<G>) -> Result<(), Refusal> {
        self.advance(timed)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes moves back as far as the last position at rest.
    pub(super) fn undo(&mut self) {
        while let Some(is_at_rest) = self.retreat() {
            if is_at_rest {
                break;
            }
        }
    }

    /// Makes moves again as far as the next position at rest.
    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        while let Some(timed) = self.undone.pop() {
            self.advance(timed)?;
            if self.game.is_at_rest() {
                break;
            }
        }
        Ok(())
    }

    /// Takes moves back until only `played` are on the board.
    pub(super) fn rewind_to(&mut self, played: usize) {
        while self.played.len() > played {
            self.retreat();
        }
    }

    /// Replaces every move with stored ones, each checked as in live play.
    pub(super) fn replay(&mut self, moves: &[StoredMove], played: u32) -> Result<(), Refusal> {
        Refusal::require(played as usize <= moves.len(), "some moves are missing")?;
        self.rewind_to(0);
        self.undone.clear();
        for StoredMove { json, at_ms } in moves {
            self.advance(TimedMove { action: serde_json::from_str(json)?, at_ms: *at_ms })?;
        }
        self.rewind_to(played as usize);
        self.show_all();
        Ok(())
    }

    /// The moves on the board, and then those that can be redone.
    pub(super) fn stored_moves(&self) -> Vec<StoredMove> {
        self.all_moves().map(TimedMove::stored).collect()
    }

    pub(super) fn all_moves(&self) -> impl Iterator<Item = &TimedMove<G>> {
        self.played.iter().map(|played| &played.timed).chain(self.undone.iter().rev())
    }

    /// Takes moves back, or makes them again, until `played` are on the board.
    pub(super) fn seek(&mut self, played: usize) -> Result<(), Refusal> {
        if played > self.played.len() + self.undone.len() {
            return Err(Refusal::NoSuchStep);
        }
        self.rewind_to(played);
        while self.played.len() < played
            && let Some(timed) = self.undone.pop()
        {
            self.advance(timed)?;
        }
        self.show_all();
        Ok(())
    }

    /// How long the player took over the next move to redo.
    pub(super) fn wait_before_redo(&self) -> Option<u32> {
        let next = self.undone.last()?.at_ms?;
        let last = match self.played.last() {
            Some(played) => played.timed.at_ms?,
            None => 0,
        };
        Some(next.saturating_sub(last))
    }

    /// The one change that the UI lacks, or None if it needs the whole board.
    pub(super) fn unseen_change(&self) -> Option<&G::Change> {
        match &self.unseen {
            Unseen::OnePlayed => self.played.last().map(|played| &played.change),
            Unseen::OneUndone(change) => Some(change),
            Unseen::Several => None,
        }
    }

    /// Makes the next view a whole one.
    pub(super) fn show_all(&mut self) {
        self.unseen = Unseen::Several;
    }

    fn advance(&mut self, timed: TimedMove<G>) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let from_rest = self.game.is_at_rest();
        let change = self.game.play(&timed.action)?;
        self.move_count += G::count(&change);
        self.gave_away |= self.game.gives_away();
        self.played.push(Played { timed, change, from_rest });
        self.unseen = Unseen::OnePlayed;
        Ok(())
    }

    /// Takes back one move, if there is one, and says whether undo may stop here.
    fn retreat(&mut self) -> Option<bool> {
        let Played { timed, change, from_rest } = self.played.pop()?;
        self.game.undo(&change);
        self.move_count -= G::count(&change);
        self.undone.push(timed);
        self.unseen = Unseen::OneUndone(change);
        Some(from_rest)
    }
}
