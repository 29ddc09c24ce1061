//! Solutions that leave finished rows alone, for a game in which those rows lock.

use super::board::{Board, GAP};
use super::solver::Solution;
use crate::Budget;

/// For all the searches of one solution together.
const SOLVING_MILLIS: u64 = 1000;

impl Board {
    pub(super) fn is_in_finished_row(&self, cell: usize) -> bool {
        cell < self.finished_rows() * self.width
    }

    /// The board without its finished rows, numbered from 1 again.
    fn unfinished_part(&self) -> Self {
        let rows = self.finished_rows();
        let cut = rows * self.width;
        let renumbered = |&tile: &u8| if tile == GAP { GAP } else { tile - cut as u8 };
        let tiles = self.tiles[cut..].iter().map(renumbered).collect();
        Self { width: self.width, height: self.height - rows, tiles, gap: self.gap - cut }
    }

    /// Follows a solution until it would move a finished row, and solves what is left from there.
    pub(super) fn keep_finished_rows(&self, solution: Solution, budget: &Budget) -> Solution {
        let budget = budget.within(SOLVING_MILLIS);
        let mut board = self.clone();
        let mut kept = Solution { cells: Vec::new(), proven: solution.proven };
        let mut ahead = solution.cells.into_iter();
        while let Some(cell) = ahead.next() {
            if !board.is_in_finished_row(cell.into()) {
                board.step(cell.into());
                kept.cells.push(cell);
                continue;
            }
            let cut = (board.finished_rows() * board.width) as u8;
            let rest = board.unfinished_part().solve(&budget).expect("finished rows do not change the parity");
            ahead = rest.cells.iter().map(|cell| cell + cut).collect::<Vec<_>>().into_iter();
            kept.proven = false;
        }
        kept
    }
}
