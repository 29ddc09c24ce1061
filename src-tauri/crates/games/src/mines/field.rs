//! The rules of Mines: opening, flagging and chording, and how to take each back.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::grid::Grid;
use crate::Refusal;
use crate::bits::bits_of;

/// Cells of one word of a grid.
pub(super) type Patch = (u32, u64);

pub(crate) enum Change {
    /// The cells whose flag, and the one whose question mark, was set or taken off.
    Marked {
        flags: Vec<usize>,
        question: Option<usize>,
    },
    Opened(Vec<Patch>),
}

/// The cells of some patches of a grid.
pub(super) fn cells_of<'a>(patches: impl Iterator<Item = &'a Patch>, grid: &Grid) -> impl Iterator<Item = usize> {
    patches.flat_map(move |&(word, bits)| bits_of(bits).map(move |bit| grid.first_cell(word as usize) + bit))
}

impl Change {
    /// Every cell that it changed, on a grid of the board's size.
    pub(super) fn cells(&self, grid: &Grid) -> std::vec::IntoIter<usize> {
        let cells: Vec<usize> = match self {
            Self::Marked { flags, question } => {
                flags.iter().chain(question.iter().filter(|cell| !flags.contains(cell))).copied().collect()
            }
            Self::Opened(patches) => cells_of(patches.iter(), grid).collect(),
        };
        cells.into_iter()
    }
}

/// What the player has done to a layout. The layout is passed in, because the deal owns it.
#[derive(Clone)]
pub(super) struct Field {
    pub open: Grid,
    pub flags: Grid,
    /// They are only notes: a cell with one opens like any other.
    pub questions: FxHashSet<usize>,
    pub open_count: usize,
    pub flag_count: usize,
    flagged_mines: usize,
    /// The mines that the last move hit.
    pub exploded: Vec<usize>,
}

impl Field {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let (open, flags, questions) = (Grid::empty(width, height), Grid::empty(width, height), FxHashSet::default());
        Self { open, flags, questions, open_count: 0, flag_count: 0, flagged_mines: 0, exploded: Vec::new() }
    }

    /// A game that is already under way.
    pub(super) fn begun(mines: &Grid, open: Grid, flags: Grid) -> Self {
        let mut field = Self { open_count: open.count(), open, ..Self::new(mines.width, mines.height) };
        flags.members().for_each(|cell| field.toggle_flag(mines, cell));
        field
    }

    pub(super) fn is_cleared(&self, mine_count: usize) -> bool {
        let all_open = self.open_count + mine_count == self.open.cells();
        self.exploded.is_empty() && (all_open || (self.flag_count, self.flagged_mines) == (mine_count, mine_count))
    }

    pub(super) fn flag(&mut self, mines: &Grid, cell: usize) -> Result<Change, Refusal> {
        if self.open.has(cell) {
            return Err(Refusal::IllegalMove);
        }
        Ok(self.change_marks(mines, vec![cell], None))
    }

    /// Takes a covered cell on from bare to a flag, to a question mark, and to bare again.
    pub(super) fn mark(&mut self, mines: &Grid, cell: usize) -> Result<Change, Refusal> {
        match (self.flags.has(cell), self.questions.contains(&cell)) {
            (true, false) => Ok(self.change_marks(mines, vec![cell], Some(cell))),
            (false, true) if !self.open.has(cell) => Ok(self.change_marks(mines, Vec::new(), Some(cell))),
            _ => self.flag(mines, cell),
        }
    }

    /// Flags the neighbours of a number that has only just enough covered ones.
    pub(super) fn flag_round(&mut self, mines: &Grid, cell: usize) -> Result<Change, Refusal> {
        let mut covered: Vec<usize> = mines.around(cell).filter(|&other| !self.open.has(other)).collect();
        let is_full = self.open.has(cell) && covered.len() == usize::from(mines.count_around(cell));
        covered.retain(|&other| !self.flags.has(other));
        if is_full && !covered.is_empty() {
            Ok(self.change_marks(mines, covered, None))
        } else {
            Err(Refusal::IllegalMove)
        }
    }

    /// Doing it twice changes nothing.
    fn change_marks(&mut self, mines: &Grid, flags: Vec<usize>, question: Option<usize>) -> Change {
        flags.iter().for_each(|&cell| self.toggle_flag(mines, cell));
        if let Some(cell) = question
            && !self.questions.remove(&cell)
        {
            self.questions.insert(cell);
        }
        Change::Marked { flags, question }
    }

    fn toggle_flag(&mut self, mines: &Grid, cell: usize) {
        self.flags.toggle(cell);
        let step = if self.flags.has(cell) { 1 } else { -1 };
        self.flag_count = self.flag_count.wrapping_add_signed(step);
        self.flagged_mines = self.flagged_mines.wrapping_add_signed(if mines.has(cell) { step } else { 0 });
    }

    /// Opens a covered cell, or chords an open one.
    pub(super) fn open(&mut self, mines: &Grid, cell: usize) -> Result<Change, Refusal> {
        if self.open.has(cell) { self.chord(mines, cell) } else { self.open_all(mines, [cell].into_iter()) }
    }

    /// Opens the neighbours of a number that has as many flags around it.
    pub(super) fn chord(&mut self, mines: &Grid, cell: usize) -> Result<Change, Refusal> {
        if !self.open.has(cell) || self.flags.count_around(cell) != mines.count_around(cell) {
            return Err(Refusal::IllegalMove);
        }
        self.open_all(mines, mines.around(cell))
    }

    fn open_all(&mut self, mines: &Grid, cells: impl Iterator<Item = usize>) -> Result<Change, Refusal> {
        let closed = cells.filter(|&cell| !self.open.has(cell) && !self.flags.has(cell));
        let (exploded, safe): (Vec<usize>, Vec<usize>) = closed.partition(|&cell| mines.has(cell));
        if exploded.is_empty() && safe.is_empty() {
            return Err(Refusal::IllegalMove);
        }
        // A fatal chord opens nothing, so the lost board shows just what the player knew.
        let opened = safe.into_iter().filter(|_| exploded.is_empty()).map(|cell| mines.locate(cell)).collect();
        self.exploded = exploded;
        Ok(Change::Opened(self.flood(mines, opened)))
    }

    /// Opens the given safe cells and the areas behind the empty ones, a word at a time.
    /// The queue holds only the rim of the opened area, so neither stack nor memory runs out.
    fn flood(&mut self, mines: &Grid, mut queue: VecDeque<(usize, u64)>) -> Vec<Patch> {
        let mut patches: Vec<Patch> = Vec::new();
        let mut merge_at = 1 << 20;
        while let Some((word, reached)) = queue.pop_front() {
            let closed = self.closed(word);
            let mut opened = reached & closed;
            if opened == 0 {
                continue;
            }
            let clear = mines.clear(word);
            let (empty, around) = loop {
                let empty = opened & clear;
                let around = empty | empty << 1 | empty >> 1;
                if around & closed & !opened == 0 {
                    break (empty, around);
                }
                opened |= around & closed;
            };
            self.open.words[word] |= opened;
            self.open_count += opened.count_ones() as usize;
            patches.push((word as u32, opened));
            if patches.len() == merge_at {
                merge(&mut patches);
                merge_at = patches.len() + (1 << 20);
            }
            let (column, row) = (word % mines.stride, word / mines.stride);
            for row in row.saturating_sub(1)..mines.height.min(row + 2) {
                for (column, bits) in
                    [(column.wrapping_sub(1), empty << 63), (column, around), (column + 1, empty >> 63)]
                {
                    if bits != 0 && column < mines.stride && bits & self.closed(row * mines.stride + column) != 0 {
                        queue.push_back((row * mines.stride + column, bits));
                    }
                }
            }
        }
        merge(&mut patches);
        patches.shrink_to_fit();
        patches
    }

    fn closed(&self, word: usize) -> u64 {
        !self.open.words[word] & !self.flags.words[word] & self.open.used_bits(word)
    }

    pub(super) fn undo(&mut self, mines: &Grid, change: &Change) {
        match change {
            Change::Marked { flags, question } => drop(self.change_marks(mines, flags.clone(), *question)),
            Change::Opened(patches) => {
                self.exploded.clear();
                for &(word, bits) in patches {
                    self.open.words[word as usize] &= !bits;
                    self.open_count -= bits.count_ones() as usize;
                }
            }
        }
    }
}

/// Leaves one patch for each word, in order.
fn merge(patches: &mut Vec<Patch>) {
    patches.sort_unstable_by_key(|patch| patch.0);
    patches.dedup_by(|later, kept| {
        if later.0 == kept.0 {
            kept.1 |= later.1;
        }
        later.0 == kept.0
    });
}
