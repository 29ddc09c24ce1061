//! The method that always finishes: bring tiles home one at a time, and the last of a line in twos.

use std::collections::VecDeque;

use super::{Region, neighbours};
use crate::slide::board::Board;

/// Solves `line`, the first row or column of the region, or all three tiles of a region of 2×2.
pub(super) fn solve_line(board: &Board, region: Region, line: &[usize]) -> Vec<u8> {
    if line.iter().all(|&cell| usize::from(board.tiles[cell]) == cell + 1) {
        return Vec::new();
    }
    let mut board = board.clone();
    let mut free: Vec<usize> = (0..board.area()).filter(|&cell| region.has(cell)).collect();
    // The last tile of a line cannot be brought in without disturbing the one before it.
    let (singles, together) = line.split_at(if free.len() == 4 { 0 } else { line.len() - 2 });
    let mut path = Vec::new();
    for homes in singles.chunks(1).chain([together]) {
        for cell in bring_home(&board, &free, homes) {
            board.step(cell);
            path.push(cell as u8);
        }
        free.retain(|cell| !homes.contains(cell));
    }
    path
}

pub(in crate::slide) fn bring_home(board: &Board, free: &[usize], homes: &[usize]) -> Vec<usize> {
    if homes.iter().all(|&home| usize::from(board.tiles[home]) == home + 1) {
        return Vec::new();
    }
    bring_to(board, free, homes, homes, None)
}

/// The fewest pushes that take the tiles of `homes` to the cells of `aims`, and the gap to its aim if it has one.
///
/// Breadth-first search over the places of the gap and of the few tiles that matter, each a digit of one number.
pub(in crate::slide) fn bring_to(
    board: &Board,
    free: &[usize],
    homes: &[usize],
    aims: &[usize],
    gap_aim: Option<usize>,
) -> Vec<usize> {
    let base = free.len();
    let digit = |cell: usize| free.binary_search(&cell).ok();
    let around: Vec<Vec<usize>> =
        free.iter().map(|&cell| neighbours(cell, board.width, board.height).filter_map(digit).collect()).collect();
    let encode =
        |cells: &mut dyn Iterator<Item = usize>| cells.filter_map(digit).fold(0, |state, digit| state * base + digit);
    let mut tiles = homes
        .iter()
        .filter_map(|home| board.tiles.iter().position(|&tile| usize::from(tile) == home + 1))
        .chain([board.gap]);
    let (start, goal) = (encode(&mut tiles), encode(&mut aims.iter().copied()));
    let weights: Vec<usize> = (1..=homes.len() as u32).map(|place| base.pow(place)).collect();
    let mut came_from = vec![u32::MAX; base.pow(homes.len() as u32 + 1)];
    let mut queue = VecDeque::from([start]);
    let mut state = loop {
        let state = queue.pop_front().expect("on a solvable board these tiles can always get there");
        if state / base == goal && gap_aim.is_none_or(|aim| free[state % base] == aim) {
            break state;
        }
        let gap = state % base;
        for &from in &around[gap] {
            let pushed = weights.iter().find(|&&weight| state / weight % base == from).unwrap_or(&0);
            let next = state + from + gap * pushed - gap - from * pushed;
            if came_from[next] == u32::MAX {
                came_from[next] = state as u32;
                queue.push_back(next);
            }
        }
    };
    let mut path = Vec::new();
    while state != start {
        path.push(free[state % base]);
        state = came_from[state] as usize;
    }
    path.reverse();
    path
}
