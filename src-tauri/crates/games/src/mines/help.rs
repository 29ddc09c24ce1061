//! What the player can ask about a Mines board, and the answers in the board's own cell numbers.

use serde::Serialize;
use ts_rs::TS;

use super::Mines;
use super::advice::{Advice, COVERED, Deduction, MUTE, Position, Rule, WHOLE_BOARD_CELLS};
use super::drill::{Drill, Pattern};
use super::map::map_of;
use super::review::review;
use crate::play::{Purpose, Questions, Window, at_once};
use crate::{Budget, Refusal};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "MinesHint")]
pub(crate) enum Hint {
    /// Nothing is open yet. A dealt board has a cell to start from.
    Start {
        cell: Option<u32>,
    },
    Deduction(Deduction),
    /// Nothing is certain.
    Odds(Odds),
}

#[derive(Serialize, TS)]
#[ts(rename = "MinesOdds")]
pub(crate) struct Odds {
    /// Of the covered cells in view.
    odds: Vec<(usize, f64)>,
    /// A safe cell if there is one, and else the best guess.
    best: Option<(usize, f64)>,
    exact: bool,
    whole: bool,
    /// The safe cell that is nearest to the last move, in view or not.
    nearest: Option<usize>,
}

/// Each answer's work holds a copy of what it needs, so that play can go on meanwhile.
pub(super) fn list(questions: &mut impl Questions<Mines>) {
    questions.add(Purpose::Help, "hint", |game, near: u32, asked| {
        if game.field.open_count == 0 {
            return at_once(Hint::Start { cell: game.deal.layout.as_ref().map(|layout| layout.start) });
        }
        if let Some(drill) = game.deal.drill.clone() {
            let snapshot = game.snapshot(None);
            return Ok(Box::new(move |dealer| snapshot.hint_at_task(&drill, &dealer.budget)));
        }
        let snapshot = game.snapshot(asked.window);
        Ok(Box::new(move |dealer| snapshot.hint_near(near, &dealer.budget)))
    });
    // After a loss, the odds tell whether a safe move existed.
    questions.add(Purpose::Help, "odds", |game, (), asked| {
        let snapshot = (game.field.open_count > 0).then(|| game.snapshot(asked.window));
        Ok(Box::new(move |dealer| snapshot.map(|snapshot| snapshot.odds(&dealer.budget)).transpose()))
    });
    questions.add(Purpose::Query, "map", |game, (), _| {
        at_once(map_of(&game.field.open, game.trail.iter().map(|footprint| footprint.cell)))
    });
    questions.add(Purpose::Query, "review", |game, (), asked| {
        let deal = game.deal.clone();
        let moves: Vec<_> = asked.moves.iter().map(|&(&step, at_ms)| (step, at_ms)).collect();
        Ok(Box::new(move |dealer| review(deal, &moves, &dealer.budget)))
    });
}

impl Mines {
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
            Err(advice) => Ok(Hint::Odds(self.odds_on_board(&advice))),
        }
    }

    /// A hint that answers a drill. Its board is small, so the part is all of it.
    fn hint_at_task(&self, drill: &Drill, budget: &Budget) -> Result<Hint, Refusal> {
        let lit = drill.numbers.first().copied().unwrap_or(0);
        if drill.choice.pattern == Pattern::Full {
            let beside = drill.open.around(lit).filter(|&cell| drill.mines.contains(&cell) && !self.flagged[cell]);
            let rule = Rule::Single { number: self.position.faces[lit] };
            let (numbers, cells) = (vec![lit], beside.collect());
            return Ok(Hint::Deduction(Deduction { rule, numbers, cells, are_mines: true, wrong_flags: false }));
        }
        let to_pattern = |&cell: &usize| drill.numbers.iter().map(|&number| self.position.distance(cell, number)).min();
        let answer = drill.safe.iter().copied().min_by_key(to_pattern).unwrap_or(lit);
        match self.position.reason_for(answer, &self.flagged, budget)? {
            Some(deduction) => Ok(Hint::Deduction(deduction)),
            None => self.hint_near(answer as u32, budget),
        }
    }

    fn odds(&self, budget: &Budget) -> Result<Odds, Refusal> {
        let advice = self.position.advise(budget)?;
        Ok(self.odds_on_board(&advice))
    }

    fn deduction_on_board(&self, mut deduction: Deduction) -> Hint {
        for cell in deduction.numbers.iter_mut().chain(&mut deduction.cells) {
            *cell = self.part.on_board(*cell);
        }
        Hint::Deduction(deduction)
    }

    fn odds_on_board(&self, advice: &Advice) -> Odds {
        let with_odds = |cell: usize| (self.part.on_board(cell), advice.odds[cell]);
        let odds = (0..advice.odds.len())
            .filter(|&cell| self.position.faces[cell] == COVERED)
            .map(with_odds)
            .filter(|&(board_cell, _)| self.view.contains(board_cell, self.part.board_width))
            .collect();
        let nearest = advice.safe.iter().min_by_key(|&&cell| self.position.distance(cell, self.last));
        Odds {
            odds,
            best: advice.best.map(with_odds),
            exact: advice.exact,
            whole: self.position.beyond == 0,
            nearest: nearest.map(|&cell| self.part.on_board(cell)),
        }
    }
}
