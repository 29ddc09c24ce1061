//! The positions of a game so far, and the rules that end it.

use serde::Serialize;
use ts_rs::TS;

use super::position::{Position, Side, Turn};

/// 50 turns each.
pub(super) const QUIET_LIMIT: usize = 100;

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
    /// One more than there are turns.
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
        let (winner, reason) = if now.is_lost() {
            (Some(now.side.other()), if now.own == 0 { Reason::NoPieces } else { Reason::Blocked })
        } else if self.positions.iter().filter(|&&earlier| earlier == now).count() >= 3 {
            (None, Reason::Repetition)
        } else if self.quiet_turns() >= QUIET_LIMIT {
            (None, Reason::NoCaptures)
        } else {
            return None;
        };
        Some(Ending { winner, reason })
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}
