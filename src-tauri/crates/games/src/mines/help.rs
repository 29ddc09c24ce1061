//! What the player can ask about a Mines board, and the answers in the board's own cell numbers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Mines;
use super::advice::{Advice, COVERED, Deduction, MUTE, Position, WHOLE_BOARD_CELLS};
use super::map::map_of;
use super::review::Moment;
use crate::play::{Job, Window};
use crate::{Budget, Refusal};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesAsk")]
pub(crate) enum Ask {
    /// A hint as near to this cell as there is one.
    Hint(u32),
    /// The odds of a mine on each cell. After a loss, they tell whether a safe move existed.
    Odds,
    /// An overview of where the board is open.
    Map,
    /// The moments worth a second look, in a game that has ended or in its replay.
    Review,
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
        /// The safe cell that is nearest to the last move, in view or not.
        nearest: Option<usize>,
    },
    Review {
        moments: Vec<Moment>,
    },
    /// How much of each patch of the board is open, from 0 to 255, row by row.
    Map {
        columns: usize,
        open: Vec<u8>,
        /// The cell of the latest move in each patch that has had one. On a huge board, the samples miss these.
        visited: Vec<u32>,
    },
}

impl Mines {
    /// The work that answers a question. It holds a copy of what it needs, so that play can go on meanwhile.
    pub(super) fn help(&self, ask: Ask, window: Option<Window>) -> Result<Job<Hint>, Refusal> {
        Ok(match ask {
            Ask::Review => return Err(Refusal::NoSuchStep),
            Ask::Map => already_answered(map_of(&self.field.open, self.trail.iter().map(|footprint| footprint.cell))),
            Ask::Hint(_) | Ask::Odds if self.field.open_count == 0 => {
                let cell = self.deal.layout.as_ref().map(|layout| layout.start);
                already_answered(Hint::Start { cell })
            }
            Ask::Hint(focus) => {
                let snapshot = self.snapshot(window);
                Box::new(move |dealer| snapshot.hint_near(focus, &dealer.budget))
            }
            Ask::Odds => {
                let snapshot = self.snapshot(window);
                Box::new(move |dealer| snapshot.odds(&dealer.budget))
            }
        })
    }

    /// What the player knows, of a board that is not huge.
    pub(super) fn whole_position(&self) -> Position {
        self.snapshot(None).position
    }

    /// What the player knows of the whole board or, on a huge one, of the view and the ring that its numbers count.
    fn snapshot(&self, window: Option<Window>) -> Snapshot {
        let view = self.clamp(window);
        let board = Window { x: 0, y: 0, width: self.deal.options.width, height: self.deal.options.height };
        let numbered = if self.field.open.cells() <= WHOLE_BOARD_CELLS { board } else { view };
        let part = Part::around(numbered, board);

        let faces: Vec<u8> = part.cells().map(|cell| self.face_for_advice(cell, numbered)).collect();
        let covered_on_board = self.field.open.cells() - self.field.open_count;
        let covered_in_part = faces.iter().filter(|&&face| face == COVERED).count();
        let position = Position {
            width: part.window.width as usize,
            faces,
            mines: self.deal.options.mines as usize,
            beyond: covered_on_board - covered_in_part,
        };
        let flagged = part.cells().map(|cell| self.field.flags.has(cell)).collect();
        let last = part.nearest(self.trail.last().map_or(0, |footprint| footprint.cell));
        Snapshot { view, part, position, flagged, last }
    }

    /// What advice is told of a cell. A number outside `numbered` is withheld, as it counts cells outside the part.
    fn face_for_advice(&self, cell: usize, numbered: Window) -> u8 {
        let Some(layout) = &self.deal.layout else {
            return COVERED;
        };
        if !self.field.open.has(cell) {
            return COVERED;
        }
        if !numbered.contains(cell, self.deal.options.width) {
            return MUTE;
        }
        layout.mines.count_around(cell)
    }
}

fn already_answered(hint: Hint) -> Job<Hint> {
    Box::new(|_| Ok(hint))
}

/// The part of the board that advice takes in. Advice numbers its cells as if it were a board of its own.
#[derive(Clone, Copy)]
struct Part {
    window: Window,
    board_width: u32,
}

impl Part {
    /// A window and the ring of cells around it, as far as the board reaches.
    fn around(inner: Window, board: Window) -> Self {
        let left = inner.x.saturating_sub(1);
        let top = inner.y.saturating_sub(1);
        let right = board.width.min(inner.x + inner.width + 1);
        let bottom = board.height.min(inner.y + inner.height + 1);
        let window = Window { x: left, y: top, width: right - left, height: bottom - top };
        Self { window, board_width: board.width }
    }

    /// The board's numbers for all the cells of the part, row by row.
    fn cells(self) -> impl Iterator<Item = usize> {
        self.window.cells(self.board_width)
    }

    /// The board's number for a cell of the part.
    fn on_board(self, cell: usize) -> usize {
        let column = self.window.x + cell as u32 % self.window.width;
        let row = self.window.y + cell as u32 / self.window.width;
        (row * self.board_width + column) as usize
    }

    /// The cell of the part that is nearest to one of the board.
    fn nearest(self, board_cell: u32) -> usize {
        let Window { x, y, width, height } = self.window;
        let board_column = board_cell % self.board_width;
        let board_row = board_cell / self.board_width;
        let column = board_column.saturating_sub(x).min(width - 1);
        let row = board_row.saturating_sub(y).min(height - 1);
        (row * width + column) as usize
    }
}

/// What the player knew at the moment of asking. All but `view` goes by the cells of the part.
struct Snapshot {
    view: Window,
    part: Part,
    position: Position,
    flagged: Vec<bool>,
    last: usize,
}

impl Snapshot {
    /// A deduction near a cell of the board or, if there is none, the odds for a guess.
    fn hint_near(&self, focus: u32, budget: &Budget) -> Result<Hint, Refusal> {
        let focus = self.part.nearest(focus);
        match self.position.hint(&self.flagged, focus, budget)? {
            Ok(deduction) => Ok(self.deduction_on_board(deduction)),
            Err(advice) => Ok(self.odds_on_board(&advice)),
        }
    }

    fn odds(&self, budget: &Budget) -> Result<Hint, Refusal> {
        let advice = self.position.advise(budget)?;
        Ok(self.odds_on_board(&advice))
    }

    fn deduction_on_board(&self, mut deduction: Deduction) -> Hint {
        for cell in deduction.numbers.iter_mut().chain(&mut deduction.cells) {
            *cell = self.part.on_board(*cell);
        }
        Hint::Deduction(deduction)
    }

    fn odds_on_board(&self, advice: &Advice) -> Hint {
        let with_odds = |cell: usize| (self.part.on_board(cell), advice.odds[cell]);
        let odds = (0..advice.odds.len())
            .filter(|&cell| self.position.faces[cell] == COVERED)
            .map(with_odds)
            .filter(|&(board_cell, _)| self.view.contains(board_cell, self.part.board_width))
            .collect();
        let nearest = advice.safe.iter().min_by_key(|&&cell| self.position.distance(cell, self.last));
        Hint::Odds {
            odds,
            best: advice.best.map(with_odds),
            exact: advice.exact,
            whole: self.position.beyond == 0,
            nearest: nearest.map(|&cell| self.part.on_board(cell)),
        }
    }
}
