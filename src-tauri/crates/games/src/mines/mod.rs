//! Mines: minesweeper, from 2×2 to 10,000×10,000.

mod dealer;
mod field;
mod grid;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use dealer::scatter;
use field::{Change, Field};
pub use grid::Grid;
use view::View;

use crate::Refusal;
use crate::play::{Dealer, Game, Job, Look, Outcome};

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "MinesOptions")]
pub(crate) struct Options {
    width: u32,
    height: u32,
    mines: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 10, height: 10, mines: 13 }
    }
}

impl Options {
    fn check(self) -> Result<Self, Refusal> {
        Refusal::require_size(self.width, self.height, 2, grid::MAX_SIDE)?;
        let max = self.width * self.height - 1;
        if (1..=max).contains(&self.mines) { Ok(self) } else { Err(Refusal::MineCount { max }) }
    }
}

#[derive(Serialize, Deserialize)]
struct Layout {
    mines: Grid,
    start: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    options: Options,
    /// The mines are laid at the first click.
    layout: Option<Layout>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesMove")]
pub(crate) enum Move {
    /// Opens a covered cell, or chords a number.
    Open(u32),
    Flag(u32),
    Chord(u32),
}

pub(crate) struct Mines {
    deal: Deal,
    field: Field,
}

impl Game for Mines {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Options;
    type View = View;
    type Ask = ();
    type Hint = ();

    const HAS_SECRETS: bool = true;

    fn deal(options: Options, _: &mut Dealer) -> Result<Deal, Refusal> {
        Ok(Deal { options, layout: None })
    }

    fn finish_deal(&self, &step: &Move) -> Option<Job<Deal>> {
        let (Move::Open(start), None) = (step, &self.deal.layout) else { return None };
        let options @ Options { width, height, mines } = self.deal.options;
        (start < width * height).then_some(Box::new(move |dealer| {
            let mines =
                dealer::plain(width as usize, height as usize, mines as usize, start as usize, &mut dealer.chance);
            Ok(Deal { options, layout: Some(Layout { mines, start }) })
        }))
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let options = deal.options.check()?;
        let size = (options.width as usize, options.height as usize);
        if let Some(Layout { mines, start }) = &deal.layout {
            let matches = (mines.width, mines.height) == size && mines.count() == options.mines as usize;
            Refusal::require(matches, "the layout does not match the board")?;
            Refusal::require(
                (*start as usize) < mines.cells() && !mines.has(*start as usize),
                "the first cell is not safe",
            )?;
        }
        Ok(Self { deal, field: Field::new(size.0, size.1) })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, &step: &Move) -> Result<Change, Refusal> {
        let (Move::Open(cell) | Move::Flag(cell) | Move::Chord(cell)) = step;
        let layout = self.deal.layout.as_ref().filter(|layout| (cell as usize) < layout.mines.cells());
        let Layout { mines, start } = layout.ok_or(Refusal::IllegalMove)?;
        if self.field.open_count == 0 && !matches!(step, Move::Open(first) if first == *start) {
            return Err(Refusal::StartHere);
        }
        match step {
            Move::Open(_) => self.field.open(mines, cell as usize),
            Move::Flag(_) => self.field.flag(mines, cell as usize),
            Move::Chord(_) => self.field.chord(mines, cell as usize),
        }
    }

    fn undo(&mut self, change: &Change) {
        if let Some(layout) = &self.deal.layout {
            self.field.undo(&layout.mines, change);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.field.exploded.is_empty() {
            return Some(Outcome::Lost);
        }
        self.field.is_cleared(self.deal.options.mines as usize).then_some(Outcome::Won)
    }

    fn setup(&self) -> Options {
        self.deal.options
    }

    fn view(&self, look: Look<Change>) -> View {
        self.show(look)
    }

    fn category(&self) -> String {
        let Options { width, height, mines } = self.deal.options;
        format!("{width}x{height}/{mines}")
    }
}
