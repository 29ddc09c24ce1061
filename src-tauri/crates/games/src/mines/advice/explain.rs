//! Finds the simplest deduction, and the numbers that it rests on. A flag counts only where logic proves it right.
//!
//! The odds have already said which cells are safe, so what is left is to find a short reason. One number is tried,
//! then two that overlap. Failing those, the numbers near a safe cell are solved on their own, and each is dropped in
//! turn if the cell stays safe without it. What remains is a proof in which every number is needed.

use serde::Serialize;
use ts_rs::TS;

use super::odds::{Odds, Problem};
use super::position::{Constraint, Position, WITHIN_TWO_CELLS};
use super::problem_of;
use crate::Budget;

/// How many conclusions are traced in search of the one that needs the fewest numbers.
const TARGETS_TRACED: usize = 6;
/// How many of the nearest numbers are tried as a proof, before all of them are.
const PROOF_SIZES: [usize; 6] = [0, 4, 8, 16, 32, 64];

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
    for &cell in &safe {
        wanted[cell] = true;
    }
    for cell in position.covered().filter(|&cell| chances[cell] == 1.0) {
        if flagged[cell] {
            problem.known[cell] = Some(true);
        }
        // A mine is worth pointing out only on the way to a safe cell, or a player who sets no flags would get nowhere.
        wanted[cell] = !wrong_flags && !flagged[cell] && position.distance(cell, nearest) <= WITHIN_TWO_CELLS;
    }
    for constraint in &mut problem.constraints {
        constraint.reduce(|cell| problem.known[cell]);
    }
    problem.constraints.retain(|constraint| constraint.cells().len() > 0);
    problem.constraints.sort_by_key(|constraint| position.distance(constraint.source, nearest));
    let explainer = Explainer { position, problem, wanted, chances, budget };
    let deduction = explainer.by_one().or_else(|| explainer.by_two()).or_else(|| explainer.by_more(&safe))?;
    Some(Deduction { wrong_flags, ..deduction })
}

/// The first number that has more flags around it than it says.
fn crowded(position: &Position, flagged: &[bool]) -> Option<Deduction> {
    for constraint in position.constraints() {
        let cells: Vec<usize> = constraint.cells().filter(|&cell| flagged[cell]).collect();
        if cells.len() > constraint.need as usize {
            let rule = Rule::Crowded { number: constraint.need as u8 };
            let numbers = vec![constraint.source];
            return Some(Deduction { rule, numbers, cells, are_mines: false, wrong_flags: true });
        }
    }
    None
}

/// The cells of one number that the other does not touch.
fn own_cells(number: &Constraint, other: &Constraint) -> Vec<usize> {
    number.cells().filter(|&cell| !other.has(cell)).collect()
}

impl Explainer<'_> {
    /// The deduction about these cells, unless none of them is wanted.
    fn conclude(
        &self,
        rule: Rule,
        numbers: &[&Constraint],
        mut cells: Vec<usize>,
        are_mines: bool,
    ) -> Option<Deduction> {
        if !cells.iter().any(|&cell| self.wanted[cell]) {
            return None;
        }
        if !are_mines {
            cells.retain(|&cell| self.wanted[cell]);
        }
        let numbers = numbers.iter().map(|number| number.source).collect();
        Some(Deduction { rule, numbers, cells, are_mines, wrong_flags: false })
    }

    fn shown(&self, constraint: &Constraint) -> u8 {
        self.position.faces[constraint.source]
    }

    /// A deduction from one number: of safe cells if there is one, and otherwise of mines.
    fn by_one(&self) -> Option<Deduction> {
        let numbers = &self.problem.constraints;
        let find = |are_mines| numbers.iter().find_map(|number| self.by_number(number, are_mines));
        find(false).or_else(|| find(true))
    }

    fn by_number(&self, number: &Constraint, are_mines: bool) -> Option<Deduction> {
        if number.verdict() != Some(are_mines) {
            return None;
        }
        self.conclude(Rule::Single { number: self.shown(number) }, &[number], number.cells().collect(), are_mines)
    }

    /// A deduction from two numbers, with the same preference.
    fn by_two(&self) -> Option<Deduction> {
        let numbers = &self.problem.constraints;
        let find = |are_mines| {
            let pairs = numbers.iter().flat_map(|first| numbers.iter().map(move |second| (first, second)));
            let mut close =
                pairs.filter(|(first, second)| self.position.distance(first.source, second.source) <= WITHIN_TWO_CELLS);
            close.find_map(|(first, second)| self.by_pair(first, second, are_mines))
        };
        find(false).or_else(|| find(true))
    }

    /// If the first exceeds the second by the count of its own cells, those are all mines and the second's own are safe.
    fn by_pair(&self, first: &Constraint, second: &Constraint, are_mines: bool) -> Option<Deduction> {
        let only_first = own_cells(first, second);
        let decides = second.need > 0 && first.need - second.need == only_first.len() as i32;
        if !decides {
            return None;
        }
        let rule = Rule::Pair { first: self.shown(first), second: self.shown(second), shared: second.need as u8 };
        let cells = if are_mines { only_first } else { own_cells(second, first) };
        self.conclude(rule, &[first, second], cells, are_mines)
    }

    /// The chances that follow from these numbers on their own, or with the total. Only 0 and 1 mean anything.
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
        let is_enough = |&count: &usize| count < numbers.len() && proves(&numbers[..count]);
        if let Some(enough) = PROOF_SIZES.into_iter().find(is_enough) {
            numbers.truncate(enough);
        }
        for at in (0..numbers.len()).rev() {
            let dropped = numbers.remove(at);
            if !proves(&numbers) {
                numbers.insert(at, dropped);
            }
        }
        numbers
    }

    /// The shortest proof of one of the first safe cells. It uses the total only if it must, or if no mine is left.
    fn by_more(&self, safe: &[usize]) -> Option<Deduction> {
        let all_numbers: Vec<&Constraint> = self.problem.constraints.iter().collect();
        let by_numbers = self.proven(&all_numbers, false);
        let left = self.position.mines - self.problem.known_mines();
        let with_total = left == 0 || safe.iter().all(|&cell| by_numbers[cell] > 0.0);

        let targets = safe.iter().filter(|&&cell| with_total || by_numbers[cell] == 0.0).take(TARGETS_TRACED);
        let proofs = targets.map(|&cell| (cell, self.trace(cell, with_total)));
        let (target, numbers) = proofs.min_by_key(|(_, numbers)| numbers.len())?;

        let proven = self.proven(&numbers, with_total);
        let cells = safe.iter().copied().filter(|&cell| cell == target || proven[cell] == 0.0).collect();
        let rule = if with_total { Rule::Total { left: left as u32 } } else { Rule::Several };
        self.conclude(rule, &numbers, cells, false)
    }
}
