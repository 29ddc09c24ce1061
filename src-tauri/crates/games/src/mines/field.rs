//! The rules of Mines: opening, flagging and chording, and how to take each back.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::grid::{Grid, widened};
use crate::Refusal;

/// A flood merges its patches each time it has made so many more, which bounds their memory.
const PATCHES_BETWEEN_MERGES: usize = 1 << 20;

/// Some cells of one word of a grid.
pub(crate) struct Patch {
    pub word: u32,
    bits: u64,
}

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
    patches.flat_map(move |patch| grid.cells_in(patch.word as usize, patch.bits))
}

impl Change {
    /// Every cell that it changed, on a grid of the board's size.
    pub(super) fn cells(&self, grid: &Grid) -> std::vec::IntoIter<usize> {
        let cells: Vec<usize> = match self {
            Self::Marked { flags, question } => {
                let only_question = question.filter(|cell| !flags.contains(cell));
                flags.iter().copied().chain(only_question).collect()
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
        Self {
            open: Grid::empty(width, height),
            flags: Grid::empty(width, height),
            questions: FxHashSet::default(),
            open_count: 0,
            flag_count: 0,
            flagged_mines: 0,
            exploded: Vec::new(),
        }
    }

    /// A game that is already under way.
    pub(super) fn begun(mines: &Grid, open: Grid, flags: Grid) -> Self {
        let mut field = Self { open_count: open.count(), open, ..Self::new(mines.width, mines.height) };
        for cell in flags.members() {
            field.toggle_flag(mines, cell);
        }
        field
    }

    pub(super) fn is_cleared(&self, mine_count: usize) -> bool {
        let all_open = self.open_count + mine_count == self.open.cells();
        let flagged_exactly = self.flag_count == mine_count && self.flagged_mines == mine_count;
        self.exploded.is_empty() && (all_open || flagged_exactly)
    }

    /// Whether a cell is neither open nor flagged.
    pub(super) fn is_closed(&self, cell: usize) -> bool {
        !self.open.has(cell) && !self.flags.has(cell)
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
        if !is_full || covered.is_empty() {
            return Err(Refusal::IllegalMove);
        }
        Ok(self.change_marks(mines, covered, None))
    }

    fn change_marks(&mut self, mines: &Grid, flags: Vec<usize>, question: Option<usize>) -> Change {
        self.toggle_marks(mines, &flags, question);
        Change::Marked { flags, question }
    }

    /// Doing it twice changes nothing, so it also undoes.
    fn toggle_marks(&mut self, mines: &Grid, flags: &[usize], question: Option<usize>) {
        for &cell in flags {
            self.toggle_flag(mines, cell);
        }
        let Some(cell) = question else { return };
        let had_question = self.questions.remove(&cell);
        if !had_question {
            self.questions.insert(cell);
        }
    }

    fn toggle_flag(&mut self, mines: &Grid, cell: usize) {
        self.flags.toggle(cell);
        let step = if self.flags.has(cell) { 1 } else { -1 };
        self.flag_count = self.flag_count.wrapping_add_signed(step);
        if mines.has(cell) {
            self.flagged_mines = self.flagged_mines.wrapping_add_signed(step);
        }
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
        let closed = cells.filter(|&cell| self.is_closed(cell));
        let (exploded, safe): (Vec<usize>, Vec<usize>) = closed.partition(|&cell| mines.has(cell));
        if exploded.is_empty() && safe.is_empty() {
            return Err(Refusal::IllegalMove);
        }
        self.exploded = exploded;
        if !self.exploded.is_empty() {
            // A fatal chord opens nothing, so the lost board shows just what the player knew.
            return Ok(Change::Opened(Vec::new()));
        }
        let queue = safe.into_iter().map(|cell| mines.locate(cell)).collect();
        Ok(Change::Opened(self.flood(mines, queue)))
    }

    /// Opens the given safe cells and the areas behind the empty ones, a word at a time.
    /// The queue holds only the rim of the opened area, so neither stack nor memory runs out.
    fn flood(&mut self, mines: &Grid, mut queue: VecDeque<(usize, u64)>) -> Vec<Patch> {
        let mut patches = Vec::new();
        let mut merge_at = PATCHES_BETWEEN_MERGES;
        while let Some((word, reached)) = queue.pop_front() {
            let closed = self.closed_bits(word);
            if reached & closed == 0 {
                continue;
            }
            let empty = mines.clear(word);
            let opened = spread_in_word(reached & closed, empty, closed);
            self.open.words[word] |= opened;
            self.open_count += opened.count_ones() as usize;
            self.queue_around(word, opened & empty, &mut queue);
            patches.push(Patch { word: word as u32, bits: opened });
            if patches.len() == merge_at {
                merge(&mut patches);
                merge_at = patches.len() + PATCHES_BETWEEN_MERGES;
            }
        }
        merge(&mut patches);
        patches.shrink_to_fit();
        patches
    }

    /// Queues the cells that touch some empty cells of a word, for each word around it in which any is closed.
    fn queue_around(&self, word: usize, empty: u64, queue: &mut VecDeque<(usize, u64)>) {
        let Grid { stride, height, .. } = self.open;
        let (column, row) = (word % stride, word / stride);
        // The cell at either end of a word touches the nearest cell of the word beside it.
        let to_the_left = (column.wrapping_sub(1), empty << 63);
        let in_line = (column, widened(empty));
        let to_the_right = (column + 1, empty >> 63);
        for row in row.saturating_sub(1)..height.min(row + 2) {
            for (column, touched) in [to_the_left, in_line, to_the_right] {
                if touched == 0 || column >= stride {
                    continue;
                }
                let neighbour = row * stride + column;
                if touched & self.closed_bits(neighbour) != 0 {
                    queue.push_back((neighbour, touched));
                }
            }
        }
    }

    fn closed_bits(&self, word: usize) -> u64 {
        !self.open.words[word] & !self.flags.words[word] & self.open.used_bits(word)
    }

    pub(super) fn undo(&mut self, mines: &Grid, change: &Change) {
        match change {
            Change::Marked { flags, question } => self.toggle_marks(mines, flags, *question),
            Change::Opened(patches) => {
                self.exploded.clear();
                for &Patch { word, bits } in patches {
                    self.open.words[word as usize] &= !bits;
                    self.open_count -= bits.count_ones() as usize;
                }
            }
        }
    }
}

/// The cells that open within one word: the first ones, and each closed cell beside an empty one that has opened.
fn spread_in_word(first: u64, empty: u64, closed: u64) -> u64 {
    let mut opened = first;
    loop {
        let more = widened(opened & empty) & closed & !opened;
        if more == 0 {
            return opened;
        }
        opened |= more;
    }
}

/// Leaves one patch for each word, in order.
fn merge(patches: &mut Vec<Patch>) {
    patches.sort_unstable_by_key(|patch| patch.word);
    patches.dedup_by(|later, kept| {
        let is_same_word = later.word == kept.word;
        if is_same_word {
            kept.bits |= later.bits;
        }
        is_same_word
    });
}
