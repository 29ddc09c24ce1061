//! The size, anchors and colours of each round.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colour::first_gradient;
use super::gradient::{Brief, LEAST_GAP};
use super::{Deal, Vision};
use crate::arrangement::Arrangement;
use crate::{Chance, Refusal};

const LAST_GROWING_ROUND: u32 = 60;
const MOST_TILES: u32 = 120;
/// Successive rounds are this far apart on the colour wheel, and never come back to the same one.
const GOLDEN_STEP: f64 = 0.381_966_011;

/// Every pattern holds the four corners, which leave the gradient one answer.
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
    /// From the most help to the least.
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

    fn anchors(self, x: u32, y: u32, width: u32, height: u32) -> bool {
        // Measured from the nearer edge, so that a pattern is symmetric on even boards too.
        let (inward, downward) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let (middle, centre) = ((width - 1) / 2, (height - 1) / 2);
        (inward, downward) == (0, 0)
            || match self {
                Self::Chequer => (x + y).is_multiple_of(2),
                Self::Border => inward == 0 || downward == 0,
                Self::Stripes => downward.is_multiple_of(3),
                Self::Columns => inward.is_multiple_of(2),
                Self::Cross => inward == middle || downward == centre,
                Self::Diagonals => (2 * downward * middle + centre) / (2 * centre) == inward,
                Self::Dots => inward.is_multiple_of(2) && downward.is_multiple_of(2),
                Self::Sides => inward == 0,
                Self::Corners => false,
            }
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
        let grown = round.min(LAST_GROWING_ROUND) - 1;
        let side = |growth: u32| 5 + (growth * grown + 29) / (LAST_GROWING_ROUND - 1);
        let (width, height) = if round > LAST_GROWING_ROUND {
            [(10, 12), (10, 10), (10, 11), (9, 12)][round as usize % 4]
        } else {
            (side(5), side(7))
        };
        // The sparser patterns join in one by one, and no pattern comes twice running.
        let known = (4 + grown as usize / 6).min(Pattern::ALL.len());
        let index = (1..=grown as usize).fold(1, |index, step| (index + 1) % (4 + step / 6).min(Pattern::ALL.len()));
        let later = round.saturating_sub(LAST_GROWING_ROUND) as usize;
        Self { width, height, pattern: Pattern::ALL[(index + later) % known] }
    }

    /// `round` is None in free play, where the hue is left to chance.
    pub(super) fn deal(self, round: Option<u32>, visions: &[Vision], chance: &mut Chance) -> Result<Deal, Refusal> {
        let Self { width, height, pattern } = self;
        Refusal::require_size(width, height, 5, 12)?;
        Refusal::require(width * height <= MOST_TILES, "a gradient has at most 120 tiles")?;
        let room = if visions == [Vision::Typical] { 25.0 } else { 20.0 };
        let brief = Brief {
            width,
            height,
            visions,
            gap: (room / f64::from(width.max(height) - 1)).max(LEAST_GAP),
            family: round.map_or_else(
                || chance.below(1000) as f64 / 1000.0,
                |round| (f64::from(round) * GOLDEN_STEP + 0.15) % 1.0,
            ),
        };
        let colours = if round == Some(1) { Some(first_gradient(width, height)) } else { brief.paint(chance) };
        let colours = colours.ok_or_else(|| Refusal::malformed("no fair gradient of this size was found"))?;
        let is_anchor = |&cell: &u8| pattern.anchors(u32::from(cell) % width, u32::from(cell) / width, width, height);
        let (anchors, free): (Vec<u8>, Vec<u8>) = (0..colours.len() as u8).partition(is_anchor);
        let start = Arrangement::deranged(colours.len(), &free, chance).tiles().to_vec();
        Ok(Deal { width, height, colours, anchors, start, round })
    }
}

impl Deal {
    pub fn of_round(round: u32, vision: Vision, chance: &mut Chance) -> Result<Self, Refusal> {
        Refusal::require(round >= 1, "rounds start at 1")?;
        Layout::of_round(round).deal(Some(round), &[vision], chance)
    }

    pub fn par(&self) -> u32 {
        Arrangement::new(&self.start, self.colours.len()).map_or(0, |board| board.par())
    }
}
