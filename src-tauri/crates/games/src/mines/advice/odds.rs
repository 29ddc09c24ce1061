//! The chance of a mine on each cell, with every layout that fits equally likely.
//!
//! The frontier falls into parts that are counted on their own. The total of mines ties them together: layouts with
//! `m` mines on the frontier leave `choose(free cells, mines - m)` ways to fill the cells that touch no number.
//! Those weights span thousands of orders of magnitude, so they are kept as logarithms.

use super::count::{Counted, chance_of};
use super::estimate::estimate;
use super::frontier::{self, Group, Part};
use super::position::Constraint;
use crate::Budget;

/// The logarithm of zero.
const NO_WAYS: f64 = f64::NEG_INFINITY;
/// The range of a weight. The least keeps something possible from underflowing into impossible.
const LEAST_WEIGHT: f64 = 1e-280;
const MOST_WEIGHT: f64 = 1e20;

/// What is to be explained. Leaving out numbers or the total can only lose certainties, never add false ones.
#[derive(Clone)]
pub(super) struct Problem {
    /// For each cell, whether it is known to hold a mine. Open cells are known not to.
    pub known: Vec<Option<bool>>,
    pub constraints: Vec<Constraint>,
    /// The mines on the whole board, and its covered cells that are not among `known`.
    pub total: Option<(usize, usize)>,
}

pub(super) struct Odds {
    /// Exactly 0 or 1 only when that is proven.
    pub chances: Vec<f64>,
    /// The logarithm of the number of layouts.
    pub log_layouts: f64,
    pub exact: bool,
}

/// A part of the frontier that could be counted. The mines that it holds beyond its fewest are its extra ones.
struct CountedPart {
    part: Part,
    counted: Counted,
    /// The logarithm of the number of its layouts, by extra mines.
    log_ways: Vec<f64>,
}

/// The doubtful cells that are in no counted part.
struct FreeCells {
    count: usize,
    /// The mines that are left for them when no part has extra ones. None without a total.
    spare_mines: Option<usize>,
}

impl Problem {
    pub(super) fn known_mines(&self) -> usize {
        self.known.iter().filter(|&&known| known == Some(true)).count()
    }

    /// Applies what single numbers settle, until none is left. False if the numbers contradict each other.
    pub(super) fn simplify(&mut self) -> bool {
        loop {
            let mut settled = false;
            for constraint in &mut self.constraints {
                constraint.reduce(|cell| self.known[cell]);
                if !(0..=constraint.cells().len() as i32).contains(&constraint.need) {
                    return false;
                }
                if let Some(mine) = constraint.verdict() {
                    for cell in constraint.cells() {
                        self.known[cell] = Some(mine);
                    }
                    settled = true;
                }
            }
            self.constraints.retain(|constraint| constraint.cells().len() > 0);
            if !settled {
                return true;
            }
        }
    }

    /// None if no layout fits. Without a total, only the certainties mean anything.
    pub(super) fn solve(mut self, budget: &Budget) -> Option<Odds> {
        if !self.simplify() {
            return None;
        }
        let (parts, tangled) = self.count_parts(budget);
        let free = self.free_cells(&parts)?;

        // Both of these go by the extra mines that are used. `before[i]` has the layouts of the parts before part `i`,
        // and `after` has the ways to go on once the part in hand is laid.
        let mut before = running_layouts(&parts)?;
        let whole_frontier = before.pop()?;
        let mut after: Vec<f64> = (0..whole_frontier.len()).map(|used| free.log_ways(used)).collect();
        let log_layouts = log_dot(&whole_frontier, &after);
        let some_layout_fits = log_layouts > NO_WAYS;
        if !some_layout_fits {
            return None;
        }

        let free_chance = free.chance(&whole_frontier, &after, log_layouts);
        let mut chances: Vec<f64> = self.known.iter().map(|known| known.map_or(free_chance, f64::from)).collect();
        let mut note = |group: &Group, chance| {
            for &cell in &group.cells {
                chances[cell] = chance;
            }
        };
        for (CountedPart { part, counted, log_ways }, earlier) in parts.iter().zip(&before).rev() {
            let weight_of_the_rest = |extra: usize| weight(log_dot(earlier, &after[extra..]), log_layouts);
            let weights: Vec<f64> = (0..log_ways.len()).map(weight_of_the_rest).collect();
            counted.odds(part, &weights, &mut note);
            after = (0..earlier.len()).map(|used| log_dot(log_ways, &after[used..])).collect();
        }
        for part in &tangled {
            estimate(part, free_chance, &mut note);
        }
        Some(Odds { chances, log_layouts, exact: tangled.is_empty() })
    }

    /// The parts of the frontier that could be counted, and those that are too tangled.
    fn count_parts(&self, budget: &Budget) -> (Vec<CountedPart>, Vec<Part>) {
        let mut parts = Vec::new();
        let mut tangled = Vec::new();
        for part in frontier::parts(&self.constraints, self.known.len()) {
            let Some(counted) = Counted::new(&part, budget) else {
                tangled.push(part);
                continue;
            };
            let log_ways = counted.layouts_by_total().iter().map(|count| count.ln()).collect();
            parts.push(CountedPart { part, counted, log_ways });
        }
        (parts, tangled)
    }

    /// None if the parts need more mines than there are.
    fn free_cells(&self, parts: &[CountedPart]) -> Option<FreeCells> {
        let doubtful = self.known.iter().filter(|known| known.is_none()).count();
        let groups = parts.iter().flat_map(|counted| &counted.part.groups);
        let in_parts: usize = groups.map(|group| group.cells.len()).sum();
        let Some((mines, beyond)) = self.total else {
            return Some(FreeCells { count: doubtful - in_parts, spare_mines: None });
        };
        let fewest_in_parts: usize = parts.iter().map(|part| part.counted.fewest_mines()).sum();
        let spare_mines = mines.checked_sub(self.known_mines() + fewest_in_parts)?;
        Some(FreeCells { count: doubtful - in_parts + beyond, spare_mines: Some(spare_mines) })
    }
}

/// The logarithms of the layouts of no part, of the first, of the first two and so on, each by their extra mines.
/// None if some part has no layout.
fn running_layouts(parts: &[CountedPart]) -> Option<Vec<Vec<f64>>> {
    let mut running = vec![vec![0.0]];
    for CountedPart { log_ways, .. } in parts {
        let most_extra = log_ways.len().checked_sub(1)?;
        let earlier = &running[running.len() - 1];
        let ways_to_use = |used: usize| {
            let shares = log_ways.iter().enumerate().filter_map(move |(here, ways_here)| {
                let ways_earlier = earlier.get(used.checked_sub(here)?)?;
                Some(ways_here + ways_earlier)
            });
            log_sum(shares)
        };
        let with_this_part = (0..earlier.len() + most_extra).map(ways_to_use).collect();
        running.push(with_this_part);
    }
    Some(running)
}

impl FreeCells {
    /// The mines that are left for them when the parts have used so many extra ones.
    fn mines_left(&self, used: usize) -> Option<usize> {
        self.spare_mines?.checked_sub(used)
    }

    /// The logarithm of the ways to lay those mines. Without a total, all counts weigh the same.
    fn log_ways(&self, used: usize) -> f64 {
        if self.spare_mines.is_none() {
            return 0.0;
        }
        self.mines_left(used).map_or(NO_WAYS, |mines| log_choose(self.count, mines))
    }

    /// The chance of a mine on one of them, given the frontier's ways and their own, both by the extra mines used.
    fn chance(&self, frontier_ways: &[f64], own_ways: &[f64], log_layouts: f64) -> f64 {
        // The mean, over all layouts, of a count of cells that follows from the mines among them.
        let mean = |cells_given_mines: &dyn Fn(usize) -> usize| {
            let terms = (0..frontier_ways.len()).filter_map(|used| {
                let mines = self.mines_left(used)?.min(self.count);
                let cells = cells_given_mines(mines) as f64;
                Some(frontier_ways[used] + own_ways[used] + cells.ln())
            });
            weight(log_sum(terms), log_layouts)
        };
        let mined = mean(&|mines| mines);
        let safe = mean(&|mines| self.count - mines);
        if mined + safe > 0.0 { chance_of(mined, safe) } else { 0.5 }
    }
}

/// A sum, of and in logarithms.
fn log_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = terms.clone().fold(NO_WAYS, f64::max);
    if largest == NO_WAYS {
        return NO_WAYS;
    }
    let scaled_sum: f64 = terms.map(|term| (term - largest).exp()).sum();
    largest + scaled_sum.ln()
}

/// A dot product, of and in logarithms.
fn log_dot(one: &[f64], other: &[f64]) -> f64 {
    log_sum(one.iter().zip(other).map(|(one, other)| one + other))
}

fn log_choose(cells: usize, mines: usize) -> f64 {
    if mines > cells {
        return NO_WAYS;
    }
    let log_factorial = |count: usize| libm::lgamma(count as f64 + 1.0);
    log_factorial(cells) - log_factorial(mines) - log_factorial(cells - mines)
}

/// The plain ratio of two numbers that are given as logarithms.
fn weight(log: f64, log_scale: f64) -> f64 {
    if log == NO_WAYS { 0.0 } else { (log - log_scale).exp().clamp(LEAST_WEIGHT, MOST_WEIGHT) }
}
