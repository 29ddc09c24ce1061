//! Exact search for forced wins, for the challenges.

use std::collections::HashMap;

use super::position::{Position, Turn};
use crate::Budget;

pub(super) struct Prover {
    known: HashMap<(Position, u8), bool>,
    budget: Budget,
    pub nodes: u64,
}

/// Captures first: they decide most lines soonest, for either side.
fn forcing_first(position: Position) -> Vec<Turn> {
    let mut turns = position.turns();
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.taken.count_ones()));
    turns
}

impl Prover {
    /// Once the budget is spent it finds no more wins, but never a false one.
    pub(super) fn new(budget: Budget) -> Self {
        Self { known: HashMap::new(), budget, nodes: 0 }
    }

    /// The first moves that force a win within `turns` turns of the side to move.
    pub(super) fn winning_turns(&mut self, position: Position, turns: u8) -> impl Iterator<Item = Turn> {
        forcing_first(position)
            .into_iter()
            .filter(move |&turn| turns > 0 && self.is_doomed(position.after(turn), turns - 1))
    }

    fn wins(&mut self, position: Position, turns: u8) -> bool {
        if let Some(&wins) = self.known.get(&(position, turns)) {
            return wins;
        }
        let wins = (turns < 2 || !self.budget.is_spent()) && self.winning_turns(position, turns).next().is_some();
        self.known.insert((position, turns), wins);
        wins
    }

    /// Whatever the side to move does, the other wins within `turns` turns.
    fn is_doomed(&mut self, position: Position, turns: u8) -> bool {
        self.nodes += 1;
        position.is_lost()
            || (turns > 0 && forcing_first(position).into_iter().all(|turn| self.wins(position.after(turn), turns)))
    }

    /// The defences that hold out longest against an opponent who has `turns` turns left.
    pub(super) fn best_defences(&mut self, position: Position, turns: u8) -> Vec<Turn> {
        let mut best = position.turns();
        for within in 1..=turns {
            let holding: Vec<Turn> =
                best.iter().copied().filter(|&turn| !self.wins(position.after(turn), within)).collect();
            if holding.is_empty() {
                break;
            }
            best = holding;
        }
        best
    }
}
