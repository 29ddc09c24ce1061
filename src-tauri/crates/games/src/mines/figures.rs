//! A player's clicks, and the figures of a game that has ended.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Mines;
use super::advice::WHOLE_BOARD_CELLS;
use super::effort::three_bv;
use super::units::{Measures, Units, measure};
use crate::play::Game;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "MinesClicks")]
pub(crate) struct Clicks {
    pub opens: u32,
    pub flags: u32,
    pub chords: u32,
}

impl Clicks {
    pub(super) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    fn total(self) -> f64 {
        f64::from(self.opens) + f64::from(self.flags) + f64::from(self.chords)
    }
}

impl Add for Clicks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            opens: self.opens.saturating_add(other.opens),
            flags: self.flags.saturating_add(other.flags),
            chords: self.chords.saturating_add(other.chords),
        }
    }
}

/// How a game was played. It is stored with its record, so it may only gain fields that have defaults.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "MinesPlay")]
pub(crate) struct Play {
    pub board: Measures,
    /// The part of the 3BV that was opened.
    pub done: u32,
    /// The clicks that changed the board, and those that changed nothing.
    pub useful: Clicks,
    pub wasted: Clicks,
}

impl Play {
    /// 3BV a second.
    pub(crate) fn speed(&self, elapsed_ms: u32) -> Option<f64> {
        (elapsed_ms > 0).then(|| 1000.0 * f64::from(self.done) / f64::from(elapsed_ms))
    }

    /// 3BV a click.
    pub(crate) fn efficiency(&self) -> f64 {
        f64::from(self.done) / (self.useful + self.wasted).total().max(1.0)
    }
}

impl Mines {
    /// The board's 3BV, once the game has ended. Until then it would tell the player something.
    pub(super) fn final_three_bv(&self) -> Option<usize> {
        if self.outcome().is_none() || self.deal.drill.is_some() {
            return None;
        }
        let layout = self.deal.layout.as_ref()?;
        Some(*self.three_bv.get_or_init(|| three_bv(&layout.mines)))
    }

    /// The figures of a game that has ended. A huge board has only its 3BV.
    pub(super) fn final_play(&self) -> Option<Play> {
        self.final_three_bv()?;
        let mines = &self.deal.layout.as_ref()?.mines;
        if mines.cells() > WHOLE_BOARD_CELLS {
            return None;
        }
        let board = *self.measures.get_or_init(|| measure(mines));
        let left = Units::new(mines).left_among(0..mines.cells(), &self.field.open);
        let useful = self.trail.iter().map(|footprint| footprint.useful).fold(Clicks::default(), Add::add);
        let wasted = self.trail.iter().map(|footprint| footprint.wasted).fold(Clicks::default(), Add::add);
        Some(Play { board, done: board.three_bv - left as u32, useful, wasted })
    }
}
