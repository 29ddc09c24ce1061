//! The solution that hints follow. While the player stays on it, each hint is one move nearer the end, so they never circle.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::board::Board;
use super::solver::Solution;
use crate::{Budget, Refusal};

/// A solution and the board that it starts from, shared with the jobs that work on it.
#[derive(Clone, Default)]
pub(super) struct Plan(Arc<Mutex<Option<(Board, Solution)>>>);

impl Plan {
    fn lock(&self) -> MutexGuard<'_, Option<(Board, Solution)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The rest of the plan, if the board is on it or one move off it.
    fn rest_from(&self, board: &Board) -> Option<(Solution, bool)> {
        let (mut planned, Solution { cells, proven }) = self.lock().clone()?;
        let mut nearest = None;
        for done in 0..cells.len() {
            let mut back = board.clone();
            if planned == *board {
                return Some((Solution { cells: cells[done..].to_vec(), proven }, true));
            } else if back.push(planned.gap) == Ok(1) && back == planned {
                nearest =
                    Some((Solution { cells: [&[planned.gap as u8], &cells[done..]].concat(), proven: false }, false));
            }
            planned.step(cells[done].into());
        }
        nearest
    }

    /// The shortest of a fresh solution, a return to the plan, and `other`.
    pub(super) fn solve(&self, board: &Board, other: Option<Vec<u8>>, budget: &Budget) -> Result<Solution, Refusal> {
        let known = match self.rest_from(board) {
            Some((rest, true)) => return Ok(rest),
            known => known.map(|(rest, _)| rest),
        };
        let fresh = board.solve(budget).ok_or(Refusal::IllegalMove)?;
        // A search that was called off gives a poor solution, which must not become the plan.
        if budget.is_cancelled() {
            return Err(Refusal::Cancelled);
        }
        let others = known.into_iter().chain(other.map(|cells| Solution { cells, proven: false }));
        Ok(others.fold(fresh, |best, other| if other.cells.len() < best.cells.len() { other } else { best }))
    }

    pub(super) fn adopt(&self, board: Board, solution: Solution) {
        *self.lock() = Some((board, solution));
    }

    /// Adopts a solution only if hints have no plan yet.
    pub(super) fn suggest(&self, board: Board, solution: Solution) {
        self.lock().get_or_insert((board, solution));
    }
}
