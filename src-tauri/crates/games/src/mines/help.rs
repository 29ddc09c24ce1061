//! What the player can ask about a Mines board, and the answers in the board's own cell numbers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Mines;
use super::advice::{Advice, COVERED, Deduction, MUTE, Position, WHOLE_BOARD_CELLS};
use crate::play::{Job, Window};

const MAP_SIDE: usize = 64;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesAsk")]
pub(crate) enum Ask {
    /// A hint as near to this cell as there is one.
    Hint(u32),
    /// Also answers, after a loss, whether a safe move existed.
    Odds,
    Map,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "MinesHint")]
pub(crate) enum Hint {
    /// Nothing is open yet. A dealt board has a cell to start from.
    Start {
        cell: Option<u32>,
    },
    Deduction(Deduction),
    /// The odds of the covered cells in view. `best` is a safe cell if there is one, else the best guess.
    Odds {
        odds: Vec<(usize, f64)>,
        best: Option<(usize, f64)>,
        exact: bool,
        whole: bool,
    },
    /// How much of each patch of the board is open, from 0 to 255, row by row.
    Map {
        columns: usize,
        open: Vec<u8>,
    },
}

/// The part of the board that advice takes in.
#[derive(Clone, Copy)]
struct Part {
    window: Window,
    board_width: u32,
}

impl Part {
    fn on_board(self, cell: usize) -> usize {
        let Window { x, y, width, .. } = self.window;
        ((y + cell as u32 / width) * self.board_width + x + cell as u32 % width) as usize
    }

    /// The cell of the part that is nearest to one of the board.
    fn nearest(self, cell: u32) -> usize {
        let Window { x, y, width, height } = self.window;
        let (column, row) = ((cell % self.board_width).saturating_sub(x), (cell / self.board_width).saturating_sub(y));
        (row.min(height - 1) * width + column.min(width - 1)) as usize
    }
}

impl Mines {
    /// The whole board, or on a huge one the view and the ring of cells that its numbers count.
    fn visible(&self, view: Window) -> (Part, Position) {
        let (width, height) = (self.deal.options.width, self.deal.options.height);
        let whole = Window { x: 0, y: 0, width, height };
        let numbered = if self.field.open.cells() <= WHOLE_BOARD_CELLS { whole } else { view };
        let (x, y) = (numbered.x.saturating_sub(1), numbered.y.saturating_sub(1));
        let (right, bottom) =
            (width.min(numbered.x + numbered.width + 1), height.min(numbered.y + numbered.height + 1));
        let window = Window { x, y, width: right - x, height: bottom - y };
        let face = |cell| match self.deal.layout.as_ref().filter(|_| self.field.open.has(cell)) {
            Some(layout) if numbered.contains(cell, width) => layout.mines.count_around(cell),
            Some(_) => MUTE,
            None => COVERED,
        };
        let faces: Vec<u8> = window.cells(width).map(face).collect();
        let beyond =
            self.field.open.cells() - self.field.open_count - faces.iter().filter(|&&face| face == COVERED).count();
        let position =
            Position { width: window.width as usize, faces, mines: self.deal.options.mines as usize, beyond };
        (Part { window, board_width: width }, position)
    }

    /// Samples a fixed number of cells, so its cost does not grow with the board.
    fn map(&self) -> Hint {
        const SAMPLES: usize = 4;
        let open = &self.field.open;
        let (columns, rows) = (open.width.min(MAP_SIDE), open.height.min(MAP_SIDE));
        let patch = |patch: usize| {
            let sample = |at: usize| {
                let (x, y) = (patch % columns * SAMPLES + at % SAMPLES, patch / columns * SAMPLES + at / SAMPLES);
                y * open.height / (rows * SAMPLES) * open.width + x * open.width / (columns * SAMPLES)
            };
            ((0..SAMPLES * SAMPLES).filter(|&at| open.has(sample(at))).count() * 255 / (SAMPLES * SAMPLES)) as u8
        };
        Hint::Map { columns, open: (0..columns * rows).map(patch).collect() }
    }

    pub(super) fn help(&self, ask: Ask, window: Option<Window>) -> Job<Hint> {
        let at_once = |hint| -> Job<Hint> { Box::new(|_| Ok(hint)) };
        let focus = match ask {
            Ask::Map => return at_once(self.map()),
            _ if self.field.open_count == 0 => {
                return at_once(Hint::Start { cell: self.deal.layout.as_ref().map(|layout| layout.start) });
            }
            Ask::Hint(focus) => Some(focus),
            Ask::Odds => None,
        };
        let view = self.clamp(window);
        let (part, position) = self.visible(view);
        let flagged: Vec<bool> = part.window.cells(part.board_width).map(|cell| self.field.flags.has(cell)).collect();
        Box::new(move |dealer| {
            let found = match focus {
                Some(focus) => position.hint(&flagged, part.nearest(focus), &dealer.budget)?,
                None => Err(position.advise(&dealer.budget)?),
            };
            let on_board = |cells: Vec<usize>| cells.into_iter().map(|cell| part.on_board(cell)).collect();
            Ok(match found {
                Ok(step) => {
                    Hint::Deduction(Deduction { numbers: on_board(step.numbers), cells: on_board(step.cells), ..step })
                }
                Err(Advice { odds, best, exact, .. }) => {
                    let placed = |cell: usize| (part.on_board(cell), odds[cell]);
                    let covered = (0..odds.len()).filter(|&cell| position.faces[cell] == COVERED).map(placed);
                    let in_view = covered.filter(|&(cell, _)| view.contains(cell, part.board_width)).collect();
                    Hint::Odds { odds: in_view, best: best.map(placed), exact, whole: position.beyond == 0 }
                }
            })
        })
    }
}
