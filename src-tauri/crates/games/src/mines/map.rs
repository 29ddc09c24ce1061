//! The overview of a board that does not fit the screen.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::grid::Grid;

/// The most patches along a side of the map.
const MAP_SIDE: usize = 64;
/// The cells that are sampled along a side of a patch.
const SAMPLES_PER_SIDE: usize = 4;
const SAMPLES_PER_PATCH: usize = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE;

#[derive(Serialize, TS)]
#[ts(rename = "MinesMap")]
pub(super) struct Map {
    columns: usize,
    /// How much of each patch of the board is open, from 0 to 255, row by row.
    open: Vec<u8>,
    /// The cell of the latest move in each patch that has had one. On a huge board, the samples miss these.
    visited: Vec<u32>,
}

/// The map of how much is open. A patch is judged by evenly spread samples, so the cost does not grow with the board.
pub(super) fn map_of(open: &Grid, trail: impl Iterator<Item = u32>) -> Map {
    let columns = open.width.min(MAP_SIDE);
    let rows = open.height.min(MAP_SIDE);
    let mut shares = Vec::with_capacity(columns * rows);
    for row in 0..rows {
        let ys = sampled_lines(row, rows, open.height);
        for column in 0..columns {
            let xs = sampled_lines(column, columns, open.width);
            shares.push(open_share(open, &xs, &ys));
        }
    }
    let patch_of = |cell: u32| {
        (cell as usize / open.width * rows / open.height, cell as usize % open.width * columns / open.width)
    };
    let latest_in_patch: BTreeMap<_, u32> = trail.map(|cell| (patch_of(cell), cell)).collect();
    Map { columns, open: shares, visited: latest_in_patch.into_values().collect() }
}

/// The rows or columns of the board that are sampled for a patch, on a side of so many patches and cells.
fn sampled_lines(patch: usize, patches: usize, cells: usize) -> [usize; SAMPLES_PER_SIDE] {
    let first_sample = patch * SAMPLES_PER_SIDE;
    let samples = patches * SAMPLES_PER_SIDE;
    std::array::from_fn(|offset| (first_sample + offset) * cells / samples)
}

/// The share of open cells where the sampled columns and rows cross, from 0 to 255.
fn open_share(open: &Grid, xs: &[usize], ys: &[usize]) -> u8 {
    let mut open_samples = 0;
    for y in ys {
        open_samples += xs.iter().filter(|&x| open.has(y * open.width + x)).count();
    }
    (open_samples * usize::from(u8::MAX) / SAMPLES_PER_PATCH) as u8
}
