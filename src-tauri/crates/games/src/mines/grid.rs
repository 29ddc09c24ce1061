//! A set of cells at one bit each, so that 100 million of them take 12.5 MB.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::bits::bits_of;

pub(super) const MAX_SIDE: u32 = 10_000;

/// Cells are numbered row by row. Each row starts a new 64-bit word, and unused bits stay clear.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredGrid", try_from = "StoredGrid")]
pub struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Words in a row.
    pub(super) stride: usize,
    pub(super) words: Vec<u64>,
}

/// The cells around `cell` on a board of this size.
pub(super) fn around(cell: usize, width: usize, height: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (cell % width, cell / width);
    let span = |centre: usize, size: usize| centre.saturating_sub(1)..size.min(centre + 2);
    span(y, height)
        .flat_map(move |row| span(x, width).map(move |column| row * width + column))
        .filter(move |&other| other != cell)
}

/// Some cells of a word, with those on either side of them.
pub(super) fn widened(bits: u64) -> u64 {
    bits | bits << 1 | bits >> 1
}

impl Grid {
    pub(super) fn empty(width: usize, height: usize) -> Self {
        let stride = width.div_ceil(64);
        Self { width, height, stride, words: vec![0; stride * height] }
    }

    pub(super) fn with(width: usize, height: usize, members: impl Iterator<Item = usize>) -> Self {
        let mut grid = Self::empty(width, height);
        for cell in members {
            grid.toggle(cell);
        }
        grid
    }

    /// A layout written as rows joined by `/`, with `*` for a mine and `.` otherwise.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let rows: Vec<&str> = text.split('/').collect();
        let letters = rows.concat();
        Refusal::require(letters.chars().all(|letter| ".*".contains(letter)), "a cell is a full stop or a star")?;
        let width = rows[0].len();
        Refusal::require(width > 0 && rows.iter().all(|row| row.len() == width), "the rows must have one length")?;
        Ok(Self::with(width, rows.len(), letters.match_indices('*').map(|(cell, _)| cell)))
    }

    /// The cells of the set, in order.
    pub(super) fn members(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(word, &bits)| self.cells_in(word, bits))
    }

    pub(super) fn cells(&self) -> usize {
        self.width * self.height
    }

    /// The word that holds a cell, and its bit there.
    pub(super) fn locate(&self, cell: usize) -> (usize, u64) {
        self.locate_at(cell % self.width, cell / self.width)
    }

    #[inline]
    fn locate_at(&self, x: usize, y: usize) -> (usize, u64) {
        (y * self.stride + x / 64, 1 << (x % 64))
    }

    /// The cells that some bits of a word stand for.
    pub(super) fn cells_in(&self, word: usize, bits: u64) -> impl Iterator<Item = usize> + use<> {
        let first_cell = word / self.stride * self.width + word % self.stride * 64;
        bits_of(bits).map(move |bit| first_cell + bit)
    }

    pub fn has(&self, cell: usize) -> bool {
        let (word, bit) = self.locate(cell);
        self.words[word] & bit != 0
    }

    /// Like `has`, by column and row, which spares a loop over the board its divisions.
    #[inline]
    pub(super) fn has_at(&self, x: usize, y: usize) -> bool {
        let (word, bit) = self.locate_at(x, y);
        self.words[word] & bit != 0
    }

    #[inline]
    pub(super) fn insert_at(&mut self, x: usize, y: usize) {
        let (word, bit) = self.locate_at(x, y);
        self.words[word] |= bit;
    }

    /// Leaves the cells that were not in the set.
    pub(super) fn invert(&mut self) {
        for word in 0..self.words.len() {
            self.words[word] ^= self.used_bits(word);
        }
    }

    pub(super) fn toggle(&mut self, cell: usize) {
        let (word, bit) = self.locate(cell);
        self.words[word] ^= bit;
    }

    pub(super) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        around(cell, self.width, self.height)
    }

    pub fn count_around(&self, cell: usize) -> u8 {
        self.around(cell).filter(|&other| self.has(other)).count() as u8
    }

    /// The bits of a word that are cells.
    pub(super) fn used_bits(&self, word: usize) -> u64 {
        let columns = self.width - word % self.stride * 64;
        u64::MAX >> 64usize.saturating_sub(columns)
    }

    /// The cells of a word that are in the set or touch it.
    fn near(&self, word: usize) -> u64 {
        let (column, row) = (word % self.stride, word / self.stride);
        let mut near = 0;
        for row in row.saturating_sub(1)..self.height.min(row + 2) {
            let at = row * self.stride + column;
            near |= widened(self.words[at]);
            if column > 0 {
                near |= self.words[at - 1] >> 63;
            }
            if column + 1 < self.stride {
                near |= self.words[at + 1] << 63;
            }
        }
        near & self.used_bits(word)
    }

    /// The cells of a word that are neither in the set nor touch it.
    pub(super) fn clear(&self, word: usize) -> u64 {
        !self.near(word) & self.used_bits(word)
    }
}

/// The words, little-endian, in base64.
#[derive(Serialize, Deserialize)]
struct StoredGrid {
    width: u32,
    height: u32,
    bits: String,
}

impl From<Grid> for StoredGrid {
    fn from(grid: Grid) -> Self {
        let bytes: Vec<u8> = grid.words.into_iter().flat_map(u64::to_le_bytes).collect();
        Self { width: grid.width as u32, height: grid.height as u32, bits: STANDARD.encode(bytes) }
    }
}

impl TryFrom<StoredGrid> for Grid {
    type Error = Refusal;

    fn try_from(StoredGrid { width, height, bits }: StoredGrid) -> Result<Self, Refusal> {
        Refusal::require_size(width, height, 1, MAX_SIDE)?;
        let bytes = STANDARD.decode(bits).map_err(Refusal::malformed)?;
        let mut grid = Self::empty(width as usize, height as usize);
        Refusal::require(bytes.len() == grid.words.len() * 8, "the layout has the wrong length")?;
        grid.words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect();
        let mut row_ends = (1..=grid.height).map(|row| row * grid.stride - 1);
        let is_on_board = row_ends.all(|word| grid.words[word] & !grid.used_bits(word) == 0);
        Refusal::require(is_on_board, "a mine is off the board")?;
        Ok(grid)
    }
}
