//! What the UI is told about a game of Slide: enough to draw and animate it without knowing how tiles move.

use serde::Serialize;
use ts_rs::TS;

use super::board::{Board, Direction};
use super::method::Stage;
use super::{Deal, Solution};

/// One tile going into the gap.
#[derive(Debug, PartialEq, Serialize, TS)]
pub(super) struct TileSlide {
    pub tile: u8,
    pub to: u8,
}

/// The slides that take the gap through these cells.
fn slides_along(board: &Board, cells: &[u8]) -> Vec<TileSlide> {
    let mut board = board.clone();
    let mut slides = Vec::with_capacity(cells.len());
    for &cell in cells {
        slides.push(TileSlide { tile: board.tiles[usize::from(cell)], to: board.gap as u8 });
        board.step(cell.into());
    }
    slides
}

#[derive(Serialize, TS)]
#[ts(rename = "SlideSetup")]
pub(crate) struct Setup {
    #[serde(flatten)]
    deal: Deal,
    /// The tile on each cell when the board is solved.
    solved: Vec<u8>,
    /// The way from the solved board to the deal, if that is known.
    pub(super) shuffle: Vec<TileSlide>,
}

impl Setup {
    pub(super) fn new(deal: &Deal) -> Self {
        let solved = Board::solved(deal.width, deal.height, deal.parking).expect("the deal was checked at the start");
        Self { deal: deal.clone(), shuffle: slides_along(&solved, &deal.walk), solved: solved.tiles }
    }
}

/// The tiles that move together when the one on `cell` is pushed.
#[derive(Serialize, TS)]
#[ts(rename = "SlideRun")]
pub(super) struct Run {
    pub cell: u8,
    direction: Direction,
    /// From the gap outwards.
    pub cells: Vec<u8>,
}

impl Run {
    fn of(board: &Board, cell: usize) -> Option<Self> {
        let (direction, length) = board.run_to(cell)?;
        let mut pushed = board.clone();
        let mut cells = Vec::new();
        for _ in 0..length {
            pushed.step(pushed.source(direction)?);
            cells.push(pushed.gap as u8);
        }
        Some(Self { cell: cell as u8, direction, cells })
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "SlideView")]
pub(crate) struct View {
    /// The tile on each cell, numbered from 1; 0 is the gap.
    tiles: Vec<u8>,
    /// The cells whose tiles can be pushed.
    movable: Vec<u8>,
    pub(super) runs: Vec<Run>,
    /// How many rows from the top are locked.
    locked: u8,
}

impl View {
    pub(super) fn new(board: &Board, locks: bool) -> Self {
        let locked = if locks { board.finished_rows() } else { 0 };
        let unlocked = locked * board.width..board.tiles.len();
        let runs: Vec<Run> = unlocked.filter_map(|cell| Run::of(board, cell)).collect();
        let movable = runs.iter().map(|run| run.cell).collect();
        Self { tiles: board.tiles.clone(), movable, runs, locked: locked as u8 }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "SlideHint")]
pub(crate) struct Hint {
    /// The cells to push, one tile at a time. For a rewind they start from the deal.
    pub(super) cells: Vec<u8>,
    /// The same way, as the tiles that move.
    slides: Vec<TileSlide>,
    proven: bool,
    /// When the method was asked for: the stage that these moves finish.
    pub(super) stage: Option<Stage>,
}

impl Hint {
    pub(super) fn new(board: &Board, Solution { cells, proven }: Solution) -> Self {
        Self { slides: slides_along(board, &cells), cells, proven, stage: None }
    }
}
