//! No-guess layouts: solve a random layout, and mend it wherever logic runs out.
//!
//! The solver knows three rules: one number alone, two numbers that overlap, and the total count. Moving mines among
//! cells that it has not settled yet undoes none of its steps: a step by one number settles all of that number's
//! cells, and a step by two settles all but the shared ones, where a change shifts both numbers alike. So a stuck
//! number is freed by trading mines with unsettled cells elsewhere, and the solver carries on. Only near the end,
//! when too few are left to trade with, does a settled cell change. A layout is dealt once a fresh pass needs no
//! mending. All of it is integer arithmetic, so a seed gives the same board everywhere.
//!
//! An easy board is solved by the first rule alone. For a hard one, the first few times that the rules run out, all that
//! exact counting proves is settled before anything is mended. A sound pass that needed it too seldom is thrown away.
//!
//! The rules are in `solver`, and the trading is in `mending`.

use std::ops::RangeInclusive;

use super::grid::Grid;
use super::solver::Solver;
use super::{Logic, three_bv};
use crate::{Budget, Cancel, Chance};

/// Bounds the work where there is no deadline.
const MOST_CELL_VISITS: usize = 40_000_000;
/// What a pass is charged, however small its board.
const LEAST_PASS_COST: usize = 400;
/// Exact counting makes a pass about this many times dearer.
const HARD_PASS_FACTOR: usize = 2;
/// How often a hard board needs more than the three rules.
const HARD_MOMENTS: RangeInclusive<usize> = 2..=8;
const CHECKING_MILLIS: u64 = 1000;

/// How a pass over a layout went.
#[derive(PartialEq)]
enum Pass {
    /// Logic finished the layout as it was.
    Fair,
    /// The same, but for a hard board it needed exact counting too seldom.
    TooEasy,
    /// Logic ran out, so the layout has been changed and needs another pass.
    Mended,
}

/// A layout in which `start` opens an area and logic finishes the board, if one is found in time.
pub(super) fn deal_fair(
    scatter: impl Fn(&mut Chance) -> Grid,
    start: usize,
    logic: Logic,
    chance: &mut Chance,
    budget: &Budget,
) -> Option<Grid> {
    let lay_afresh = |chance: &mut Chance| {
        // Mending makes a board a little simpler, by about 4% of its 3BV. Starting from the busier of two makes up for it.
        let first = scatter(chance);
        let second = scatter(chance);
        let busier = if three_bv(&first) > three_bv(&second) { first } else { second };
        let solver = Solver::new(&busier, start, logic);
        solver.starts_with_an_area().then_some(solver)
    };
    let mut solver = lay_afresh(chance)?;
    for _ in 0..most_passes(solver.area(), logic) {
        match pass(&mut solver, chance, budget) {
            Pass::Fair => return Some(solver.layout()),
            Pass::TooEasy => solver = lay_afresh(chance)?,
            Pass::Mended => {}
        }
        if budget.is_spent() {
            break;
        }
    }
    None
}

/// Whether this logic finishes a layout from a start, and for a hard one, is needed.
pub(super) fn is_fair(mines: &Grid, start: usize, logic: Logic) -> bool {
    if mines.has(start) {
        return false;
    }
    // The layout may be a stranger's, made to be slow to count.
    let budget = Budget::timed(Cancel::default()).within(CHECKING_MILLIS);
    let mut solver = Solver::new(mines, start, logic);
    pass(&mut solver, &mut Chance::new(0), &budget) == Pass::Fair
}

fn most_passes(cells: usize, logic: Logic) -> usize {
    let factor = if logic == Logic::Hard { HARD_PASS_FACTOR } else { 1 };
    MOST_CELL_VISITS / (cells.max(LEAST_PASS_COST) * factor)
}

/// Solves from the start, mending as it goes.
fn pass(solver: &mut Solver, chance: &mut Chance, budget: &Budget) -> Pass {
    let is_hard = solver.logic == Logic::Hard;
    let mut hard_moments = 0;
    let mut is_mended = false;
    solver.begin();
    loop {
        solver.deduce();
        if solver.is_finished() {
            break;
        }
        let may_count = is_hard && hard_moments < *HARD_MOMENTS.end();
        if may_count && solver.settle_by_counting(budget) {
            hard_moments += 1;
            continue;
        }
        is_mended = true;
        if !solver.free_a_number(chance) {
            solver.shake(chance);
            break;
        }
    }
    if is_mended {
        Pass::Mended
    } else if is_hard && !HARD_MOMENTS.contains(&hard_moments) {
        Pass::TooEasy
    } else {
        Pass::Fair
    }
}
