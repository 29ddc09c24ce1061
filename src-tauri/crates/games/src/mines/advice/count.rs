//! Counts the ways to lay mines in one part of the frontier.
//!
//! The groups are visited in an order that keeps few numbers half-filled, and layouts that leave those numbers needing
//! the same are merged into one state, since the same choices complete them. That makes a layered graph, whose size
//! depends on the width of the frontier and not on its length. A forward pass counts the layouts for each total of
//! mines; a backward pass turns weights on those totals into odds for each group.

use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::frontier::{Group, Part};
use crate::Budget;

/// The needs of up to 32 half-filled numbers, each in a slot of a few bits.
type Needs = u128;
const SLOT_BITS: usize = 4;
const SLOT_MASK: usize = (1 << SLOT_BITS) - 1;

/// Bounds the memory, in stored counts, and the work where there is no deadline.
const MOST_COUNTS: usize = 12_000_000;
/// What a state is charged against that bound.
const COUNTS_PER_STATE: usize = 6;
/// A layer of up to so many states is quick, so the clock is not read for it.
const SMALL_LAYER: usize = 500;
/// A larger count might overflow once it is weighted.
const MOST_LAYOUTS: f64 = 1e200;
/// How near to 0 or 1 the chance of a doubtful cell may come.
const LEAST_DOUBT: f64 = 1e-15;

/// Pascal's triangle: the ways to lay some mines in a group of up to eight cells, by cells and then mines.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut cells = 0;
    while cells < table.len() {
        table[cells][0] = 1.0;
        let mut mines = 1;
        while mines <= cells {
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
            mines += 1;
        }
        cells += 1;
    }
    table
};

/// Lends each number a slot of `Needs` for as long as it is half-filled. A slot is known by its shift.
struct Slots<'a> {
    needs: &'a [i32],
    /// For each number, how many of its cells are in groups that are still to be visited.
    room: Vec<usize>,
    shifts: Vec<Option<u32>>,
    free_shifts: Vec<u32>,
}

/// What the visit of one group does to the needs.
struct Visit {
    cells: usize,
    /// The needs of the numbers that it is the first to touch.
    opened: Needs,
    /// What each mine in it takes off the needs.
    per_mine: Needs,
    /// For each of its numbers: the shift, and the room that is left after it.
    limits: Vec<(u32, usize)>,
}

impl<'a> Slots<'a> {
    fn new(part: &'a Part) -> Self {
        let mut room = vec![0; part.needs.len()];
        for group in &part.groups {
            for &number in &group.numbers {
                room[number] += group.cells.len();
            }
        }
        let free_shifts = (0..Needs::BITS).step_by(SLOT_BITS).rev().collect();
        Self { needs: &part.needs, room, shifts: vec![None; part.needs.len()], free_shifts }
    }

    /// None if there are more half-filled numbers than slots.
    fn visit(&mut self, Group { cells, numbers }: &Group) -> Option<Visit> {
        let mut visit = Visit { cells: cells.len(), opened: 0, per_mine: 0, limits: Vec::with_capacity(numbers.len()) };
        for &number in numbers {
            let shift = match self.shifts[number] {
                Some(shift) => shift,
                None => {
                    let shift = self.free_shifts.pop()?;
                    self.shifts[number] = Some(shift);
                    visit.opened |= (self.needs[number] as Needs) << shift;
                    shift
                }
            };
            self.room[number] -= cells.len();
            visit.per_mine |= 1 << shift;
            visit.limits.push((shift, self.room[number]));
        }
        for &(shift, room) in &visit.limits {
            if room == 0 {
                self.free_shifts.push(shift);
            }
        }
        Some(visit)
    }
}

impl Visit {
    /// The counts of mines that give no number too many, and leave each enough room for the rest.
    fn possible_mines(&self, needs: Needs) -> RangeInclusive<usize> {
        let mut fewest = 0;
        let mut most = self.cells;
        for &(shift, room) in &self.limits {
            let need = (needs >> shift) as usize & SLOT_MASK;
            fewest = fewest.max(need.saturating_sub(room));
            most = most.min(need);
        }
        fewest..=most
    }
}

/// A node of the graph. It has a count for each total of mines from `fewest` to `most`, from `at` on in the shared list.
#[derive(Clone, Copy)]
struct State {
    fewest: usize,
    most: usize,
    at: usize,
}

impl State {
    const UNREACHED: Self = Self { fewest: usize::MAX, most: 0, at: 0 };

    fn span(self) -> usize {
        self.most + 1 - self.fewest
    }

    /// Where its count for a total of mines is in the shared list.
    fn place_of(self, total: usize) -> usize {
        self.at + total - self.fewest
    }
}

/// Laying so many mines in a layer's group leads from one state to another.
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

struct Layer {
    group: usize,
    edges: Vec<Edge>,
}

/// The graph of a part, after the forward pass.
pub(super) struct Counted {
    layers: Vec<Layer>,
    states: Vec<State>,
    counts: Vec<f64>,
    /// The one final state, unless no layout fits.
    end: Option<State>,
}

impl Counted {
    /// None if the part is too tangled to count within the budget.
    pub(super) fn new(part: &Part, budget: &Budget) -> Option<Self> {
        let start = State { fewest: 0, most: 0, at: 0 };
        let mut graph = Self { layers: Vec::new(), states: vec![start], counts: vec![1.0], end: None };
        let mut slots = Slots::new(part);
        let mut last_needs: Vec<Needs> = vec![0];
        // The keys are our own and small, so a quick hash is enough.
        let mut state_of = FxHashMap::default();
        for group in part.visiting_order() {
            let visit = slots.visit(&part.groups[group])?;
            let first_new_state = graph.states.len();
            let edges = graph.add_states(&visit, &mut last_needs, &mut state_of);
            graph.add_counts(first_new_state, visit.cells, &edges)?;
            graph.layers.push(Layer { group, edges });
            if last_needs.len() > SMALL_LAYER && budget.is_spent() {
                return None;
            }
        }
        if !last_needs.is_empty() {
            graph.end = graph.states.last().copied();
        }
        let is_in_range = graph.layouts_by_total().iter().all(|&count| count < MOST_LAYOUTS);
        is_in_range.then_some(graph)
    }

    /// Adds the states that a visit leads to, and returns the edges into them.
    ///
    /// `last_needs` has the needs of the last layer's states, and is left with those of the new ones.
    fn add_states(
        &mut self,
        visit: &Visit,
        last_needs: &mut Vec<Needs>,
        state_of: &mut FxHashMap<Needs, u32>,
    ) -> Vec<Edge> {
        let sources = std::mem::take(last_needs);
        let first_source = self.states.len() - sources.len();
        let mut edges = Vec::new();
        state_of.clear();
        for (from, needs) in (first_source..).zip(sources) {
            let needs = needs | visit.opened;
            let source = self.states[from];
            for mines in visit.possible_mines(needs) {
                let needs_after = needs - visit.per_mine * mines as Needs;
                let to = match state_of.entry(needs_after) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => {
                        last_needs.push(needs_after);
                        self.states.push(State::UNREACHED);
                        *unknown.insert(self.states.len() as u32 - 1)
                    }
                };
                let target = &mut self.states[to as usize];
                target.fewest = target.fewest.min(source.fewest + mines);
                target.most = target.most.max(source.most + mines);
                edges.push(Edge { from: from as u32, to, mines: mines as u8 });
            }
        }
        edges
    }

    /// Carries the counts along the edges of a group of so many cells. None if they would take too much memory.
    fn add_counts(&mut self, first_new_state: usize, cells: usize, edges: &[Edge]) -> Option<()> {
        let start = self.counts.len();
        let mut end = start;
        for state in &mut self.states[first_new_state..] {
            state.at = end;
            end += state.span();
        }
        if end + COUNTS_PER_STATE * self.states.len() >= MOST_COUNTS {
            return None;
        }
        self.counts.resize(end, 0.0);
        let (earlier, new) = self.counts.split_at_mut(start);
        for edge in edges {
            let (from, to) = (self.states[edge.from as usize], self.states[edge.to as usize]);
            let mines = usize::from(edge.mines);
            let sums = &mut new[to.place_of(from.fewest + mines) - start..];
            let counts = &earlier[from.at..][..from.span()];
            for (sum, count) in sums.iter_mut().zip(counts) {
                *sum += count * CHOOSE[cells][mines];
            }
        }
        Some(())
    }

    pub(super) fn fewest_mines(&self) -> usize {
        self.end.map_or(0, |end| end.fewest)
    }

    /// The number of layouts with the fewest mines, and with each higher total. It is empty if none fits.
    pub(super) fn layouts_by_total(&self) -> &[f64] {
        self.end.map_or(&[], |end| &self.counts[end.at..][..end.span()])
    }

    /// The backward pass. Given a weight for each of the totals, it reports the chance of a mine on a cell of each group.
    /// That is exactly 0 or 1 only when it is certain.
    pub(super) fn odds(&self, part: &Part, weights: &[f64], mut found: impl FnMut(&Group, f64)) {
        // Beside each count: the weight of all the ways to go on from there to the end.
        let mut onward = vec![0.0; self.counts.len()];
        onward[self.counts.len() - weights.len()..].copy_from_slice(weights);
        for layer in self.layers.iter().rev() {
            let group = &part.groups[layer.group];
            let cells = group.cells.len();
            let (mut mined, mut safe) = (0.0, 0.0);
            for edge in &layer.edges {
                let (from, to) = (self.states[edge.from as usize], self.states[edge.to as usize]);
                let mines = usize::from(edge.mines);
                let arrival = to.place_of(from.fewest + mines);
                let mut through = 0.0;
                for offset in 0..from.span() {
                    let weight = onward[arrival + offset] * CHOOSE[cells][mines];
                    onward[from.at + offset] += weight;
                    through += self.counts[from.at + offset] * weight;
                }
                mined += through * mines as f64;
                safe += through * (cells - mines) as f64;
            }
            found(group, chance_of(mined, safe));
        }
    }
}

/// The chance of a mine, from the weights for and against one. It never rounds a doubt away.
pub(super) fn chance_of(mined: f64, safe: f64) -> f64 {
    let chance = mined / (mined + safe);
    let is_doubtful = mined > 0.0 && safe > 0.0;
    if is_doubtful { chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT) } else { chance }
}
