//! The best cell to try when none is safe. The safest is not always best: a guess should also tell you something.
//!
//! Near the end, `endgame` plays perfectly. Before that, a few of the safest cells are each looked at two moves deep:
//! the position is solved again for every number that the cell might show, which says how likely that number is and
//! how safe the next move would then be.

use super::odds::{Odds, Problem};
use super::position::{COVERED, Position};
use super::{endgame, problem_of};
use crate::Budget;

/// Cells much riskier than the safest are not worth a look.
const RISK_TOLERATED: f64 = 0.9;
const FRONTIER_CANDIDATES: usize = 8;
const INTERIOR_CANDIDATES: usize = 4;
/// How much the chance of uncovering a safe cell adds to the chance of surviving two moves.
const PROGRESS_BONUS: f64 = 0.06;
/// What is left of the worth of a cell that can show only one number, and so teaches nothing that waiting would not.
const IDLE_FACTOR: f64 = 0.9;
/// A smaller gain in worth may be rounding.
const LEAST_GAIN: f64 = 1e-9;

pub(super) fn best_guess(position: &Position, odds: &Odds, budget: &Budget) -> Option<usize> {
    let candidates = candidates(position, odds);
    let safest = *candidates.first()?;
    if !odds.exact || position.covered().count() == position.faces.len() {
        return Some(safest);
    }
    let mut problem = problem_of(position);
    for cell in position.covered().filter(|&cell| odds.chances[cell] == 1.0) {
        problem.known[cell] = Some(true);
    }
    problem.simplify();
    if let Some(cell) = endgame::best_cell(position, &problem, odds, budget) {
        return Some(cell);
    }
    let mut best = safest;
    let mut best_worth = 0.0;
    for cell in candidates {
        let highest_possible_worth = (1.0 - odds.chances[cell]) * (1.0 + PROGRESS_BONUS);
        if budget.is_spent() || highest_possible_worth <= best_worth {
            break;
        }
        let worth = worth(position, &problem, odds, cell, budget);
        if worth > best_worth + LEAST_GAIN {
            best = cell;
            best_worth = worth;
        }
    }
    Some(best)
}

/// Safest first. Cells that touch no number are all as safe, so those likeliest to open an area stand for them.
fn candidates(position: &Position, odds: &Odds) -> Vec<usize> {
    let chance = |cell: usize| odds.chances[cell];
    let by_risk = |a: &usize, b: &usize| chance(*a).total_cmp(&chance(*b));
    let doubtful = position.covered().filter(|&cell| chance(cell) < 1.0);
    let (mut interior, mut frontier): (Vec<usize>, Vec<usize>) =
        doubtful.partition(|&cell| position.around(cell).all(|other| position.faces[other] == COVERED));
    frontier.sort_by(by_risk);
    frontier.truncate(FRONTIER_CANDIDATES);
    let opens_area = |cell: usize| {
        position.around(cell).filter(|&other| chance(other) < 1.0).map(|other| 1.0 - chance(other)).product::<f64>()
    };
    interior.sort_by_cached_key(|&cell| -(opens_area(cell) * 1e9) as i64);
    frontier.extend(interior.into_iter().take(INTERIOR_CANDIDATES));
    frontier.sort_by(by_risk);
    let floor = frontier.first().map_or(0.0, |&safest| (1.0 - chance(safest)) * RISK_TOLERATED);
    frontier.retain(|&cell| 1.0 - chance(cell) >= floor);
    frontier
}

/// The chance of surviving this guess and the move after it, over every number that the cell might show.
fn worth(position: &Position, problem: &Problem, odds: &Odds, cell: usize, budget: &Budget) -> f64 {
    let neighbours = |known| position.around(cell).filter(|&other| problem.known[other] == known).count() as u8;
    let lowest_number = neighbours(Some(true));
    let highest_number = lowest_number + neighbours(None);
    let mut survives_both = 0.0;
    let mut finds_safe_cell = 0.0;
    let mut outcomes = 0;
    for number in lowest_number..=highest_number {
        let mut opened = problem.clone();
        opened.known[cell] = Some(false);
        opened.constraints.push(position.constraint(cell, number));
        let Some(then) = opened.solve(budget).filter(|then| then.exact) else { continue };
        let likelihood = (then.log_layouts - odds.log_layouts).exp();
        let others = position.covered().filter(|&other| other != cell).map(|other| then.chances[other]);
        let next_risk = others.filter(|&chance| chance < 1.0).reduce(f64::min).unwrap_or(0.0);
        survives_both += likelihood * (1.0 - next_risk);
        if next_risk == 0.0 {
            finds_safe_cell += likelihood;
        }
        outcomes += 1;
    }
    let worth = survives_both * (1.0 + PROGRESS_BONUS * finds_safe_cell);
    let is_idle = outcomes == 1 && finds_safe_cell == 0.0;
    if is_idle { worth * IDLE_FACTOR } else { worth }
}
