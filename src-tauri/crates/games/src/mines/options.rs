//! What board is to be dealt, and laying its mines.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid::{self, Grid};
use super::{advice, dealer, fair};
use crate::{Dealer, Refusal};

const DEALING_MILLIS: u64 = 1900;

/// How much thought a no-guess board takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesLogic")]
pub enum Logic {
    /// One number at a time finishes it.
    Easy,
    /// One number, two that overlap, and the total at the very end.
    #[default]
    Standard,
    /// At least twice, those rules find nothing, and yet a cell is certain.
    Hard,
}

impl Logic {
    /// Standard is left out of what is stored, so that a category has the text that older records have.
    pub(crate) fn is_standard(&self) -> bool {
        *self == Self::Standard
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "MinesOptions")]
pub struct Options {
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    /// Logic alone finishes the board.
    pub fair: bool,
    #[serde(skip_serializing_if = "Logic::is_standard")]
    #[ts(as = "Option<Logic>", optional)]
    pub logic: Logic,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 10, height: 10, mines: 13, fair: true, logic: Logic::Standard }
    }
}

impl Options {
    pub const EXPERT: Self = Self { width: 30, height: 16, mines: 99, fair: true, logic: Logic::Standard };

    /// The options that describe a layout. `logic` is None unless it needs no guess.
    pub(super) fn of(mines: &Grid, logic: Option<Logic>) -> Self {
        let (width, height) = (mines.width as u32, mines.height as u32);
        Self { width, height, mines: mines.count() as u32, fair: logic.is_some(), logic: logic.unwrap_or_default() }
    }

    /// The mines for a first click on `start`. A fair board is never replaced by a plain one.
    pub fn lay(self, start: u32, dealer: &mut Dealer) -> Result<Grid, Refusal> {
        let Self { width, height, mines, fair, logic } = self.check()?;
        Refusal::require(start < width * height, "the first cell is off the board")?;
        let [width, height, mines, start] = [width, height, mines, start].map(|number| number as usize);
        if !fair {
            return Ok(dealer::plain(width, height, mines, start, &mut dealer.chance));
        }
        let budget = dealer.budget.within(DEALING_MILLIS);
        let scatter = |chance: &mut _| dealer::plain(width, height, mines, start, chance);
        fair::deal_fair(scatter, start, logic, &mut dealer.chance, &budget).ok_or(Refusal::NoFairBoard)
    }

    pub(super) fn check(self) -> Result<Self, Refusal> {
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
