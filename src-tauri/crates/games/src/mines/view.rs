//! What the player may see of a board. Hidden mines never leave Rust.

use serde::Serialize;
use ts_rs::TS;

use super::drill::DrillChoice;
use super::field::{Change, Patch, cells_of};
use super::figures::{Clicks, Play};
use super::{Mines, Options};
use crate::play::{Game, Look, Outcome, Window};

/// The longest side of a window. A larger request is cut down to this.
const MAX_WINDOW_SIDE: u32 = 256;
/// A board of up to this many cells is sent whole when no window is given.
const MOST_CELLS_SENT_WHOLE: u32 = 2500;

/// A face is `0`–`8` when open, `?` covered, `F` flagged, or `Q` with a question mark.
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
    /// The clicks that it stands for, which still count if it is undone.
    last_clicks: Clicks,
    three_bv: Option<usize>,
    play: Option<Play>,
    /// Once a drill is answered, the cells that were certain.
    answer: Option<Answer>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MinesAnswer")]
struct Answer {
    safe: Vec<usize>,
    mines: Vec<usize>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MinesSetup")]
pub(crate) struct Setup {
    #[serde(flatten)]
    board: Options,
    drill: Option<DrillSetup>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MinesDrill")]
struct DrillSetup {
    #[serde(flatten)]
    choice: DrillChoice,
    /// Where the pattern is.
    numbers: Vec<usize>,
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

    /// Those of some sorted patches that may reach into it, on a grid with so many words in a row.
    /// One click can open millions of cells, so the rest are not looked at.
    fn patches_near(self, patches: &[Patch], stride: usize) -> impl Iterator<Item = &Patch> {
        let first_in_row = |row: u32| patches.partition_point(|patch| (patch.word as usize) < row as usize * stride);
        let in_rows = &patches[first_in_row(self.y)..first_in_row(self.y + self.height)];
        let columns = self.x as usize / 64..=(self.x + self.width) as usize / 64;
        in_rows.iter().filter(move |patch| columns.contains(&(patch.word as usize % stride)))
    }
}

impl Mines {
    pub(super) fn describe(&self) -> Setup {
        let drill =
            self.deal.drill.as_ref().map(|drill| DrillSetup { choice: drill.choice, numbers: drill.numbers.clone() });
        Setup { board: self.deal.options, drill }
    }

    /// The part of a window that is on the board and may be sent.
    pub(super) fn clamp(&self, window: Option<Window>) -> Window {
        let (width, height) = (self.deal.options.width, self.deal.options.height);
        let Some(window) = window else {
            let is_sent_whole = width * height <= MOST_CELLS_SENT_WHOLE;
            let (width, height) = if is_sent_whole { (width, height) } else { (0, 0) };
            return Window { x: 0, y: 0, width, height };
        };
        let (x, y) = (window.x.min(width), window.y.min(height));
        let side = |asked: u32, room: u32| asked.min(room).min(MAX_WINDOW_SIDE);
        Window { x, y, width: side(window.width, width - x), height: side(window.height, height - y) }
    }

    fn face(&self, cell: usize, outcome: Option<Outcome>) -> char {
        let Some(layout) = &self.deal.layout else { return '?' };
        let is_mine = layout.mines.has(cell);
        let is_flagged = self.field.flags.has(cell);
        let is_over = outcome.is_some();
        let is_won = outcome == Some(Outcome::Won);
        if is_won && is_mine {
            return 'F';
        }
        if is_won || self.field.open.has(cell) {
            return char::from(b'0' + layout.mines.count_around(cell));
        }
        if is_flagged {
            return if is_over && !is_mine { 'W' } else { 'F' };
        }
        if self.field.exploded.contains(&cell) {
            return 'X';
        }
        if is_over {
            return if is_mine { '*' } else { '?' };
        }
        if self.field.questions.contains(&cell) { 'Q' } else { '?' }
    }

    fn changed_cells(&self, change: &Change, window: Window) -> Vec<usize> {
        let grid = &self.field.open;
        let mut cells: Vec<usize> = match change {
            Change::Marked { .. } => change.cells(grid).collect(),
            Change::Opened(patches) => cells_of(window.patches_near(patches, grid.stride), grid).collect(),
        };
        cells.retain(|&cell| window.contains(cell, self.deal.options.width));
        cells
    }

    pub(super) fn show(&self, look: Look<Change>) -> View {
        let window = self.clamp(look.window);
        // The end of a drill uncovers nothing, so that its answer can be shown on the position.
        let outcome = if self.deal.drill.is_some() { None } else { self.outcome() };
        let answered = self.deal.drill.as_ref().filter(|_| self.verdict.is_some());
        let face = |cell| self.face(cell, outcome);
        let faces = match look.since {
            Some(change) => {
                let cells = self.changed_cells(change, window);
                Faces::Changed(cells.into_iter().map(|cell| (cell as u32, face(cell))).collect())
            }
            None => Faces::All { window, faces: window.cells(self.deal.options.width).map(face).collect() },
        };
        let flags = if outcome == Some(Outcome::Won) { self.deal.options.mines } else { self.field.flag_count as u32 };
        View {
            faces,
            mines_left: self.deal.options.mines as i32 - flags as i32,
            start: self.deal.layout.as_ref().filter(|_| self.field.open_count == 0).map(|layout| layout.start),
            last: self.trail.last().map(|footprint| footprint.cell),
            last_clicks: self.trail.last().map(|last| last.useful + last.wasted).unwrap_or_default(),
            three_bv: self.final_three_bv(),
            play: self.final_play(),
            answer: answered.map(|drill| Answer { safe: drill.safe.clone(), mines: drill.mines.clone() }),
        }
    }
}
