//! A ladder of eight opponents who err as people do.
//!
//! Each looks ahead and plays the best turn that it sees. The lower ones see less: they look at fewer positions, go more
//! by the count of stones than by the shape, and on some turns overlook long slides or carries, their own and the other's.

use super::geometry::ACROSS;
use super::position::Turn;
use crate::Chance;

const LONGEST_SLIDE: u8 = ACROSS - 1;

/// How one rung thinks.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub nodes: u32,
    /// How much it goes by the judge and not by the count of stones, in hundredths.
    insight: i32,
    /// The turns in a hundred on which it has a blind spot.
    lapses: usize,
}

/// Set by `quintet-lab bench flying-duel`, so that each scores about 70% against the one below.
pub(super) const RUNGS: [Style; 8] = [
    Style { nodes: 60, insight: 0, lapses: 60 },
    Style { nodes: 60, insight: 0, lapses: 49 },
    Style { nodes: 60, insight: 3, lapses: 40 },
    Style { nodes: 60, insight: 10, lapses: 32 },
    Style { nodes: 60, insight: 20, lapses: 25 },
    Style { nodes: 60, insight: 35, lapses: 19 },
    Style { nodes: 90, insight: 48, lapses: 16 },
    Style { nodes: 170, insight: 65, lapses: 12 },
];

/// What a player sees on one turn.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// It overlooks a capture by a slide of more points than this.
    longest_slide: u8,
    sees_carries: bool,
    pub insight: i32,
}

impl Sight {
    pub(super) const PERFECT: Self = Self { longest_slide: LONGEST_SLIDE, sees_carries: true, insight: 100 };

    pub(super) fn overlooks(self, Turn { from, to, taken }: Turn) -> bool {
        if taken == 0 {
            return false;
        }
        let columns = (from % ACROSS).abs_diff(to % ACROSS);
        let rows = (from / ACROSS).abs_diff(to / ACROSS);
        columns.max(rows) > self.longest_slide || (!self.sees_carries && taken.count_ones() == 2)
    }
}

impl Style {
    pub(super) fn sight(self, chance: &mut Chance) -> Sight {
        let misses_long_slides = chance.below(100) < self.lapses;
        let misses_carries = chance.below(100) < self.lapses;
        let longest_slide = if misses_long_slides { 1 } else { LONGEST_SLIDE };
        Sight { longest_slide, sees_carries: !misses_carries, insight: self.insight }
    }
}
