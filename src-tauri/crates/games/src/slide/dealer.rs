//! Shuffles for Slide. None leaves a board solved or unsolvable.

use super::board::{Board, Direction, GAP};
use super::solver::manhattan;
use crate::Chance;

/// A random walk of the gap from `solved`, ending with the gap back at home.
/// Returns the board and the cells that the gap went through.
pub(super) fn walk(solved: &Board, chance: &mut Chance) -> (Board, Vec<u8>) {
    loop {
        let mut board = solved.clone();
        let mut path = wander(&mut board, walk_length(solved, chance), chance);
        for direction in [Direction::Left, Direction::Up] {
            while let Some(cell) = board.source(direction) {
                board.step(cell);
                path.push(cell as u8);
            }
        }
        if !board.is_solved() {
            return (board, path);
        }
    }
}

/// The board of a step of the ramp: three moves from home at step 1, and two more at each step after.
/// Of a few walks, it takes the one that leaves the tiles furthest from home, so that there is seldom a short cut.
pub(super) fn ramp(solved: &Board, step: u32, chance: &mut Chance) -> (Board, Vec<u8>) {
    const WALKS: usize = 60;
    let longest = if solved.area() == 4 { 5 } else { walk_length(solved, chance) };
    let length = longest.min(1 + 2 * step.min(1000) as usize);
    let stroll = |_| {
        let mut board = solved.clone();
        let path = wander(&mut board, length, chance);
        (board, path)
    };
    (0..WALKS).map(stroll).max_by_key(|(board, _)| manhattan(&board.classic())).expect("there are walks")
}

/// Moves the gap at random, never straight back. Returns the cells that it went through.
fn wander(board: &mut Board, moves: usize, chance: &mut Chance) -> Vec<u8> {
    let mut previous = board.gap;
    let step = |_| {
        let sources = Direction::ALL.iter().filter_map(|&direction| board.source(direction));
        let choices: Vec<usize> = sources.filter(|&cell| cell != previous && cell < board.area()).collect();
        previous = board.gap;
        board.step(choices[chance.below(choices.len())]);
        board.gap as u8
    };
    (0..moves).map(step).collect()
}

/// Any solvable board, each as likely as another.
pub(super) fn uniform(solved: &Board, chance: &mut Chance) -> Board {
    let mut board = solved.clone();
    // With a parking cell, the gap is there and the last tile is at home. Without, the gap may be anywhere.
    let shuffled = if board.has_parking() { board.area() - 1 } else { board.area() };
    while board.is_solved() || !board.is_solvable() {
        chance.shuffle(&mut board.tiles[..shuffled]);
        board.gap = board.tiles.iter().position(|&tile| tile == GAP).unwrap_or(board.gap);
    }
    board
}

/// 25 moves on 3×3, growing with the tiles and with the distance that each has to cover.
fn walk_length(board: &Board, chance: &mut Chance) -> usize {
    // On 2×2 the walk runs in a circle, so only its length can vary the board.
    if board.area() == 4 { 4 + chance.below(8) } else { 25 * board.area() * (board.width + board.height) / 54 }
}
