//! How promising a board looks to the beam search. Lower is better.
//!
//! A tile costs about the square of its distance from home, which favours moving the farthest tiles. One that has
//! to turn a corner costs more than one that goes straight, and tiles whose homes are far from the gap's cost a
//! little more than the rest. Each pair that is in its home row or column but in the wrong order adds a penalty.
//! The weights were found by trial on 5×5 boards.

use crate::slide::board::{Board, GAP};

/// The penalty of a pair in the wrong order. A tile that is one step from home costs 12.
const CONFLICT: i32 = 36;
/// In percent, how much more the first tile costs than one in the middle, and how much less the last.
const LEAN: i32 = 16;

/// The costs of the tiles aimed at and of the others, relative to the first board.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub(super) aimed: i32,
    pub(super) others: i32,
    /// How many of the tiles aimed at are not home.
    pub(super) astray: u8,
}

pub(super) struct Scoring {
    width: usize,
    height: usize,
    /// The column and row of each cell.
    places: Vec<[u8; 2]>,
    /// By tile: its home's column and row, which for the gap are off the board, and whether it is aimed at.
    homes: [[u8; 2]; 256],
    aimed_at: [bool; 256],
    /// By tile and cell.
    costs: Vec<i32>,
}

fn cost(here: [u8; 2], home: [u8; 2], board: &Board) -> i32 {
    let [across, down] = [0, 1].map(|axis| i32::from(here[axis].abs_diff(home[axis])));
    let distance = 8 * (across * across + across * down + down * down) + 4 * (across + down);
    let diagonal = (board.width + board.height - 2) as i32;
    let percent = 100 + LEAN * (diagonal - 2 * i32::from(home[0] + home[1])) / diagonal;
    (distance * percent + 50) / 100
}

impl Scoring {
    /// `aims` are the homes of the tiles that the search is to bring there.
    pub(super) fn new(board: &Board, aims: &[usize]) -> Self {
        let places: Vec<_> =
            (0..board.area()).map(|cell| [cell % board.width, cell / board.width].map(|at| at as u8)).collect();
        let mut scoring = Self {
            width: board.width,
            height: board.height,
            homes: [[u8::MAX; 2]; 256],
            aimed_at: [false; 256],
            costs: vec![0; places.len()],
            places,
        };
        for (home, &place) in scoring.places.iter().enumerate() {
            scoring.homes[home + 1] = place;
            scoring.aimed_at[home + 1] = aims.contains(&home);
            scoring.costs.extend(scoring.places.iter().map(|&here| cost(here, place, board)));
        }
        scoring
    }

    pub(super) fn start(&self, tiles: &[u8]) -> Score {
        Score { astray: self.astray(tiles).count() as u8, ..Score::default() }
    }

    pub(super) fn distance(&self, a: usize, b: usize) -> u8 {
        self.places[a][0].abs_diff(self.places[b][0]) + self.places[a][1].abs_diff(self.places[b][1])
    }

    /// The cells of the tiles that are aimed at and not home.
    fn astray(&self, tiles: &[u8]) -> impl Iterator<Item = usize> {
        let is_astray = |cell: usize, tile: usize| self.aimed_at[tile] && tile != cell + 1;
        tiles.iter().enumerate().filter(move |&(cell, &tile)| is_astray(cell, tile.into())).map(|(cell, _)| cell)
    }

    pub(super) fn nearest_astray(&self, tiles: &[u8], gap: usize) -> usize {
        self.astray(tiles).min_by_key(|&cell| self.distance(cell, gap)).unwrap_or(gap)
    }

    /// The score after the tile on `from` has moved to the gap.
    #[inline]
    pub(super) fn after(&self, mut score: Score, tiles: &[u8], from: usize, gap: usize) -> Score {
        debug_assert_eq!(tiles[gap], GAP);
        let tile = tiles[from];
        let costs = &self.costs[usize::from(tile) * tiles.len()..];
        if self.aimed_at[usize::from(tile)] {
            score.aimed += costs[gap] - costs[from];
            score.astray = score.astray + u8::from(costs[from] == 0) - u8::from(costs[gap] == 0);
        } else {
            score.others += costs[gap] - costs[from];
        }
        // A move across changes the tile's column (axis 0), and a move up or down its row (axis 1).
        let axis = usize::from(from.abs_diff(gap) != 1);
        let home_line = self.homes[usize::from(tile)][axis];
        let enters = self.places[gap][axis] == home_line;
        if enters | (self.places[from][axis] == home_line) {
            let (cell, penalty) = if enters { (gap, CONFLICT) } else { (from, -CONFLICT) };
            let (aimed, others) = self.conflicts(tiles, tile, cell, axis);
            score.aimed += penalty * aimed;
            score.others += penalty * others;
        }
        score
    }

    /// How many tiles are in the wrong order with `tile` when it is on `cell`, in its home line: in pairs that are
    /// both aimed at, and in other pairs.
    #[inline]
    fn conflicts(&self, tiles: &[u8], tile: u8, cell: usize, axis: usize) -> (i32, i32) {
        let line = self.places[cell][axis];
        let (first, step, count) = match axis {
            0 => (usize::from(line), self.width, self.height),
            _ => (usize::from(line) * self.width, 1, self.width),
        };
        let (mut aimed, mut all) = (0, 0);
        for at in (0..count).map(|index| first + index * step) {
            let other = tiles[at];
            let belongs = self.homes[usize::from(other)][axis] == line;
            let conflicts = belongs & ((at < cell) != (other < tile));
            all += i32::from(conflicts);
            aimed += i32::from(conflicts & self.aimed_at[usize::from(other)] & self.aimed_at[usize::from(tile)]);
        }
        (aimed, all - aimed)
    }
}
