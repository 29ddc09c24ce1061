//! The solution that hints follow. While the player stays on it, each hint is one move nearer the end, so they never circle.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::board::Board;
use super::solver::Solution;
use crate::{Budget, Refusal};

/// A solution and the board that it starts from, shared with the jobs that work on it.
#[derive(Clone, Default)]
pub(super) struct Plan(Arc<Mutex<Option<(Board, Solution)>>>);

/// Where a board is in relation to the plan.
enum Progress {
    /// It is on the plan, and this is the rest.
    On(Solution),
    /// It is one move off. These cells lead back to the plan, and then along it.
    OneMoveOff(Vec<u8>),
    /// It is further off, or there is no plan.
    Off,
}

fn is_one_move_apart(board: &Board, other: &Board) -> bool {
    let mut moved = board.clone();
    moved.push(other.gap) == Ok(1) && moved == *other
}

impl Plan {
    fn lock(&self) -> MutexGuard<'_, Option<(Board, Solution)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays the plan through, and looks for the board on the way. Of several ways back, the latest is the shortest.
    fn progress_of(&self, board: &Board) -> Progress {
        let plan = self.lock().clone();
        let Some((mut planned, Solution { cells, proven })) = plan else {
            return Progress::Off;
        };
        let mut progress = Progress::Off;
        for (done, &cell) in cells.iter().enumerate() {
            let rest = &cells[done..];
            if planned == *board {
                return Progress::On(Solution { cells: rest.to_vec(), proven });
            }
            if is_one_move_apart(board, &planned) {
                let mut way_back = vec![planned.gap as u8];
                way_back.extend_from_slice(rest);
                progress = Progress::OneMoveOff(way_back);
            }
            planned.step(cell.into());
        }
        progress
    }

    /// The shortest of a fresh solution, a return to the plan, and `other`.
    pub(super) fn solve(&self, board: &Board, other: Option<Vec<u8>>, budget: &Budget) -> Result<Solution, Refusal> {
        let way_back = match self.progress_of(board) {
            Progress::On(rest) => return Ok(rest),
            Progress::OneMoveOff(cells) => Some(cells),
            Progress::Off => None,
        };
        let mut best = board.solve(budget).ok_or(Refusal::IllegalMove)?;
        // A search that was called off gives a poor solution, which must not become the plan.
        if budget.is_cancelled() {
            return Err(Refusal::Cancelled);
        }
        for cells in [way_back, other].into_iter().flatten() {
            if cells.len() < best.cells.len() {
                best = Solution { cells, proven: false };
            }
        }
        Ok(best)
    }

    pub(super) fn adopt(&self, board: Board, solution: Solution) {
        *self.lock() = Some((board, solution));
    }

    /// Adopts a solution only if hints have no plan yet.
    pub(super) fn suggest(&self, board: Board, solution: Solution) {
        self.lock().get_or_insert((board, solution));
    }
}
