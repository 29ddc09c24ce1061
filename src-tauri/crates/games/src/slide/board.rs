//! The rules of Slide: tiles in a frame with one gap.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;
use crate::arrangement::is_permutation;

pub(super) const GAP: u8 = 0;
const LEAST_SIDE: u32 = 2;
const MOST_SIDE: u32 = 10;

/// The way a tile travels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// Tiles are numbered from 1, and a solved board reads 1, 2, … and then the gap.
/// The parking cell, if there is one, is the last cell and lies below the bottom-right one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) tiles: Vec<u8>,
    pub(super) gap: usize,
}

impl Board {
    pub fn solved(width: u32, height: u32, parking: bool) -> Result<Self, Refusal> {
        Refusal::require_size(width, height, LEAST_SIDE, MOST_SIDE)?;
        let cells = width * height + u32::from(parking);
        let tiles: Vec<u8> = (1..cells as u8).chain([GAP]).collect();
        Ok(Self { width: width as usize, height: height as usize, gap: tiles.len() - 1, tiles })
    }

    /// A board with these tiles. Any order of the tiles is accepted, solvable or not.
    pub fn new(width: u32, height: u32, parking: bool, tiles: &[u8]) -> Result<Self, Refusal> {
        let solved = Self::solved(width, height, parking)?;
        let last = solved.gap;
        Refusal::require(is_permutation(tiles, last + 1), &format!("the board must hold each of 0 to {last} once"))?;
        let gap = tiles.iter().position(|&tile| tile == GAP).unwrap_or(last);
        Ok(Self { tiles: tiles.to_vec(), gap, ..solved })
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The cells of the picture, which leaves out the parking cell.
    pub(super) fn area(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn has_parking(&self) -> bool {
        self.tiles.len() > self.area()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.tiles.iter().zip(1..self.tiles.len()).all(|(&tile, home)| usize::from(tile) == home)
    }

    /// The column and row of a cell.
    fn place(&self, cell: usize) -> (usize, usize) {
        if cell == self.area() { (self.width - 1, self.height) } else { (cell % self.width, cell / self.width) }
    }

    fn cell_at(&self, x: usize, y: usize) -> Option<usize> {
        if x < self.width && y < self.height {
            return Some(y * self.width + x);
        }
        let parking_cell = self.area();
        let is_parking = self.has_parking() && (x, y) == self.place(parking_cell);
        is_parking.then_some(parking_cell)
    }

    /// The cell of the tile that would enter the gap by travelling in `direction`.
    pub(super) fn source(&self, direction: Direction) -> Option<usize> {
        let (x, y) = self.place(self.gap);
        match direction {
            Direction::Up => self.cell_at(x, y + 1),
            Direction::Down => self.cell_at(x, y.checked_sub(1)?),
            Direction::Left => self.cell_at(x + 1, y),
            Direction::Right => self.cell_at(x.checked_sub(1)?, y),
        }
    }

    /// Which way and how many tiles move when the tile on `cell` is pushed towards the gap.
    pub(super) fn run_to(&self, cell: usize) -> Option<(Direction, usize)> {
        if cell >= self.tiles.len() || cell == self.gap {
            return None;
        }
        let (x, y) = self.place(cell);
        let (gap_x, gap_y) = self.place(self.gap);
        if x == gap_x {
            let direction = if y > gap_y { Direction::Up } else { Direction::Down };
            Some((direction, y.abs_diff(gap_y)))
        } else if y == gap_y {
            let direction = if x > gap_x { Direction::Left } else { Direction::Right };
            Some((direction, x.abs_diff(gap_x)))
        } else {
            None
        }
    }

    /// Pushes the tile on `cell`, and those between it and the gap. Returns how many moved.
    pub fn push(&mut self, cell: usize) -> Result<usize, Refusal> {
        let (direction, length) = self.run_to(cell).ok_or(Refusal::IllegalMove)?;
        for _ in 0..length {
            self.step(self.source(direction).ok_or(Refusal::IllegalMove)?);
        }
        Ok(length)
    }

    /// Moves the gap to `cell`, unchecked.
    pub(super) fn step(&mut self, cell: usize) {
        self.tiles.swap(self.gap, cell);
        self.gap = cell;
    }

    /// The same puzzle without a parking cell. That cell is a dead end, so only the last tile can ever use it.
    pub(super) fn classic(&self) -> Self {
        let mut board = self.clone();
        if board.gap == board.area() {
            board.step(board.area() - 1);
        }
        board.tiles.truncate(self.area());
        board
    }

    /// Whether moves can bring every tile home.
    ///
    /// Each move swaps two cells, which changes the parity of the pairs that are out of order. It also takes the gap
    /// one step, which changes the parity of its distance from home. So their sum stays even, as on the solved board.
    pub(super) fn is_solvable(&self) -> bool {
        let area = self.area();
        let board = self.classic();
        if board.tiles.iter().any(|&tile| usize::from(tile) >= area) {
            return false;
        }
        // The gap belongs after every tile.
        let rank = |tile: u8| if tile == GAP { u8::MAX } else { tile };
        let mut inversions: usize = 0;
        for (cell, &tile) in board.tiles.iter().enumerate() {
            inversions += board.tiles[..cell].iter().filter(|&&earlier| rank(earlier) > rank(tile)).count();
        }
        let (x, y) = board.place(board.gap);
        let gap_distance = (self.width - 1 - x) + (self.height - 1 - y);
        (inversions + gap_distance).is_multiple_of(2)
    }
}
