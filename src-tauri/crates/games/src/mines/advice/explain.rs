//! Finds the simplest deduction, and the numbers that it rests on. A flag counts only where logic proves it right.

use serde::Serialize;
use ts_rs::TS;

use super::odds::{Odds, Problem};
use super::position::{Constraint, Position};
use super::problem_of;
use crate::Budget;

/// How many conclusions are traced in search of the one that needs the fewest numbers.
const TARGETS_TRACED: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "MinesRule")]
pub(crate) enum Rule {
    /// One number has all its mines, or only just room for them.
    Single { number: u8 },
    /// The first number must put `shared` mines in the cells that it shares with the second, and can put no more.
    Pair { first: u8, second: u8, shared: u8 },
    /// No other arrangement fits all the numbers.
    Several,
    /// No other arrangement fits the numbers and the `left` mines that are not yet accounted for.
    Total { left: u32 },
    /// The number has too many flags around it, though which is wrong is not known.
    Crowded { number: u8 },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesDeduction")]
pub(crate) struct Deduction {
    pub rule: Rule,
    pub numbers: Vec<usize>,
    /// What it concludes about.
    pub cells: Vec<usize>,
    pub are_mines: bool,
    /// The cells carry flags that should come off.
    pub wrong_flags: bool,
}

struct Explainer<'a> {
    position: &'a Position,
    /// With the proven flags taken as known.
    problem: Problem,
    /// The cells that are worth a conclusion.
    wanted: Vec<bool>,
    chances: &'a [f64],
    budget: &'a Budget,
}

/// `focus` breaks ties: the conclusion nearest to it wins.
pub(crate) fn explain(
    position: &Position,
    flagged: &[bool],
    focus: usize,
    odds: &Odds,
    budget: &Budget,
) -> Option<Deduction> {
    let chances = &odds.chances;
    let mut safe: Vec<usize> = position.covered().filter(|&cell| chances[cell] == 0.0).collect();
    let wrong_flags = safe.iter().any(|&cell| flagged[cell]);
    if !wrong_flags && let Some(crowded) = crowded(position, flagged) {
        return Some(crowded);
    }
    safe.retain(|&cell| flagged[cell] == wrong_flags);
    safe.sort_by_key(|&cell| position.distance(cell, focus));
    let nearest = *safe.first()?;

    let mut problem = problem_of(position);
    let mut wanted = vec![false; flagged.len()];
    safe.iter().for_each(|&cell| wanted[cell] = true);
    for cell in position.covered().filter(|&cell| chances[cell] == 1.0) {
        if flagged[cell] {
            problem.known[cell] = Some(true);
        }
        // A mine is worth pointing out only on the way to a safe cell, or a player who sets no flags would get nowhere.
        wanted[cell] = !wrong_flags && !flagged[cell] && position.distance(cell, nearest) <= 8;
    }
    problem.constraints.iter_mut().for_each(|constraint| constraint.reduce(|cell| problem.known[cell]));
    problem.constraints.retain(|constraint| constraint.cells().len() > 0);
    problem.constraints.sort_by_key(|constraint| position.distance(constraint.source, nearest));
    let explainer = Explainer { position, problem, wanted, chances, budget };
    let deduction = explainer.by_one().or_else(|| explainer.by_two()).or_else(|| explainer.by_more(&safe))?;
    Some(Deduction { wrong_flags, ..deduction })
}

fn crowded(position: &Position, flagged: &[bool]) -> Option<Deduction> {
    position.constraints().into_iter().find_map(|constraint| {
        let cells: Vec<usize> = constraint.cells().filter(|&cell| flagged[cell]).collect();
        let (rule, numbers) = (Rule::Crowded { number: constraint.need as u8 }, vec![constraint.source]);
        (cells.len() > constraint.need as usize).then_some(Deduction {
            rule,
            numbers,
            cells,
            are_mines: false,
            wrong_flags: true,
        })
    })
}

impl Explainer<'_> {
    fn conclude(
        &self,
        rule: Rule,
        numbers: &[&Constraint],
        cells: impl Iterator<Item = usize>,
        are_mines: bool,
    ) -> Option<Deduction> {
        let mut cells: Vec<usize> = cells.collect();
        cells.iter().any(|&cell| self.wanted[cell]).then_some(())?;
        cells.retain(|&cell| are_mines || self.wanted[cell]);
        Some(Deduction {
            rule,
            numbers: numbers.iter().map(|number| number.source).collect(),
            cells,
            are_mines,
            wrong_flags: false,
        })
    }

    fn shown(&self, constraint: &Constraint) -> u8 {
        self.position.faces[constraint.source]
    }

    fn by_one(&self) -> Option<Deduction> {
        [false, true].into_iter().find_map(|mines| {
            let mut decisive = self.problem.constraints.iter().filter(|number| number.verdict() == Some(mines));
            decisive.find_map(|number| {
                self.conclude(Rule::Single { number: self.shown(number) }, &[number], number.cells(), mines)
            })
        })
    }

    fn by_two(&self) -> Option<Deduction> {
        let numbers = &self.problem.constraints;
        let pairs = || numbers.iter().flat_map(|first| numbers.iter().map(move |second| (first, second)));
        let own = |of: &Constraint, other: &Constraint| of.cells().filter(|&cell| !other.has(cell)).collect::<Vec<_>>();
        [false, true].into_iter().find_map(|mines| {
            let mut close = pairs().filter(|(first, second)| self.position.distance(first.source, second.source) <= 8);
            close.find_map(|(first, second)| {
                (second.need > 0 && first.need - second.need == own(first, second).len() as i32).then_some(())?;
                let rule =
                    Rule::Pair { first: self.shown(first), second: self.shown(second), shared: second.need as u8 };
                self.conclude(
                    rule,
                    &[first, second],
                    if mines { own(first, second) } else { own(second, first) }.into_iter(),
                    mines,
                )
            })
        })
    }

    /// What these numbers prove on their own, or with the total.
    fn proven(&self, numbers: &[&Constraint], with_total: bool) -> Vec<f64> {
        let constraints = numbers.iter().map(|&&number| number).collect();
        let problem = Problem {
            known: self.problem.known.clone(),
            constraints,
            total: self.problem.total.filter(|_| with_total),
        };
        problem.solve(self.budget).map_or_else(|| self.chances.to_vec(), |odds| odds.chances)
    }

    /// Takes in the nearest numbers until they prove the cell safe, then drops each that the proof can do without.
    fn trace(&self, cell: usize, with_total: bool) -> Vec<&Constraint> {
        let mut numbers: Vec<&Constraint> = self.problem.constraints.iter().collect();
        numbers.sort_by_key(|number| self.position.distance(number.source, cell));
        let proves = |numbers: &[&Constraint]| !self.budget.is_spent() && self.proven(numbers, with_total)[cell] == 0.0;
        let enough =
            [0, 4, 8, 16, 32, 64].into_iter().find(|&count| count < numbers.len() && proves(&numbers[..count]));
        numbers.truncate(enough.unwrap_or(usize::MAX));
        for at in (0..numbers.len()).rev() {
            let dropped = numbers.remove(at);
            if !proves(&numbers) {
                numbers.insert(at, dropped);
            }
        }
        numbers
    }

    fn by_more(&self, safe: &[usize]) -> Option<Deduction> {
        let by_numbers = self.proven(&self.problem.constraints.iter().collect::<Vec<_>>(), false);
        let left = self.position.mines - self.problem.known.iter().filter(|&&known| known == Some(true)).count();
        let with_total = left == 0 || safe.iter().all(|&cell| by_numbers[cell] > 0.0);
        let targets = safe.iter().filter(|&&cell| with_total || by_numbers[cell] == 0.0).take(TARGETS_TRACED);
        let (target, numbers) =
            targets.map(|&cell| (cell, self.trace(cell, with_total))).min_by_key(|(_, numbers)| numbers.len())?;
        let proven = self.proven(&numbers, with_total);
        let rule = if with_total { Rule::Total { left: left as u32 } } else { Rule::Several };
        self.conclude(rule, &numbers, safe.iter().copied().filter(|&cell| cell == target || proven[cell] == 0.0), false)
    }
}
