//! The plain rounds, which `quintet-lab` deals by number. The app uses them for round 1 and the vision samples.

use super::anchors::{Pattern, divide_to_nearest};
use super::layout::{LEAST_SIDE, Layout};
use super::sketch::{Palette, Tone};
use super::{Deal, Tiling, Vision};
use crate::{Chance, Refusal};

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

/// The pattern of a round.
///
/// Each round takes the next pattern in use, and goes back to the first after the last, so none comes twice
/// running. The sparser ones join in one by one. That changes the length of the cycle, so the growing rounds are
/// walked through. By their end all are in use, and the rest is a remainder.
fn pattern_of_round(round: u32) -> Pattern {
    let mut place = FIRST_PATTERN as usize;
    for rounds_played in 1..round.min(LAST_GROWING_ROUND) as usize {
        let joined = rounds_played / ROUNDS_PER_NEW_PATTERN;
        let in_use = Pattern::ALL.len().min(PATTERNS_AT_FIRST + joined);
        place = (place + 1) % in_use;
    }
    let later_rounds = round.saturating_sub(LAST_GROWING_ROUND) as usize;
    Pattern::ALL[(place + later_rounds) % Pattern::ALL.len()]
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

/// A number from 0 to 1 that is far from those of the rounds just before.
pub(super) fn hue_of_round(round: u32) -> f64 {
    (f64::from(round) * GOLDEN_ANGLE + STARTING_HUE) % 1.0
}

impl Deal {
    pub fn of_round(round: u32, tiling: Tiling, vision: Vision, chance: &mut Chance) -> Result<Self, Refusal> {
        Refusal::require(round >= 1, "rounds start at 1")?;
        let (width, height) = size_of_round(round);
        let layout = Layout { tiling, ..Layout::plain(width, height, pattern_of_round(round)) };
        let painting = if round == 1 {
            layout.paint_first_round(vision, chance)?
        } else {
            layout.paint(Palette { family: hue_of_round(round), tone: Tone::Full }, &[vision], chance)?
        };
        Ok(painting.deal(layout.pattern, Some(round), chance))
    }
}
