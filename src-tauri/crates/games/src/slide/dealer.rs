//! Shuffles for Slide. None leaves a board solved or unsolvable.

use super::board::{Board, Direction, GAP};
use super::solver::manhattan;
use crate::Chance;

/// The area of a 2×2 board, on which a walk can only run in a circle.
const CIRCLE_AREA: usize = 4;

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

fn ramp_length(step: u32) -> usize {
    /// No walk is long enough to tell later steps apart.
    const LAST_STEP: u32 = 1000;
    1 + 2 * step.min(LAST_STEP) as usize
}

fn longest_ramp(board: &Board) -> usize {
    if board.area() == CIRCLE_AREA { 5 } else { usual_walk_length(board) }
}

/// A board is as shuffled as it gets after so many moves, so the ramp then goes on with the next size.
pub(super) fn grown_for(mut solved: Board, step: u32) -> Board {
    while ramp_length(step) >= longest_ramp(&solved)
        && let Ok(larger) = Board::solved(solved.width as u32 + 1, solved.height as u32 + 1, solved.has_parking())
    {
        solved = larger;
    }
    solved
}

/// The board of a step of the ramp: three moves from home at step 1, and two more at each step after.
/// Of a few walks, it takes the one that leaves the tiles furthest from home, so that there is seldom a short cut.
pub(super) fn ramp(solved: &Board, step: u32, chance: &mut Chance) -> (Board, Vec<u8>) {
    const WALKS: usize = 60;
    let length = ramp_length(step).min(longest_ramp(solved));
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
    let mut path = Vec::with_capacity(moves);
    for _ in 0..moves {
        let sources = Direction::ALL.iter().filter_map(|&direction| board.source(direction));
        let choices: Vec<usize> = sources.filter(|&cell| cell != previous && cell < board.area()).collect();
        let cell = choices[chance.below(choices.len())];
        previous = board.gap;
        board.step(cell);
        path.push(cell as u8);
    }
    path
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

fn walk_length(board: &Board, chance: &mut Chance) -> usize {
    if board.area() == CIRCLE_AREA {
        // Only the length of the walk can vary this board.
        return 4 + chance.below(8);
    }
    usual_walk_length(board)
}

/// It is 25 on 3×3, and grows with the tiles and with the distance that each has to cover.
fn usual_walk_length(board: &Board) -> usize {
    let scale = |width: usize, height: usize| width * height * (width + height);
    25 * scale(board.width, board.height) / scale(3, 3)
}
