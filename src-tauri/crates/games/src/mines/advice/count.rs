//! Counts the ways to lay mines in one connected part of the frontier.
//!
//! Cells that touch the same numbers are interchangeable and form a group. The groups are visited in an order that
//! keeps few numbers half-filled, and layouts that leave those numbers needing the same are merged into one state.
//! That makes a layered graph, whose size depends on the width of the frontier and not on its length. A forward pass
//! counts the layouts for each total of mines; a backward pass turns weights on those totals into odds for each group.

use rustc_hash::FxHashMap;

use crate::Budget;

/// A state packs the needs of up to 32 half-filled numbers, at 4 bits each.
type Needs = u128;
/// Bounds the memory, in stored counts, and the work where there is no deadline.
const MOST_COUNTS: usize = 12_000_000;

const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        table[n][k] = if k == 0 {
            1.0
        } else if n == 0 {
            0.0
        } else {
            table[n - 1][k - 1] + table[n - 1][k]
        };
        at += 1;
    }
    table
};

pub(super) struct Group {
    pub cells: Vec<usize>,
    /// Indices into the part's needs.
    pub numbers: Vec<usize>,
}

pub(super) struct Part {
    pub groups: Vec<Group>,
    pub needs: Vec<i32>,
}

/// The counts of a state cover the totals of mines from `fewest` to `most`, and start at `at` in the shared list.
#[derive(Clone, Copy)]
struct State {
    fewest: usize,
    most: usize,
    at: usize,
}

impl State {
    fn span(self) -> usize {
        self.most + 1 - self.fewest
    }
}

struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

pub(super) struct Counted {
    /// For each group in the order visited: its index, and its edges.
    layers: Vec<(usize, Vec<Edge>)>,
    states: Vec<State>,
    counts: Vec<f64>,
    /// The one final state, unless no layout fits.
    end: Option<State>,
}

impl Part {
    /// Greedily, the group that opens the fewest new numbers and closes the most; then the one that has waited longest.
    fn order(&self) -> Vec<usize> {
        let mut members = vec![Vec::new(); self.needs.len()];
        for (index, group) in self.groups.iter().enumerate() {
            group.numbers.iter().for_each(|&number| members[number].push(index));
        }
        let mut left: Vec<usize> = members.iter().map(Vec::len).collect();
        let mut seen = vec![false; self.groups.len()];
        let (mut order, mut waiting) = (Vec::new(), vec![0]);
        seen[0] = true;
        loop {
            let growth =
                |number: &usize| i32::from(left[*number] == members[*number].len()) - i32::from(left[*number] == 1);
            let best =
                (0..waiting.len()).min_by_key(|&at| self.groups[waiting[at]].numbers.iter().map(growth).sum::<i32>());
            let Some(group) = best.map(|at| waiting.remove(at)) else { return order };
            order.push(group);
            for &number in &self.groups[group].numbers {
                left[number] -= 1;
                waiting.extend(members[number].iter().filter(|&&other| !std::mem::replace(&mut seen[other], true)));
            }
        }
    }

    /// None if the part is too tangled to count within the budget.
    pub(super) fn count(&self, budget: &Budget) -> Option<Counted> {
        let mut room = vec![0; self.needs.len()];
        for group in &self.groups {
            group.numbers.iter().for_each(|&number| room[number] += group.cells.len());
        }
        let mut shifts: Vec<Option<u32>> = vec![None; self.needs.len()];
        let mut free_shifts: Vec<u32> = (0..Needs::BITS).step_by(4).rev().collect();
        let mut counted = Counted {
            layers: Vec::new(),
            states: vec![State { fewest: 0, most: 0, at: 0 }],
            counts: vec![1.0],
            end: None,
        };
        let mut layer: Vec<Needs> = vec![0];
        // The keys are our own and small, so a quick hash is enough.
        let mut known: FxHashMap<Needs, u32> = FxHashMap::default();
        for index in self.order() {
            let Group { cells, numbers } = &self.groups[index];
            let (mut opened, mut one_each): (Needs, Needs) = (0, 0);
            let mut limits = Vec::with_capacity(numbers.len());
            for &number in numbers {
                if shifts[number].is_none() {
                    shifts[number] = free_shifts.pop();
                    opened |= (self.needs[number] as Needs) << shifts[number]?;
                }
                room[number] -= cells.len();
                one_each |= 1 << shifts[number]?;
                limits.push((shifts[number]?, room[number]));
            }
            free_shifts.extend(limits.iter().filter(|limit| limit.1 == 0).map(|limit| limit.0));

            let (first_from, first_to) = (counted.states.len() - layer.len(), counted.states.len());
            let mut edges = Vec::new();
            known.clear();
            for (from, needs) in (first_from..).zip(std::mem::take(&mut layer)) {
                let needs = needs | opened;
                let (fewest, most) = limits.iter().fold((0, cells.len()), |(fewest, most), &(shift, room)| {
                    let need = (needs >> shift) as usize & 15;
                    (fewest.max(need.saturating_sub(room)), most.min(need))
                });
                for mines in fewest..=most {
                    let next = needs - one_each * mines as Needs;
                    let to = *known.entry(next).or_insert_with(|| {
                        layer.push(next);
                        counted.states.push(State { fewest: usize::MAX, most: 0, at: 0 });
                        counted.states.len() as u32 - 1
                    });
                    let (source, target) = (counted.states[from], &mut counted.states[to as usize]);
                    (target.fewest, target.most) =
                        (target.fewest.min(source.fewest + mines), target.most.max(source.most + mines));
                    edges.push(Edge { from: from as u32, to, mines: mines as u8 });
                }
            }
            counted.add_layer(first_to, cells.len(), &edges)?;
            counted.layers.push((index, edges));
            if layer.len() > 500 && budget.is_spent() {
                return None;
            }
        }
        counted.end = counted.states.last().copied().filter(|_| !layer.is_empty());
        counted.totals().1.iter().all(|&count| count < 1e200).then_some(counted)
    }
}

impl Counted {
    fn add_layer(&mut self, first_state: usize, size: usize, edges: &[Edge]) -> Option<()> {
        let (start, mut end) = (self.counts.len(), self.counts.len());
        for state in &mut self.states[first_state..] {
            state.at = end;
            end += state.span();
        }
        (end + 6 * self.states.len() < MOST_COUNTS).then(|| self.counts.resize(end, 0.0))?;
        let (earlier, new) = self.counts.split_at_mut(start);
        for edge in edges {
            let (from, to, mines) =
                (self.states[edge.from as usize], self.states[edge.to as usize], usize::from(edge.mines));
            let target = &mut new[to.at - start + from.fewest + mines - to.fewest..];
            target
                .iter_mut()
                .zip(&earlier[from.at..][..from.span()])
                .for_each(|(sum, count)| *sum += count * CHOOSE[size][mines]);
        }
        Some(())
    }

    /// The fewest mines that fit, and the number of layouts for that and each higher total.
    pub(super) fn totals(&self) -> (usize, &[f64]) {
        self.end.map_or((0, &[]), |end| (end.fewest, &self.counts[end.at..][..end.span()]))
    }

    /// Given a weight for each of the totals, the chance of a mine on a cell of each group.
    /// It is exactly 0 or 1 only when that is certain.
    pub(super) fn odds(&self, part: &Part, weights: &[f64], mut found: impl FnMut(&Group, f64)) {
        let mut onward = vec![0.0; self.counts.len()];
        onward[self.counts.len() - weights.len()..].copy_from_slice(weights);
        for (index, edges) in self.layers.iter().rev() {
            let group = &part.groups[*index];
            let size = group.cells.len();
            let (mut mined, mut safe) = (0.0, 0.0);
            for edge in edges {
                let (from, to, mines) =
                    (self.states[edge.from as usize], self.states[edge.to as usize], usize::from(edge.mines));
                let mut through = 0.0;
                for offset in 0..from.span() {
                    let weight = onward[to.at + from.fewest + mines - to.fewest + offset] * CHOOSE[size][mines];
                    onward[from.at + offset] += weight;
                    through += self.counts[from.at + offset] * weight;
                }
                mined += through * mines as f64;
                safe += through * (size - mines) as f64;
            }
            found(group, chance_of(mined, safe));
        }
    }
}

/// Never rounds a doubt away.
pub(super) fn chance_of(mined: f64, safe: f64) -> f64 {
    let chance = mined / (mined + safe);
    if mined > 0.0 && safe > 0.0 { chance.clamp(1e-15, 1.0 - 1e-15) } else { chance }
}
