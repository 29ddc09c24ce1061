//! What the player may see of a board. Hidden mines never leave Rust.

use serde::Serialize;
use ts_rs::TS;

use super::Mines;
use super::field::Change;
use crate::bits::bits_of;
use crate::play::{Game, Look, Outcome, Window};

/// The longest side of a window. A larger request is cut down to this.
const MAX_WINDOW_SIDE: u32 = 256;
/// A board of up to this many cells is sent whole when no window is given.
const WHOLE_BOARD_CELLS: u32 = 2500;

/// A face is `0`–`8` when open, `?` covered or `F` flagged.
/// After a loss there are also `*` for a mine, `X` for one that was hit, and `W` for a wrong flag.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesFaces")]
enum Faces {
    All { window: Window, faces: String },
    Changed(Vec<(u32, char)>),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesView")]
pub(crate) struct View {
    faces: Faces,
    /// Mines less flags.
    mines_left: i32,
    /// The cell that must be opened first, on a board that is dealt and untouched.
    start: Option<u32>,
    /// The cell of the last move.
    last: Option<u32>,
    three_bv: Option<usize>,
}

impl Window {
    pub(super) fn cells(self, board_width: u32) -> impl Iterator<Item = usize> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| (y * board_width + x) as usize))
    }

    pub(super) fn contains(self, cell: usize, board_width: u32) -> bool {
        let (x, y) = (cell as u32 % board_width, cell as u32 / board_width);
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

impl Mines {
    pub(super) fn clamp(&self, window: Option<Window>) -> Window {
        let (width, height) = (self.deal.options.width, self.deal.options.height);
        let Some(window) = window else {
            let sent = u32::from(width * height <= WHOLE_BOARD_CELLS);
            return Window { x: 0, y: 0, width: width * sent, height: height * sent };
        };
        let (x, y) = (window.x.min(width), window.y.min(height));
        let side = |asked: u32, room: u32| asked.min(room).min(MAX_WINDOW_SIDE);
        Window { x, y, width: side(window.width, width - x), height: side(window.height, height - y) }
    }

    fn face(&self, cell: usize, outcome: Option<Outcome>) -> char {
        let Some(layout) = &self.deal.layout else { return '?' };
        let (mine, flagged) = (layout.mines.has(cell), self.field.flags.has(cell));
        match outcome {
            Some(Outcome::Won) if mine => 'F',
            _ if self.field.open.has(cell) || outcome == Some(Outcome::Won) => {
                char::from(b'0' + layout.mines.count_around(cell))
            }
            Some(_) if flagged && !mine => 'W',
            _ if flagged => 'F',
            Some(_) if self.field.exploded.contains(&cell) => 'X',
            Some(_) if mine => '*',
            _ => '?',
        }
    }

    fn changed_cells(&self, change: &Change, window: Window) -> Vec<usize> {
        let mut cells = match change {
            Change::Flagged(cell) => vec![*cell],
            Change::Opened(patches) => {
                let grid = &self.field.open;
                let row_start =
                    |row: u32| patches.partition_point(|patch| (patch.0 as usize) < row as usize * grid.stride);
                let columns = window.x as usize / 64..=(window.x + window.width) as usize / 64;
                patches[row_start(window.y)..row_start(window.y + window.height)]
                    .iter()
                    .filter(|patch| columns.contains(&(patch.0 as usize % grid.stride)))
                    .flat_map(|&(word, bits)| bits_of(bits).map(move |bit| grid.first_cell(word as usize) + bit))
                    .collect()
            }
        };
        cells.retain(|&cell| window.contains(cell, self.deal.options.width));
        cells
    }

    pub(super) fn show(&self, look: Look<Change>) -> View {
        let (window, outcome) = (self.clamp(look.window), self.outcome());
        let face = |cell| self.face(cell, outcome);
        let faces = match look.since {
            Some(change) => Faces::Changed(
                self.changed_cells(change, window).into_iter().map(|cell| (cell as u32, face(cell))).collect(),
            ),
            None => Faces::All { window, faces: window.cells(self.deal.options.width).map(face).collect() },
        };
        let flags = if outcome == Some(Outcome::Won) { self.deal.options.mines } else { self.field.flag_count as u32 };
        View {
            faces,
            mines_left: self.deal.options.mines as i32 - flags as i32,
            start: self.deal.layout.as_ref().filter(|_| self.field.open_count == 0).map(|layout| layout.start),
            last: self.trail.last().copied(),
            three_bv: self.final_three_bv(),
        }
    }
}
