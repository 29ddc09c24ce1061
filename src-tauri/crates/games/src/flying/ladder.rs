//! A ladder of eight opponents who err as people do.
//!
//! Each looks ahead and plays the best turn that it sees. The lower ones see less: they look at fewer positions, go more
//! by the count of stones than by the shape, and on some turns overlook long slides or carries, their own and the other's.

use super::position::Turn;
use crate::Chance;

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
    pub(super) const PERFECT: Self = Self { longest_slide: 4, sees_carries: true, insight: 100 };

    pub(super) fn overlooks(self, Turn { from, to, taken }: Turn) -> bool {
        let is_long = || (from % 5).abs_diff(to % 5).max((from / 5).abs_diff(to / 5)) > self.longest_slide;
        taken != 0 && (is_long() || (!self.sees_carries && taken.count_ones() == 2))
    }
}

impl Style {
    pub(super) fn sight(self, chance: &mut Chance) -> Sight {
        let mut lapses = || chance.below(100) < self.lapses;
        Sight { longest_slide: if lapses() { 1 } else { 4 }, sees_carries: !lapses(), insight: self.insight }
    }
}
