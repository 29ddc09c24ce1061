//! The figures of a solve, and the averages of many.

use serde::Serialize;
use ts_rs::TS;

use super::board::Board;
use super::notation;

const AVERAGES_OF: [usize; 4] = [5, 12, 50, 100];
/// An average drops one time in so many from each end.
const TIMES_PER_DROPPED: usize = 20;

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

/// A time is None where too many of the solves were abandoned.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RaceAverage")]
pub struct Average {
    pub of: u32,
    pub current_ms: Option<u32>,
    pub best_ms: Option<u32>,
}

/// The mean without the best and the worst twentieth, rounded up. An abandoned solve is the worst.
fn trimmed_mean(times: &[Option<u32>]) -> Option<u32> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable_by_key(|time| time.unwrap_or(u32::MAX));
    let dropped = times.len().div_ceil(TIMES_PER_DROPPED);
    let counted = &sorted[dropped..times.len() - dropped];
    let sum: Option<u64> = counted.iter().map(|time| time.map(u64::from)).sum();
    Some((sum? / counted.len() as u64) as u32)
}

/// The averages that there are enough times for. The times are oldest first, with None for an abandoned solve.
pub fn averages(times: &[Option<u32>]) -> Vec<Average> {
    let average = |count: usize| {
        let means: Vec<Option<u32>> = times.windows(count).map(trimmed_mean).collect();
        let current_ms = *means.last()?;
        let best_ms = means.iter().flatten().min().copied();
        Some(Average { of: count as u32, current_ms, best_ms })
    };
    AVERAGES_OF.into_iter().filter_map(average).collect()
}
