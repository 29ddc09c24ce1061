//! Greedy ZiNi: the clicks that a player needs who knows the layout, and may flag and chord.
//!
//! A number's premium is the clicks that are saved by opening it, flagging round it and chording it, over opening its
//! units one by one. The player chords the number with the highest premium for as long as one loses no click, and
//! otherwise opens the next unit. Ties go to the first in reading order. A step changes only the premiums around what it
//! touched, so only those are worked out again.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::field::{Change, Field};
use super::grid::Grid;
use super::units::Units;

pub(super) fn zini(mines: &Grid, units: &Units) -> u32 {
    let mut player = Player {
        mines,
        units,
        field: Field::new(mines.width, mines.height),
        premiums: vec![None; mines.cells()],
        best_first: BTreeSet::new(),
    };
    for cell in 0..mines.cells() {
        player.update_premium(cell);
    }
    let mut unit_cells = (0..mines.cells()).filter(|&cell| units.has(cell));
    let mut clicks = 0;
    loop {
        let changes = if let Some(&(_, number)) = player.best_first.first() {
            player.flag_and_chord(number)
        } else if let Some(cell) = unit_cells.find(|&cell| !player.field.open.has(cell)) {
            Vec::from_iter(player.field.open(mines, cell))
        } else {
            return clicks;
        };
        clicks += changes.len() as u32;
        player.update_premiums_around(&changes);
    }
}

struct Player<'a> {
    mines: &'a Grid,
    units: &'a Units,
    field: Field,
    premiums: Vec<Option<usize>>,
    /// The cells that have a premium, each after it.
    best_first: BTreeSet<(Reverse<usize>, usize)>,
}

impl Player<'_> {
    fn unflagged_mines(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.mines.around(cell).filter(|&other| self.mines.has(other) && !self.field.flags.has(other))
    }

    /// None for a cell that is no number, or whose chord would lose clicks.
    fn premium(&self, cell: usize) -> Option<usize> {
        if self.mines.has(cell) || self.mines.count_around(cell) == 0 {
            return None;
        }
        let gained = self.units.left_among(self.mines.around(cell).chain([cell]), &self.field.open);
        let opens = usize::from(!self.field.open.has(cell));
        let flags = self.unflagged_mines(cell).count();
        let chords = 1;
        gained.checked_sub(opens + flags + chords)
    }

    fn update_premium(&mut self, cell: usize) {
        if let Some(old) = self.premiums[cell] {
            self.best_first.remove(&(Reverse(old), cell));
        }
        self.premiums[cell] = self.premium(cell);
        if let Some(new) = self.premiums[cell] {
            self.best_first.insert((Reverse(new), cell));
        }
    }

    fn update_premiums_around(&mut self, changes: &[Change]) {
        let mines = self.mines;
        let touched = changes.iter().flat_map(|change| change.cells(mines));
        let mut stale: Vec<usize> = touched.flat_map(|cell| mines.around(cell).chain([cell])).collect();
        stale.sort_unstable();
        stale.dedup();
        for cell in stale {
            self.update_premium(cell);
        }
    }

    /// Opens a number if it is covered, flags round it and chords it. Returns the change of each click that made one.
    fn flag_and_chord(&mut self, number: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        if !self.field.open.has(number) {
            changes.extend(self.field.open(self.mines, number));
        }
        let unflagged: Vec<usize> = self.unflagged_mines(number).collect();
        for mine in unflagged {
            changes.extend(self.field.flag(self.mines, mine));
        }
        changes.extend(self.field.chord(self.mines, number));
        changes
    }
}
