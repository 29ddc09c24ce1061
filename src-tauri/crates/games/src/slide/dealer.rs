//! Shuffles for Slide. None leaves a board solved or unsolvable.

use super::board::{Board, Direction, GAP};
use crate::Chance;

/// A random walk of the gap from `solved`, ending with the gap back at home.
/// Returns the board and the cells that the gap went through.
pub(super) fn walk(solved: &Board, chance: &mut Chance) -> (Board, Vec<u8>) {
    loop {
        let mut board = solved.clone();
        let mut path = Vec::new();
        let mut previous = board.gap;
        for _ in 0..walk_length(solved, chance) {
            let choices: Vec<usize> = Direction::ALL
                .iter()
                .filter_map(|&direction| board.source(direction))
                .filter(|&cell| cell != previous && cell < board.area())
                .collect();
            previous = board.gap;
            board.step(choices[chance.below(choices.len())]);
            path.push(board.gap as u8);
        }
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
