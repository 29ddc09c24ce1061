//! The positions of a game so far, and the rules that end it.

use serde::Serialize;
use ts_rs::TS;

use super::position::{Position, Side, Turn};

/// The turns without a capture that draw a game: 50 for each side.
pub(super) const QUIET_LIMIT: usize = 100;
/// A game is drawn when a position has come up so many times.
const REPETITION_LIMIT: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingReason")]
pub(crate) enum Reason {
    NoPieces,
    Blocked,
    Repetition,
    NoCaptures,
    Resigned,
    Agreed,
    /// The goal of a lesson or a challenge was met or missed.
    Goal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FlyingEnding")]
pub(crate) struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Debug, Clone)]
pub struct History {
    /// The start, and the position after each turn.
    pub(super) positions: Vec<Position>,
    pub(super) turns: Vec<Turn>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], turns: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    pub fn push(&mut self, turn: Turn) {
        self.positions.push(self.position().after(turn));
        self.turns.push(turn);
    }

    pub(super) fn truncate(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.positions.truncate(turns + 1);
    }

    /// Turns since the last capture.
    pub(super) fn quiet_turns(&self) -> usize {
        self.turns.iter().rev().take_while(|turn| turn.taken == 0).count()
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let now = self.position();
        if now.is_lost() {
            let reason = if now.own == 0 { Reason::NoPieces } else { Reason::Blocked };
            return Some(Ending { winner: Some(now.side.other()), reason });
        }
        let times_seen = self.positions.iter().filter(|&&earlier| earlier == now).count();
        if times_seen >= REPETITION_LIMIT {
            return Some(Ending { winner: None, reason: Reason::Repetition });
        }
        if self.quiet_turns() >= QUIET_LIMIT {
            return Some(Ending { winner: None, reason: Reason::NoCaptures });
        }
        None
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}
