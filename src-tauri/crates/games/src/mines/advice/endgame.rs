//! Perfect play when few layouts are left: list them all, and search for the guess that wins the most of them.

use std::collections::HashMap;

use super::odds::{Odds, Problem};
use super::position::Position;
use crate::Budget;

const MOST_LAYOUTS: f64 = 1500.0;
const MOST_STEPS: usize = 400_000;

/// A set of the doubtful cells, by their place in the list.
type Cells = u64;

struct Search<'a> {
    neighbours: Vec<Cells>,
    solved: HashMap<Vec<Cells>, usize>,
    steps_left: usize,
    budget: &'a Budget,
}

/// None if the position is too open to search.
pub(super) fn best_cell(position: &Position, problem: &Problem, odds: &Odds, budget: &Budget) -> Option<usize> {
    let mut doubtful: Vec<usize> = problem.constraints.iter().flat_map(|constraint| constraint.cells()).collect();
    doubtful.extend(position.covered().filter(|&cell| problem.known[cell].is_none()));
    // In the order of the numbers, so that a wrong start is found out early.
    let mut listed = vec![false; position.faces.len()];
    doubtful.retain(|&cell| !std::mem::replace(&mut listed[cell], true));
    if odds.log_layouts > MOST_LAYOUTS.ln() || doubtful.len() > Cells::BITS as usize || position.beyond > 0 {
        return None;
    }
    let set = |has: &dyn Fn(usize) -> bool| {
        (0..doubtful.len()).filter(|&at| has(doubtful[at])).map(|at| 1 << at).sum::<Cells>()
    };
    let mut rules: Vec<(Cells, u32)> =
        problem.constraints.iter().map(|rule| (set(&|cell| rule.has(cell)), rule.need as u32)).collect();
    let placed = problem.known.iter().filter(|&&known| known == Some(true)).count();
    rules.push((set(&|_| true), (position.mines - placed) as u32));
    let neighbours =
        doubtful.iter().map(|&cell| set(&|other| other != cell && position.distance(cell, other) <= 2)).collect();
    let mut search = Search { neighbours, solved: HashMap::new(), steps_left: MOST_STEPS, budget };
    let mut layouts = Vec::new();
    search.list(&rules, 0, set(&|_| true), &mut layouts)?;
    search.best(&layouts)?.1.map(|at| doubtful[at])
}

impl Search<'_> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn list(&mut self, rules: &[(Cells, u32)], mines: Cells, undecided: Cells, layouts: &mut Vec<Cells>) -> Option<()> {
        self.spend(1)?;
        let can_hold = |&(cells, need): &(Cells, u32)| {
            ((cells & mines).count_ones()..=(cells & (mines | undecided)).count_ones()).contains(&need)
        };
        if !rules.iter().all(can_hold) {
            return Some(());
        }
        if undecided == 0 {
            layouts.push(mines);
            return Some(());
        }
        let next = undecided & undecided.wrapping_neg();
        self.list(rules, mines, undecided ^ next, layouts)?;
        self.list(rules, mines | next, undecided ^ next, layouts)
    }

    /// How many of these layouts perfect play wins, and the cell to open first.
    fn best(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        self.spend(layouts.len())?;
        let mut tries: Vec<(usize, usize)> = Vec::new();
        for (at, &neighbours) in self.neighbours.iter().enumerate() {
            let mut shown =
                layouts.iter().filter(|&&mines| mines >> at & 1 == 0).map(|mines| (mines & neighbours).count_ones());
            let Some(first) = shown.next() else { continue };
            let (survivors, tells) =
                shown.fold((1, false), |(count, tells), number| (count + 1, tells || number != first));
            if tells {
                tries.push((survivors, at));
            }
        }
        tries.sort_by_key(|&(survivors, _)| std::cmp::Reverse(survivors));
        // When no cell tells anything, only the one layout that is bet on wins.
        let mut best = (1, None);
        for (survivors, at) in tries {
            if survivors <= best.0 {
                break;
            }
            let mut by_number: [Vec<Cells>; 9] = Default::default();
            for &mines in layouts.iter().filter(|&&mines| mines >> at & 1 == 0) {
                by_number[(mines & self.neighbours[at]).count_ones() as usize].push(mines);
            }
            let mut wins = survivors;
            for outcome in by_number {
                if wins > best.0 {
                    wins -= outcome.len() - self.wins(outcome)?;
                }
            }
            if wins > best.0 {
                best = (wins, Some(at));
            }
            // A safe cell costs nothing, so nothing can beat opening it first.
            if survivors == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    fn wins(&mut self, layouts: Vec<Cells>) -> Option<usize> {
        if layouts.len() <= 1 {
            return Some(layouts.len());
        }
        if let Some(&wins) = self.solved.get(&layouts) {
            return Some(wins);
        }
        (!self.budget.is_spent()).then_some(())?;
        let wins = self.best(&layouts)?.0;
        self.solved.insert(layouts, wins);
        Some(wins)
    }
}
