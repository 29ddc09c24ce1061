//! Advice for Mines, from what the player can see and nothing else.

mod count;
mod endgame;
mod estimate;
mod explain;
mod frontier;
mod guess;
mod odds;
mod position;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(super) use explain::{Deduction, Rule};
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

/// What logic proves of the covered cells.
pub(super) struct Certainties {
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
    /// False if part of the position was too tangled to count, so that more may be certain.
    pub is_complete: bool,
}

fn problem_of(position: &Position) -> Problem {
    Problem {
        known: position.faces.iter().map(|&face| (face != COVERED).then_some(false)).collect(),
        constraints: position.constraints(),
        total: Some((position.mines, position.beyond)),
    }
}

fn odds_of(position: &Position, budget: &Budget) -> Result<Odds, Refusal> {
    solve(problem_of(position), budget)
}

fn solve(problem: Problem, budget: &Budget) -> Result<Odds, Refusal> {
    let odds = problem.solve(&budget.within(COUNTING_MILLIS));
    odds.ok_or_else(|| Refusal::malformed("no layout of the mines fits these numbers"))
}

impl Position {
    pub fn advise(&self, budget: &Budget) -> Result<Advice, Refusal> {
        let budget = budget.within(ADVICE_MILLIS);
        Ok(self.advice_from(odds_of(self, &budget)?, &budget))
    }

    /// What follows from the numbers, given some mines that are known already, and with or without their total.
    pub(super) fn certainties(
        &self,
        known_mines: &[usize],
        with_total: bool,
        budget: &Budget,
    ) -> Result<Certainties, Refusal> {
        let mut problem = problem_of(self);
        if !with_total {
            problem.total = None;
        }
        for &cell in known_mines {
            problem.known[cell] = Some(true);
        }
        Ok(self.certain_in(&solve(problem, budget)?))
    }

    fn certain_in(&self, odds: &Odds) -> Certainties {
        let certain = |chance: f64| self.covered().filter(|&cell| odds.chances[cell] == chance).collect();
        Certainties { safe: certain(0.0), mines: certain(1.0), is_complete: odds.exact }
    }

    /// Why a cell is safe. For any other cell, the simplest deduction near it.
    pub(super) fn reason_for(
        &self,
        cell: usize,
        flagged: &[bool],
        budget: &Budget,
    ) -> Result<Option<Deduction>, Refusal> {
        let mut odds = odds_of(self, budget)?;
        if self.faces[cell] == COVERED && odds.chances[cell] == 0.0 {
            // The other safe cells are passed off as doubtful, so that the explanation is of this one.
            for other in self.certain_in(&odds).safe.into_iter().filter(|&other| other != cell) {
                odds.chances[other] = 0.5;
            }
        }
        Ok(explain::explain(self, flagged, cell, &odds, &budget.within(ADVICE_MILLIS)))
    }

    fn advice_from(&self, odds: Odds, budget: &Budget) -> Advice {
        let Certainties { safe, mines, .. } = self.certain_in(&odds);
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
        let deduction = explain::explain(self, flagged, focus, &odds, &budget);
        Ok(deduction.ok_or_else(|| self.advice_from(odds, &budget)))
    }
}
