//! The chance of a mine on each cell, with every layout that fits equally likely.
//!
//! The frontier falls into parts that are counted on their own. The total of mines ties them together: layouts with
//! `m` mines on the frontier leave `choose(free cells, mines - m)` ways to fill the cells that touch no number.
//! Those weights span thousands of orders of magnitude, so they are kept as logarithms.

use super::count::{Counted, Group, Part, chance_of};
use super::estimate::estimate;
use super::position::Constraint;
use crate::Budget;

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

const NONE: f64 = f64::NEG_INFINITY;

fn log_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = terms.clone().fold(NONE, f64::max);
    if largest == NONE { NONE } else { largest + terms.map(|term| (term - largest).exp()).sum::<f64>().ln() }
}

fn log_choose(cells: usize, mines: usize) -> f64 {
    let log_factorial = |count: usize| libm::lgamma(count as f64 + 1.0);
    if mines > cells { NONE } else { log_factorial(cells) - log_factorial(mines) - log_factorial(cells - mines) }
}

impl Problem {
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
                    constraint.cells().for_each(|cell| self.known[cell] = Some(mine));
                    settled = true;
                }
            }
            self.constraints.retain(|constraint| constraint.cells().len() > 0);
            if !settled {
                return true;
            }
        }
    }

    fn parts(&self) -> Vec<Part> {
        let mut links: Vec<(usize, usize)> = Vec::new();
        for (number, constraint) in self.constraints.iter().enumerate() {
            links.extend(constraint.cells().map(|cell| (cell, number)));
        }
        links.sort_unstable();
        let numbers_of = |cell: usize| {
            links[links.partition_point(|link| link.0 < cell)..].iter().take_while(move |link| link.0 == cell)
        };
        let mut place: Vec<Option<usize>> = vec![None; self.constraints.len()];
        let mut grouped = vec![false; self.known.len()];
        let mut parts = Vec::new();
        for first in 0..self.constraints.len() {
            if place[first].is_some() {
                continue;
            }
            place[first] = Some(0);
            let (mut members, mut groups) = (vec![first], Vec::<Group>::new());
            for next in 0.. {
                let Some(&member) = members.get(next) else { break };
                // The cells of a group share their numbers, so they are all met here together.
                let met = groups.len();
                for cell in
                    self.constraints[member].cells().filter(|&cell| !std::mem::replace(&mut grouped[cell], true))
                {
                    let mut enrol = |number: usize| {
                        *place[number].get_or_insert_with(|| {
                            members.push(number);
                            members.len() - 1
                        })
                    };
                    let numbers: Vec<usize> = numbers_of(cell).map(|link| enrol(link.1)).collect();
                    match groups[met..].iter_mut().find(|group| group.numbers == numbers) {
                        Some(group) => group.cells.push(cell),
                        None => groups.push(Group { cells: vec![cell], numbers }),
                    }
                }
            }
            // The last group reached is at a far end, which is the cheapest place to start counting.
            groups.reverse();
            parts.push(Part { groups, needs: members.iter().map(|&member| self.constraints[member].need).collect() });
        }
        parts
    }

    /// None if no layout fits. Without a total, only the certainties mean anything.
    pub(super) fn solve(mut self, budget: &Budget) -> Option<Odds> {
        self.simplify().then_some(())?;
        let (mut counted, mut tangled): (Vec<(Part, Counted)>, Vec<Part>) = Default::default();
        for part in self.parts() {
            match part.count(budget) {
                Some(counts) => counted.push((part, counts)),
                None => tangled.push(part),
            }
        }
        let frontier: usize = counted.iter().flat_map(|(part, _)| &part.groups).map(|group| group.cells.len()).sum();
        let count_known = |wanted| self.known.iter().filter(|&&known| known == wanted).count();
        let free = count_known(None) - frontier + self.total.map_or(0, |(_, beyond)| beyond);
        let spoken_for = count_known(Some(true)) + counted.iter().map(|(_, counts)| counts.totals().0).sum::<usize>();
        let spare = match self.total {
            Some((mines, _)) => Some(mines.checked_sub(spoken_for)?),
            None => None,
        };

        // before[i][m]: the layouts of the first i parts that use m mines more than their fewest.
        let logs: Vec<Vec<f64>> =
            counted.iter().map(|(_, counts)| counts.totals().1.iter().map(|count| count.ln()).collect()).collect();
        let mut before = vec![vec![0.0]];
        for own in &logs {
            let earlier = &before[before.len() - 1];
            let ways = |used: usize| {
                log_sum(
                    own.iter()
                        .enumerate()
                        .filter_map(move |(here, log)| Some(log + earlier.get(used.checked_sub(here)?)?)),
                )
            };
            before.push((0..earlier.len() + own.len().checked_sub(1)?).map(ways).collect());
        }
        let all = before.pop()?;
        let left_over = |used: usize| spare?.checked_sub(used);
        let rest =
            |used| if spare.is_none() { 0.0 } else { left_over(used).map_or(NONE, |mines| log_choose(free, mines)) };
        let mut after: Vec<f64> = (0..all.len()).map(rest).collect();
        let weighed = |share: &dyn Fn(usize) -> usize| {
            log_sum(
                (0..all.len())
                    .filter_map(|used| Some(all[used] + after[used] + (share(left_over(used)?.min(free)) as f64).ln())),
            )
        };
        let log_layouts = log_sum(all.iter().zip(&after).map(|(ways, rest)| ways + rest));
        (log_layouts > NONE).then_some(())?;
        let [mined, safe] =
            [weighed(&|mines| mines), weighed(&|mines| free - mines)].map(|log| weight(log, log_layouts));
        let free_chance = if mined + safe > 0.0 { chance_of(mined, safe) } else { 0.5 };

        let mut chances: Vec<f64> = self.known.iter().map(|known| known.map_or(free_chance, f64::from)).collect();
        let mut note = |group: &Group, chance| group.cells.iter().for_each(|&cell| chances[cell] = chance);
        for (((part, counts), own), earlier) in counted.iter().zip(&logs).zip(&before).rev() {
            let others = |here: usize| log_sum(earlier.iter().zip(&after[here..]).map(|(ways, rest)| ways + rest));
            let others: Vec<f64> = (0..own.len()).map(others).collect();
            counts.odds(part, &others.iter().map(|&log| weight(log, log_layouts)).collect::<Vec<_>>(), &mut note);
            after = (0..earlier.len())
                .map(|used| log_sum(own.iter().zip(&after[used..]).map(|(ways, rest)| ways + rest)))
                .collect();
        }
        for part in &tangled {
            estimate(part, free_chance, &mut note);
        }
        Some(Odds { chances, log_layouts, exact: tangled.is_empty() })
    }
}

/// Leaves the logarithms, without letting something possible underflow into impossible.
fn weight(log: f64, scale: f64) -> f64 {
    if log == NONE { 0.0 } else { (log - scale).exp().clamp(1e-280, 1e20) }
}
