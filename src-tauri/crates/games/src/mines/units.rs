//! The units of a layout's 3BV, which are its openings and the numbers that border none, and ZiNi.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::effort::{count_islands, three_bv};
use super::field::Field;
use super::grid::Grid;

/// What a layout asks of a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesMeasures")]
pub struct Measures {
    pub three_bv: u32,
    pub openings: u32,
    /// Clusters of the numbers that border no opening.
    pub islands: u32,
    /// The clicks that a greedy player needs who knows the layout, and may flag and chord.
    pub zini: u32,
}

pub fn measure(mines: &Grid) -> Measures {
    let units = Units::new(mines);
    Measures {
        three_bv: three_bv(mines) as u32,
        openings: units.opening_sizes.len() as u32,
        islands: count_islands(mines) as u32,
        zini: units.zini(),
    }
}

pub(super) struct Units<'a> {
    mines: &'a Grid,
    /// For each cell that is part of a unit, the first cell of that unit.
    unit_of: Vec<Option<u32>>,
    /// The count of empty cells in each opening, and the first of them.
    opening_sizes: Vec<(usize, usize)>,
}

impl<'a> Units<'a> {
    pub(super) fn new(mines: &'a Grid) -> Self {
        let is_empty: Vec<bool> =
            (0..mines.cells()).map(|cell| !mines.has(cell) && mines.count_around(cell) == 0).collect();
        let mut unit_of = vec![None; mines.cells()];
        let mut opening_sizes = Vec::new();
        for first in 0..mines.cells() {
            if mines.has(first) || unit_of[first].is_some() {
                continue;
            }
            if !is_empty[first] {
                unit_of[first] = (!mines.around(first).any(|cell| is_empty[cell])).then_some(first as u32);
                continue;
            }
            let (mut size, mut reached) = (0, vec![first]);
            while let Some(cell) = reached.pop() {
                if is_empty[cell] && unit_of[cell].is_none() {
                    unit_of[cell] = Some(first as u32);
                    size += 1;
                    reached.extend(mines.around(cell));
                }
            }
            opening_sizes.push((size, first));
        }
        Self { mines, unit_of, opening_sizes }
    }

    /// A cell of each opening, largest first.
    pub(super) fn openings_by_size(mut self) -> Vec<usize> {
        self.opening_sizes.sort_by_key(|&(size, _)| Reverse(size));
        self.opening_sizes.into_iter().map(|(_, first)| first).collect()
    }

    /// How many units still have a covered cell among these.
    pub(super) fn left_among(&self, cells: impl Iterator<Item = usize>, open: &Grid) -> usize {
        let mut units: Vec<u32> = cells.filter(|&cell| !open.has(cell)).filter_map(|cell| self.unit_of[cell]).collect();
        units.sort_unstable();
        units.dedup();
        units.len()
    }

    /// The clicks that are saved by opening a number, flagging round it and chording it, over opening its units one by one.
    fn premium(&self, cell: usize, field: &Field) -> Option<usize> {
        let mines = self.mines;
        if mines.has(cell) || mines.count_around(cell) == 0 {
            return None;
        }
        let gained = self.left_among(mines.around(cell).chain([cell]), &field.open);
        let flags = mines.around(cell).filter(|&other| mines.has(other) && !field.flags.has(other)).count();
        gained.checked_sub(usize::from(!field.open.has(cell)) + flags + 1)
    }

    /// Greedy ZiNi. It chords the number with the highest premium for as long as one loses no click, and otherwise opens
    /// the next unit. Ties go to the first in reading order. A step changes only the premiums around what it touched.
    fn zini(&self) -> u32 {
        let mines = self.mines;
        let mut field = Field::new(mines.width, mines.height);
        let mut premiums: Vec<Option<usize>> = vec![None; mines.cells()];
        let mut best_first = BTreeSet::new();
        let mut stale: Vec<usize> = (0..mines.cells()).collect();
        let mut units = (0..mines.cells()).filter(|&cell| self.unit_of[cell].is_some());
        let mut clicks = 0;
        loop {
            for cell in stale.drain(..) {
                if let Some(old) = std::mem::replace(&mut premiums[cell], self.premium(cell, &field)) {
                    best_first.remove(&(Reverse(old), cell));
                }
                best_first.extend(premiums[cell].map(|premium| (Reverse(premium), cell)));
            }
            let number = best_first.first().map(|&(_, cell)| cell);
            let Some(cell) = number.or_else(|| units.find(|&cell| !field.open.has(cell))) else { return clicks };

            let mut changes = Vec::new();
            if !field.open.has(cell) {
                changes.extend(field.open(mines, cell));
            }
            if number.is_some() {
                let unflagged: Vec<usize> =
                    mines.around(cell).filter(|&other| mines.has(other) && !field.flags.has(other)).collect();
                changes.extend(unflagged.into_iter().flat_map(|mine| field.flag(mines, mine)));
                changes.extend(field.chord(mines, cell));
            }
            clicks += changes.len() as u32;
            let touched = changes.iter().flat_map(|change| change.cells(mines));
            stale.extend(touched.flat_map(|cell| mines.around(cell).chain([cell])));
            stale.sort_unstable();
            stale.dedup();
        }
    }
}
