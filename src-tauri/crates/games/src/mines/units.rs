//! The units of a layout's 3BV, which are its openings and the numbers that border none.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::effort::{count_islands, three_bv};
use super::grid::Grid;
use super::zini::zini;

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
        openings: units.openings.len() as u32,
        islands: count_islands(mines) as u32,
        zini: zini(mines, &units),
    }
}

/// An area of empty cells.
struct Opening {
    first_cell: usize,
    size: usize,
}

pub(super) struct Units {
    /// For each cell that is part of a unit, the first cell of that unit.
    unit_of: Vec<Option<u32>>,
    openings: Vec<Opening>,
}

impl Units {
    pub(super) fn new(mines: &Grid) -> Self {
        let is_empty: Vec<bool> =
            (0..mines.cells()).map(|cell| !mines.has(cell) && mines.count_around(cell) == 0).collect();
        let mut units = Self { unit_of: vec![None; mines.cells()], openings: Vec::new() };
        for cell in 0..mines.cells() {
            if mines.has(cell) || units.has(cell) {
                continue;
            }
            if is_empty[cell] {
                units.add_opening(cell, mines, &is_empty);
            } else if !mines.around(cell).any(|other| is_empty[other]) {
                units.unit_of[cell] = Some(cell as u32);
            }
        }
        units
    }

    fn add_opening(&mut self, first_cell: usize, mines: &Grid, is_empty: &[bool]) {
        let mut size = 0;
        let mut reached = vec![first_cell];
        while let Some(cell) = reached.pop() {
            if is_empty[cell] && !self.has(cell) {
                self.unit_of[cell] = Some(first_cell as u32);
                size += 1;
                reached.extend(mines.around(cell));
            }
        }
        self.openings.push(Opening { first_cell, size });
    }

    /// Whether a cell is part of a unit.
    pub(super) fn has(&self, cell: usize) -> bool {
        self.unit_of[cell].is_some()
    }

    /// A cell of each opening, largest first.
    pub(super) fn openings_by_size(mut self) -> Vec<usize> {
        self.openings.sort_by_key(|opening| Reverse(opening.size));
        self.openings.into_iter().map(|opening| opening.first_cell).collect()
    }

    /// How many units still have a covered cell among these.
    pub(super) fn left_among(&self, cells: impl Iterator<Item = usize>, open: &Grid) -> usize {
        let mut units: Vec<u32> = cells.filter(|&cell| !open.has(cell)).filter_map(|cell| self.unit_of[cell]).collect();
        units.sort_unstable();
        units.dedup();
        units.len()
    }
}
