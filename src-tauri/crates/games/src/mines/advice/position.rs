//! What a player can see, and the constraints that follow from it.

use super::super::grid::around;
use crate::Refusal;

pub(crate) const COVERED: u8 = 9;
/// An open cell at the edge of a partial view, whose number would count cells beyond it.
pub(crate) const MUTE: u8 = 10;
/// The greatest `Position::distance` of cells that touch, and of cells that have a neighbour in common.
pub(super) const ADJACENT: usize = 2;
pub(super) const WITHIN_TWO_CELLS: usize = 8;

/// Open cells hold their number. Flags are left out, because they may be wrong.
#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) width: usize,
    pub(crate) faces: Vec<u8>,
    /// On the whole board.
    pub(crate) mines: usize,
    /// Covered cells that are not in this view.
    pub(crate) beyond: usize,
}

/// Exactly `need` of `cells` are mines, says the number on `source`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Constraint {
    pub source: usize,
    pub need: i32,
    members: [u32; 8],
    size: usize,
}

impl Constraint {
    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.members[..self.size].iter().map(|&cell| cell as usize)
    }

    pub(super) fn has(&self, cell: usize) -> bool {
        self.cells().any(|member| member == cell)
    }

    /// Leaves out the cells that are known: `Some(true)` for a mine.
    pub(super) fn reduce(&mut self, known: impl Fn(usize) -> Option<bool>) {
        let before = *self;
        self.size = 0;
        for cell in before.cells() {
            match known(cell) {
                Some(mine) => self.need -= i32::from(mine),
                None => {
                    self.members[self.size] = cell as u32;
                    self.size += 1;
                }
            }
        }
    }

    /// Whether its cells are all mines or all safe, if this number alone says so.
    pub(super) fn verdict(&self) -> Option<bool> {
        (self.size > 0 && (self.need == 0 || self.need == self.size as i32)).then_some(self.need > 0)
    }
}

impl Position {
    pub(super) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        around(cell, self.width, self.faces.len() / self.width)
    }

    pub(super) fn covered(&self) -> impl Iterator<Item = usize> {
        (0..self.faces.len()).filter(|&cell| self.faces[cell] == COVERED)
    }

    /// The square of the distance between two cells.
    pub(crate) fn distance(&self, one: usize, other: usize) -> usize {
        let across = (one % self.width).abs_diff(other % self.width);
        let down = (one / self.width).abs_diff(other / self.width);
        across.pow(2) + down.pow(2)
    }

    pub(super) fn constraint(&self, source: usize, number: u8) -> Constraint {
        let mut constraint = Constraint { source, need: number.into(), members: [0; 8], size: 0 };
        for cell in self.around(source).filter(|&cell| self.faces[cell] == COVERED) {
            constraint.members[constraint.size] = cell as u32;
            constraint.size += 1;
        }
        constraint
    }

    pub(super) fn constraints(&self) -> Vec<Constraint> {
        let numbers = self.faces.iter().enumerate().filter(|&(_, &face)| face < COVERED);
        let all = numbers.map(|(cell, &number)| self.constraint(cell, number));
        all.filter(|constraint| constraint.size > 0 || constraint.need > 0).collect()
    }

    /// A position written as rows joined by `/`, with `0`–`8` open and `?` covered.
    pub fn parse(text: &str, mines: usize) -> Result<Self, Refusal> {
        let width = text.split('/').next().unwrap_or_default().len();
        let face = |letter| "012345678?".find(letter).map(|face| face as u8);
        let faces: Option<Vec<u8>> = text.chars().filter(|&letter| letter != '/').map(face).collect();
        let faces = faces.ok_or_else(|| Refusal::malformed("a cell is 0 to 8 or a question mark"))?;
        Refusal::require(width > 0 && text.split('/').all(|row| row.len() == width), "the rows must have one length")?;
        Refusal::require(faces.len() <= super::WHOLE_BOARD_CELLS, "a position has at most 40,000 cells")?;
        Ok(Self { width, faces, mines, beyond: 0 })
    }
}
