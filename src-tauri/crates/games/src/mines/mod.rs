//! Mines: minesweeper, from 2×2 to 10,000×10,000.

mod advice;
mod dealer;
mod effort;
mod fair;
mod field;
mod grid;
mod help;
#[cfg(test)]
mod tests;
mod view;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use advice::{Advice, Position};
pub use dealer::scatter;
pub use effort::three_bv;
use field::{Change, Field};
pub use grid::Grid;
use help::{Ask, Hint};
use view::View;

use crate::play::{Dealer, Game, Job, Look, Outcome, Window};
use crate::{Artwork, Category, Figures, Refusal};

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "MinesOptions")]
pub struct Options {
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    /// Logic alone finishes the board.
    pub fair: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 10, height: 10, mines: 13, fair: true }
    }
}

const MOST_CELLS_IN_A_CODE: u32 = 4000;
const DEALING_MILLIS: u64 = 1900;

impl Options {
    /// The mines for a first click on `start`. A fair board is never replaced by a plain one.
    pub fn lay(self, start: u32, dealer: &mut Dealer) -> Result<Grid, Refusal> {
        let Self { width, height, mines, fair } = self.check()?;
        Refusal::require(start < width * height, "the first cell is off the board")?;
        let [width, height, mines, start] = [width, height, mines, start].map(|number| number as usize);
        if !fair {
            return Ok(dealer::plain(width, height, mines, start, &mut dealer.chance));
        }
        let budget = dealer.budget.within(DEALING_MILLIS);
        fair::deal_fair(width, height, mines, start, &mut dealer.chance, &budget).ok_or(Refusal::NoFairBoard)
    }

    fn check(self) -> Result<Self, Refusal> {
        Refusal::require_size(self.width, self.height, 2, grid::MAX_SIDE)?;
        let max = self.width * self.height - 1;
        if !(1..=max).contains(&self.mines) {
            return Err(Refusal::MineCount { max });
        }
        // Hints must be able to see the whole of a board that logic is said to finish.
        let max = advice::WHOLE_BOARD_CELLS as u32;
        if self.fair && self.width * self.height > max { Err(Refusal::FairBoardSize { max }) } else { Ok(self) }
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
    /// The cell of each move.
    trail: Vec<u32>,
    /// Worked out when the game ends, because until then it would tell the player something.
    three_bv: OnceLock<usize>,
}

impl Mines {
    /// The board's 3BV, once the game has ended.
    fn final_three_bv(&self) -> Option<usize> {
        self.outcome()?;
        let layout = self.deal.layout.as_ref()?;
        Some(*self.three_bv.get_or_init(|| three_bv(&layout.mines)))
    }
}

impl Game for Mines {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Options;
    type View = View;
    type Ask = Ask;
    type Hint = Hint;

    const HAS_SECRETS: bool = true;
    const CAN_BE_LOST: bool = true;

    fn deal(options: Options, _: &mut Dealer) -> Result<Deal, Refusal> {
        Ok(Deal { options, layout: None })
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let (options, start) =
            (Options { width: 16, height: 16, mines: 45, fair: true }, dealer.chance.below(256) as u32);
        Ok(Deal { options, layout: Some(Layout { mines: options.lay(start, dealer)?, start }) })
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Options { width, height, fair, .. } = self.deal.options;
        if width * height > MOST_CELLS_IN_A_CODE {
            return Err(Refusal::TooLargeForCode);
        }
        let Layout { mines, start } = self.deal.layout.as_ref().ok_or(Refusal::NotDealtYet)?;
        let mut bits = vec![0; mines.cells().div_ceil(8)];
        (0..mines.cells()).for_each(|cell| bits[cell / 8] |= u8::from(mines.has(cell)) << (cell % 8));
        Ok([width, height, *start]
            .into_iter()
            .flat_map(|number| (number as u16).to_be_bytes())
            .chain([fair.into()])
            .chain(bits)
            .collect())
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        let (header, bits) = board.split_first_chunk::<7>()?;
        let [width, height, start] = [0, 2, 4].map(|at| u32::from(u16::from_be_bytes([header[at], header[at + 1]])));
        (start < width * height && bits.len() == (width * height).div_ceil(8) as usize).then_some(())?;
        let mut mines = Grid::empty(width as usize, height as usize);
        (0..mines.cells()).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1).for_each(|cell| mines.toggle(cell));
        // Anyone can write a code, so its claim is checked.
        let fair = header[6] == 1 && fair::is_fair(&mines, start as usize);
        Some(Deal {
            options: Options { width, height, mines: mines.count() as u32, fair },
            layout: Some(Layout { mines, start }),
        })
    }

    fn finish_deal(&self, &step: &Move) -> Option<Job<Deal>> {
        let (Move::Open(start), None) = (step, &self.deal.layout) else { return None };
        let options = self.deal.options;
        Some(Box::new(move |dealer| {
            Ok(Deal { options, layout: Some(Layout { mines: options.lay(start, dealer)?, start }) })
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
        Ok(Self { deal, field: Field::new(size.0, size.1), trail: Vec::new(), three_bv: OnceLock::new() })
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
        let change = match step {
            Move::Open(_) => self.field.open(mines, cell as usize),
            Move::Flag(_) => self.field.flag(mines, cell as usize),
            Move::Chord(_) => self.field.chord(mines, cell as usize),
        }?;
        self.trail.push(cell);
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        if let Some(layout) = &self.deal.layout {
            self.field.undo(&layout.mines, change);
            self.trail.pop();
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

    fn hint(&self, ask: Ask, window: Option<Window>) -> Result<Job<Hint>, Refusal> {
        Ok(self.help(ask, window))
    }

    fn assists(&self, ask: &Ask) -> bool {
        !matches!(ask, Ask::Map) && self.field.open_count > 0
    }

    /// A full set of flags that does not win says that one of them is wrong.
    fn gives_away(&self) -> bool {
        self.field.flag_count == self.deal.options.mines as usize && self.outcome().is_none()
    }

    fn figures(&self) -> Option<Figures> {
        Some(Figures::Mines { three_bv: self.final_three_bv()? as u32 })
    }

    fn category(&self) -> Category {
        let Options { width, height, mines, fair } = self.deal.options;
        Category::Mines { width, height, mines, fair }
    }
}
