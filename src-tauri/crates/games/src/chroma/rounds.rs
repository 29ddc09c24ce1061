//! The size, anchors and colours of each round.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colour::first_gradient;
use super::gradient::{Brief, LEAST_GAP};
use super::{Deal, Vision};
use crate::arrangement::Arrangement;
use crate::{Chance, Refusal};

const LEAST_SIDE: u32 = 5;
const MOST_SIDE: u32 = 12;
const MOST_TILES: u32 = 120;

/// The round in which the board, a square of the least side at first, reaches its full size.
const LAST_GROWING_ROUND: u32 = 60;
const FULL_WIDTH: u32 = 10;
const FULL_HEIGHT: u32 = 12;
/// The widths and heights that later rounds cycle through.
const LATER_SIZES: [(u32, u32); 4] = [(10, 12), (10, 10), (10, 11), (9, 12)];

const FIRST_PATTERN: Pattern = Pattern::Border;
/// The number of patterns in use at first, and the rounds it takes for one more to join them.
const PATTERNS_AT_FIRST: usize = 4;
const ROUNDS_PER_NEW_PATTERN: usize = 6;

/// The share of the colour wheel between successive rounds. It is the golden angle, so that no hue comes back.
const GOLDEN_ANGLE: f64 = 0.381_966_011;
/// The place on the colour wheel from which rounds are counted.
const STARTING_HUE: f64 = 0.15;
/// The number of hues that free play draws from.
const FREE_HUES: usize = 1000;
/// The difference in colour to aim for along a board's longer side. A colour deficiency leaves less room.
const TYPICAL_SPAN: f64 = 25.0;
const DEFICIENT_SPAN: f64 = 20.0;

/// Where a board's anchors lie. Every pattern holds the four corners, which leave the gradient one answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaPattern")]
pub(crate) enum Pattern {
    Chequer,
    Border,
    Stripes,
    Columns,
    Cross,
    Diagonals,
    Dots,
    Sides,
    Corners,
}

impl Pattern {
    /// The patterns, from the most help to the least.
    pub(super) const ALL: [Self; 9] = [
        Self::Chequer,
        Self::Border,
        Self::Stripes,
        Self::Columns,
        Self::Cross,
        Self::Diagonals,
        Self::Dots,
        Self::Sides,
        Self::Corners,
    ];

    fn has_anchor_at(self, x: u32, y: u32, width: u32, height: u32) -> bool {
        // Distances are from the nearer edge, so that a pattern is symmetric on even boards too.
        let inward = x.min(width - 1 - x);
        let downward = y.min(height - 1 - y);
        let is_corner = inward == 0 && downward == 0;
        if is_corner {
            return true;
        }
        let middle_column = (width - 1) / 2;
        let middle_row = (height - 1) / 2;
        match self {
            Self::Chequer => (x + y).is_multiple_of(2),
            Self::Border => inward == 0 || downward == 0,
            Self::Stripes => downward.is_multiple_of(3),
            Self::Columns => inward.is_multiple_of(2),
            Self::Cross => inward == middle_column || downward == middle_row,
            Self::Diagonals => inward == divide_to_nearest(downward * middle_column, middle_row),
            Self::Dots => inward.is_multiple_of(2) && downward.is_multiple_of(2),
            Self::Sides => inward == 0,
            Self::Corners => false,
        }
    }

    /// The pattern of a round.
    ///
    /// Each round takes the next pattern in use, and goes back to the first after the last, so none comes twice
    /// running. The sparser ones join in one by one. That changes the length of the cycle, so the growing rounds are
    /// walked through. By their end all are in use, and the rest is a remainder.
    fn of_round(round: u32) -> Self {
        let mut place = FIRST_PATTERN as usize;
        for rounds_played in 1..round.min(LAST_GROWING_ROUND) as usize {
            let joined = rounds_played / ROUNDS_PER_NEW_PATTERN;
            let in_use = Self::ALL.len().min(PATTERNS_AT_FIRST + joined);
            place = (place + 1) % in_use;
        }
        let later_rounds = round.saturating_sub(LAST_GROWING_ROUND) as usize;
        Self::ALL[(place + later_rounds) % Self::ALL.len()]
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "ChromaLayout")]
pub(crate) struct Layout {
    pub width: u32,
    pub height: u32,
    pub pattern: Pattern,
}

impl Layout {
    fn of_round(round: u32) -> Self {
        let (width, height) = size_of_round(round);
        Self { width, height, pattern: Pattern::of_round(round) }
    }

    /// Paints a board and shuffles its free tiles. `round` is None in free play, where the hue is left to chance.
    pub(super) fn deal(self, round: Option<u32>, visions: &[Vision], chance: &mut Chance) -> Result<Deal, Refusal> {
        let Self { width, height, .. } = self;
        Refusal::require_size(width, height, LEAST_SIDE, MOST_SIDE)?;
        Refusal::require(width * height <= MOST_TILES, "a gradient has at most 120 tiles")?;

        let painted = if round == Some(1) {
            Some(first_gradient(width, height))
        } else {
            let family = hue_of_round(round, chance);
            let brief = Brief { width, height, visions, gap: self.wanted_gap(visions), family };
            brief.paint(chance)
        };
        let Some(colours) = painted else {
            return Err(Refusal::malformed("no fair gradient of this size was found"));
        };

        let cells = 0..colours.len() as u8;
        let (anchors, free): (Vec<u8>, Vec<u8>) = cells.partition(|&cell| self.is_anchor(cell));
        let shuffled = Arrangement::deranged(colours.len(), &free, chance);
        Ok(Deal { width, height, colours, anchors, start: shuffled.tiles().to_vec(), round })
    }

    /// The difference in colour to aim for between neighbours.
    fn wanted_gap(self, visions: &[Vision]) -> f64 {
        let span = if visions == [Vision::Typical] { TYPICAL_SPAN } else { DEFICIENT_SPAN };
        let gaps = self.width.max(self.height) - 1;
        (span / f64::from(gaps)).max(LEAST_GAP)
    }

    fn is_anchor(self, cell: u8) -> bool {
        let x = u32::from(cell) % self.width;
        let y = u32::from(cell) / self.width;
        self.pattern.has_anchor_at(x, y, self.width, self.height)
    }
}

/// The width and height of a round. Both grow evenly until the board is full size.
fn size_of_round(round: u32) -> (u32, u32) {
    if round > LAST_GROWING_ROUND {
        return LATER_SIZES[round as usize % LATER_SIZES.len()];
    }
    let side = |full_side: u32| {
        let full_growth = full_side - LEAST_SIDE;
        LEAST_SIDE + divide_to_nearest(full_growth * (round - 1), LAST_GROWING_ROUND - 1)
    };
    (side(FULL_WIDTH), side(FULL_HEIGHT))
}

/// The place on the colour wheel around which a board is painted, from 0 to 1.
fn hue_of_round(round: Option<u32>, chance: &mut Chance) -> f64 {
    match round {
        Some(round) => (f64::from(round) * GOLDEN_ANGLE + STARTING_HUE) % 1.0,
        None => chance.below(FREE_HUES) as f64 / FREE_HUES as f64,
    }
}

/// A quotient rounded to the nearest whole number, with halves going up.
fn divide_to_nearest(dividend: u32, divisor: u32) -> u32 {
    (dividend + divisor / 2) / divisor
}

impl Deal {
    pub fn of_round(round: u32, vision: Vision, chance: &mut Chance) -> Result<Self, Refusal> {
        Refusal::require(round >= 1, "rounds start at 1")?;
        Layout::of_round(round).deal(Some(round), &[vision], chance)
    }

    pub fn par(&self) -> u32 {
        let board = Arrangement::new(&self.start, self.colours.len());
        board.map_or(0, |board| board.par())
    }
}
