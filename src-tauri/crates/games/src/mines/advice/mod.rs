//! Advice for Mines, from what the player can see and nothing else.

mod count;
mod endgame;
mod estimate;
mod explain;
mod guess;
mod odds;
mod position;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(super) use explain::Deduction;
use odds::{Odds, Problem};
pub use position::Position;
pub(super) use position::{COVERED, MUTE};

use crate::{Budget, Refusal};

/// Advice takes in the whole of a board up to this size, and otherwise the part in view.
pub(super) const WHOLE_BOARD_CELLS: usize = 40_000;
const COUNTING_MILLIS: u64 = 600;
const ADVICE_MILLIS: u64 = 900;

#[derive(Debug, Serialize)]
pub struct Advice {
    /// The covered cells that are proven safe, and those proven to be mines.
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
    /// Each cell's chance of a mine.
    pub odds: Vec<f64>,
    /// A safe cell, or else the best guess. None when only mines are left.
    pub best: Option<usize>,
    /// False when the odds are an estimate. What is called safe or a mine is proven even then.
    pub exact: bool,
}

fn problem_of(position: &Position) -> Problem {
    Problem {
        known: position.faces.iter().map(|&face| (face != COVERED).then_some(false)).collect(),
        constraints: position.constraints(),
        total: Some((position.mines, position.beyond)),
    }
}

fn odds_of(position: &Position, budget: &Budget) -> Result<Odds, Refusal> {
    let odds = problem_of(position).solve(&budget.within(COUNTING_MILLIS));
    odds.ok_or_else(|| Refusal::malformed("no layout of the mines fits these numbers"))
}

impl Position {
    pub fn advise(&self, budget: &Budget) -> Result<Advice, Refusal> {
        let budget = budget.within(ADVICE_MILLIS);
        Ok(self.advice_from(odds_of(self, &budget)?, &budget))
    }

    fn advice_from(&self, odds: Odds, budget: &Budget) -> Advice {
        let certain = |chance: f64| self.covered().filter(|&cell| odds.chances[cell] == chance).collect::<Vec<_>>();
        let (safe, mines) = (certain(0.0), certain(1.0));
        let best = safe.first().copied().or_else(|| guess::best_guess(self, &odds, budget));
        Advice { safe, mines, best, exact: odds.exact && self.beyond == 0, odds: odds.chances }
    }

    /// The simplest deduction, or failing that the advice for a guess.
    pub(super) fn hint(
        &self,
        flagged: &[bool],
        focus: usize,
        budget: &Budget,
    ) -> Result<Result<Deduction, Advice>, Refusal> {
        let budget = budget.within(ADVICE_MILLIS);
        let odds = odds_of(self, &budget)?;
        Ok(explain::explain(self, flagged, focus, &odds, &budget).ok_or_else(|| self.advice_from(odds, &budget)))
    }
}
