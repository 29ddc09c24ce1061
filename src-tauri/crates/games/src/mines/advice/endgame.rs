//! Perfect play when few layouts are left: list them all, and search for the guess that wins the most of them.
//!
//! Opening a cell loses the layouts that have a mine there, and sorts the rest by the number that it shows. Each of
//! those sets is a smaller game of the same kind, and a set of one layout is won. All layouts are equally likely, so
//! the cell that wins the most of them is the best. No cell wins more than it survives, so the safest are tried first,
//! and the search stops at one that cannot beat the best so far.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::odds::{Odds, Problem};
use super::position::{ADJACENT, Position};
use crate::Budget;

const MOST_LAYOUTS: f64 = 1500.0;
const MOST_STEPS: usize = 400_000;

/// A set of the doubtful cells, by their place in the list. A layout is the set of its mines.
type Cells = u64;

/// Exactly `need` of `cells` are mines.
struct Rule {
    cells: Cells,
    need: u32,
}

/// The outcome of perfect play on some layouts.
struct BestPlay {
    wins: usize,
    /// The place of the cell to open first, unless none beats a blind bet on one layout.
    first: Option<usize>,
}

/// Its methods give None once the steps or the time have run out.
struct Search<'a> {
    neighbours: Vec<Cells>,
    /// The wins of each set of layouts that has been searched.
    solved: HashMap<Vec<Cells>, usize>,
    steps_left: usize,
    budget: &'a Budget,
}

/// None if the position is too open to search.
pub(super) fn best_cell(position: &Position, problem: &Problem, odds: &Odds, budget: &Budget) -> Option<usize> {
    let doubtful = doubtful_cells(position, problem);
    if odds.log_layouts > MOST_LAYOUTS.ln() || doubtful.len() > Cells::BITS as usize || position.beyond > 0 {
        return None;
    }
    let all = set_of(&doubtful, |_| true);
    let mut rules = Vec::new();
    for constraint in &problem.constraints {
        rules.push(Rule { cells: set_of(&doubtful, |cell| constraint.has(cell)), need: constraint.need as u32 });
    }
    rules.push(Rule { cells: all, need: (position.mines - problem.known_mines()) as u32 });

    let around = |&cell: &usize| set_of(&doubtful, |other| other != cell && position.distance(cell, other) <= ADJACENT);
    let neighbours = doubtful.iter().map(around).collect();
    let mut search = Search { neighbours, solved: HashMap::new(), steps_left: MOST_STEPS, budget };
    let mut layouts = Vec::new();
    search.list_layouts(&rules, 0, all, &mut layouts)?;
    let first = search.best_play(&layouts)?.first?;
    Some(doubtful[first])
}

/// The cells that are not known. They are in the order of the numbers, so that a wrong start is found out early.
fn doubtful_cells(position: &Position, problem: &Problem) -> Vec<usize> {
    let beside_numbers = problem.constraints.iter().flat_map(|constraint| constraint.cells());
    let unknown = position.covered().filter(|&cell| problem.known[cell].is_none());
    let mut is_listed = vec![false; position.faces.len()];
    let mut doubtful = Vec::new();
    for cell in beside_numbers.chain(unknown) {
        if !is_listed[cell] {
            is_listed[cell] = true;
            doubtful.push(cell);
        }
    }
    doubtful
}

fn set_of(doubtful: &[usize], is_member: impl Fn(usize) -> bool) -> Cells {
    let places = (0..doubtful.len()).filter(|&place| is_member(doubtful[place]));
    places.map(|place| 1 << place).sum()
}

impl Rule {
    fn can_hold(&self, mines: Cells, undecided: Cells) -> bool {
        let fewest = (self.cells & mines).count_ones();
        let most = (self.cells & (mines | undecided)).count_ones();
        (fewest..=most).contains(&self.need)
    }
}

/// The layouts in which the cell at a place is safe.
fn surviving(layouts: &[Cells], place: usize) -> impl Iterator<Item = Cells> {
    layouts.iter().copied().filter(move |mines| mines >> place & 1 == 0)
}

impl Search<'_> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    /// Adds every layout that has these mines, and perhaps more among the undecided cells.
    fn list_layouts(&mut self, rules: &[Rule], mines: Cells, undecided: Cells, layouts: &mut Vec<Cells>) -> Option<()> {
        self.spend(1)?;
        if !rules.iter().all(|rule| rule.can_hold(mines, undecided)) {
            return Some(());
        }
        if undecided == 0 {
            layouts.push(mines);
            return Some(());
        }
        let next = 1 << undecided.trailing_zeros();
        self.list_layouts(rules, mines, undecided ^ next, layouts)?;
        self.list_layouts(rules, mines | next, undecided ^ next, layouts)
    }

    fn number_shown(&self, place: usize, mines: Cells) -> usize {
        (mines & self.neighbours[place]).count_ones() as usize
    }

    /// The places of the cells that can show more than one number, each with the layouts that it survives. Safest first.
    fn telling_cells(&self, layouts: &[Cells]) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        for place in 0..self.neighbours.len() {
            let mut survivors = 0;
            let mut numbers_seen = 0u32;
            for mines in surviving(layouts, place) {
                survivors += 1;
                numbers_seen |= 1 << self.number_shown(place, mines);
            }
            if numbers_seen.count_ones() > 1 {
                cells.push((place, survivors));
            }
        }
        cells.sort_by_key(|&(_, survivors)| Reverse(survivors));
        cells
    }

    fn best_play(&mut self, layouts: &[Cells]) -> Option<BestPlay> {
        self.spend(layouts.len())?;
        // When no cell tells anything, only the one layout that is bet on wins.
        let mut best = BestPlay { wins: 1, first: None };
        for (place, survivors) in self.telling_cells(layouts) {
            if survivors <= best.wins {
                break;
            }
            let mut by_number: [Vec<Cells>; 9] = Default::default();
            for mines in surviving(layouts, place) {
                by_number[self.number_shown(place, mines)].push(mines);
            }
            let mut wins = survivors;
            for outcome in by_number {
                if wins <= best.wins {
                    break;
                }
                let losses = outcome.len() - self.wins(outcome)?;
                wins -= losses;
            }
            if wins > best.wins {
                best = BestPlay { wins, first: Some(place) };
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
        if self.budget.is_spent() {
            return None;
        }
        let wins = self.best_play(&layouts)?.wins;
        self.solved.insert(layouts, wins);
        Some(wins)
    }
}
