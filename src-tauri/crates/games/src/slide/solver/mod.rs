//! Solutions of Slide: the shortest up to 4×4, and short ones beyond.

mod beam;
mod node;
mod patterns;
mod scoring;
mod shortest;
mod steady;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use patterns::Patterns;
use shortest::Shortest;
pub(super) use steady::{bring_home, bring_to};
pub use tables::TableCache;

use super::board::{Board, GAP};
use crate::Budget;

/// Leaves room within a second to finish in a hurry.
const SOLVING_MILLIS: u64 = 800;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// The cells to push, one tile at a time.
    pub cells: Vec<u8>,
    /// No solution is shorter.
    pub proven: bool,
}

/// The part of the board that is not finished yet: everything right of and below a corner.
#[derive(Clone, Copy)]
struct Region {
    left: usize,
    top: usize,
    board_width: usize,
}

impl Region {
    fn has(self, cell: usize) -> bool {
        cell % self.board_width >= self.left && cell / self.board_width >= self.top
    }
}

fn neighbours(cell: usize, width: usize, height: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (cell % width, cell / width);
    let sides = [
        (y > 0, cell.wrapping_sub(width)),
        (x > 0, cell.wrapping_sub(1)),
        (x + 1 < width, cell + 1),
        (y + 1 < height, cell + width),
    ];
    sides.into_iter().filter_map(|(is_on_board, beside)| is_on_board.then_some(beside))
}

fn distance(a: usize, b: usize, width: usize) -> usize {
    (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width)
}

/// Moves the wanted items to the front, and returns them. Unlike `Vec::retain`, it has no branch to guess wrong.
#[inline]
fn keep<T: Copy>(items: &mut [T], mut is_wanted: impl FnMut(&T) -> bool) -> &mut [T] {
    let mut kept = 0;
    for at in 0..items.len() {
        let wanted = is_wanted(&items[at]);
        items[kept] = items[at];
        kept += usize::from(wanted);
    }
    &mut items[..kept]
}

pub(super) fn manhattan(board: &Board) -> usize {
    let tiles = board.tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP);
    tiles.map(|(cell, &tile)| distance(cell, usize::from(tile) - 1, board.width)).sum()
}

fn small_patterns(board: &Board) -> &'static Patterns {
    static BY_SIZE: [[OnceLock<Patterns>; 9]; 9] = [const { [const { OnceLock::new() }; 9] }; 9];
    BY_SIZE[board.width][board.height].get_or_init(|| Patterns::small(board.width, board.height))
}

/// Appends moves, cancelling any that only take back the one before.
fn extend(path: &mut Vec<u8>, first_gap: usize, cells: impl IntoIterator<Item = u8>) {
    for cell in cells {
        let gap_before_last = path.len().checked_sub(2).map_or(first_gap as u8, |at| path[at]);
        if gap_before_last == cell && !path.is_empty() {
            path.pop();
        } else {
            path.push(cell);
        }
    }
}

/// Finishes the longer side's first line until at most 6×6 is left, and then the rest in one go.
fn short_solution(start: &Board, effort: usize, budget: &Budget) -> Vec<u8> {
    let mut board = start.clone();
    let mut region = Region { left: 0, top: 0, board_width: board.width };
    let mut path = Vec::new();
    while !board.is_solved() {
        let (width, height) = (board.width - region.left, board.height - region.top);
        let all: Vec<usize> = (0..board.area() - 1).filter(|&cell| region.has(cell)).collect();
        let takes_row = height >= width;
        let in_line =
            |cell: &usize| if takes_row { cell / board.width == region.top } else { cell % board.width == region.left };
        let line: Vec<usize> = all.iter().copied().filter(|cell| all.len() == 3 || in_line(cell)).collect();
        let aims = if width.max(height) <= 6 { &all } else { &line };
        let mut follow = |board: &mut Board, cells: Vec<u8>| {
            cells.iter().for_each(|&cell| board.step(cell.into()));
            extend(&mut path, start.gap, cells);
        };
        let searched = beam::search(&board, region, aims, effort, budget);
        follow(&mut board, searched);
        // Nothing is left for this unless the beam got stuck.
        let rest = steady::solve_line(&board, region, &line);
        follow(&mut board, rest);
        if takes_row {
            region.top += 1;
        } else {
            region.left += 1;
        }
    }
    path
}

fn solve_classic(board: &Board, budget: &Budget) -> Solution {
    let (area, sides) = (board.area(), board.width + board.height);
    let can_prove = area <= 12 || (board.width, board.height) == (4, 4);
    if !can_prove {
        // A solution has about 0.55 × area × sides moves, and each costs more on a large board.
        let work = match area {
            25 => 9_000_000,
            ..=36 => 6_000_000,
            _ => 2_400_000,
        };
        let cells = short_solution(board, work / (area * sides), budget);
        return Solution { proven: cells.len() == manhattan(board), cells };
    }
    let large_patterns = if area == 16 { tables::large(budget) } else { None };
    let patterns = large_patterns.unwrap_or_else(|| small_patterns(board));
    // Something has to be ready in case the search runs out of time, which only a limited one can.
    let fallback = (area > 9 && budget.is_limited()).then(|| short_solution(board, 6000, budget));
    match shortest::search(board, patterns, fallback.as_ref().map_or(usize::MAX, Vec::len), budget) {
        Shortest::Found(cells) => Solution { cells, proven: true },
        Shortest::NoneShorter => Solution { cells: fallback.unwrap_or_default(), proven: true },
        Shortest::OutOfTime => {
            Solution { cells: fallback.unwrap_or_else(|| short_solution(board, 0, budget)), proven: false }
        }
    }
}

impl Board {
    /// None if the board cannot be solved.
    pub fn solve(&self, budget: &Budget) -> Option<Solution> {
        if self.is_solved() {
            return Some(Solution { cells: Vec::new(), proven: true });
        }
        let mut solution =
            self.is_solvable().then(|| solve_classic(&self.classic(), &budget.within(SOLVING_MILLIS)))?;
        // The last tile is parked first, and comes back last.
        if self.gap == self.area() {
            solution.cells.insert(0, self.area() as u8 - 1);
        }
        solution.cells.extend(self.has_parking().then_some(self.area() as u8));
        Some(solution)
    }

    /// The solution that retraces a walk of the gap from the solved board to this one.
    pub(super) fn retrace(&self, walk: &[u8]) -> Vec<u8> {
        let mut path = Vec::new();
        extend(&mut path, self.gap, walk.iter().rev().skip(1).copied().chain([self.tiles.len() as u8 - 1]));
        path
    }
}
