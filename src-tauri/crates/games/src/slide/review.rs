//! The figures of a solve.

use serde::Serialize;
use ts_rs::TS;

use super::board::Board;
use super::notation;

/// The work on one row, or on the last two.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SlideSplit")]
pub(super) struct Split {
    pub moves: u32,
    /// None for moves that were stored without their times.
    pub ms: Option<u32>,
}

#[derive(Serialize, TS)]
#[ts(rename = "SlideReview")]
pub(crate) struct Review {
    /// The moves, with pushes in one direction counted as one.
    pub(super) runs: u32,
    pub(super) splits: Vec<Split>,
}

impl Review {
    /// `pushes` has the cell of each move, and its time on the clock. A row counts as finished once it stays so.
    pub(super) fn new(dealt: &Board, pushes: &[(u8, Option<u32>)]) -> Self {
        let mut board = dealt.clone();
        let mut moves = 0;
        // The totals when the solve began, and when each row was finished.
        let mut totals = vec![Split { moves, ms: Some(0) }; board.height];
        for &(cell, ms) in pushes {
            let rows_before = board.finished_rows();
            let tiles_moved = board.push(cell.into()).expect("it was legal when it was played");
            moves += tiles_moved as u32;
            // The move counts towards every row that was not finished before it.
            totals[1 + rows_before..].fill(Split { moves, ms });
        }
        let between = |pair: &[Split]| Split {
            moves: pair[1].moves - pair[0].moves,
            ms: pair[1].ms.zip(pair[0].ms).map(|(end, start)| end.saturating_sub(start)),
        };
        let cells: Vec<u8> = pushes.iter().map(|push| push.0).collect();
        Self { runs: notation::runs(dealt, &cells).len() as u32, splits: totals.windows(2).map(between).collect() }
    }
}
