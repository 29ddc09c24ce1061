//! The transposition table: what the search has learned about each position.
//!
//! The same position is reached by many orders of turns, and again in every round. Its entry gives the score if that
//! was searched deeply enough, and otherwise the slide to try first. A position has one slot, and a newcomer evicts
//! whatever is there. The key is both sides' pieces in full, so an entry is never taken for another position's.

use super::ordering::Slide;
use super::{WIN, is_forced};
use crate::flying::position::Position;

const FEWEST_SLOTS: usize = 64;
const MOST_SLOTS: usize = 1 << 18;
/// 2^64 over the golden ratio. Multiplying by it mixes all of a key into the high bits.
const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
const HASH_SHIFT: u32 = 40;
/// The depth of an entry that has no bounds yet.
const UNSEARCHED: i8 = i8::MIN;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    /// The bounds on the score that a search to `depth` found.
    at_least: i16,
    at_most: i16,
    depth: i8,
    pub best_slide: Slide,
    /// The judge's score, kept because it is slow to work out.
    judged: Option<i16>,
}

impl Entry {
    /// The score, if what is known makes a search to this depth and in this window needless.
    pub(super) fn settled_score(&self, depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        if i32::from(self.depth) < depth.max(0) {
            return None;
        }
        let at_least = delayed(self.at_least.into(), ply);
        let at_most = delayed(self.at_most.into(), ply);
        if at_least >= beta {
            return Some(at_least);
        }
        if at_most <= alpha || at_least == at_most {
            return Some(at_most);
        }
        None
    }

    /// The judge's score. Only the first call asks the judge.
    pub(super) fn judged_score(&mut self, judge: impl FnOnce() -> i32) -> i32 {
        let score = *self.judged.get_or_insert_with(|| judge() as i16);
        score.into()
    }

    /// Keeps the result of a search in this window.
    ///
    /// A forced result is counted from this position and not from the root, because the position may next be met at
    /// another ply.
    pub(super) fn record(&mut self, score: i32, depth: i32, ply: i32, alpha: i32, beta: i32) {
        let from_here = delayed(score, -ply);
        let at_least = if score > alpha { from_here } else { -WIN };
        let at_most = if score < beta { from_here } else { WIN };
        self.at_least = at_least as i16;
        self.at_most = at_most as i16;
        self.depth = depth.max(0) as i8;
    }
}

/// The score of the same result when it comes some plies later. Only a forced result depends on that.
fn delayed(score: i32, plies: i32) -> i32 {
    if is_forced(score) { score - plies * score.signum() } else { score }
}

pub(super) struct Transpositions {
    /// A power of two of them, so that a mask picks one.
    slots: Vec<Entry>,
}

impl Transpositions {
    /// A table with about one slot for each node, so that a short search has little to clear.
    pub(super) fn for_nodes(nodes: u32) -> Self {
        let count = (nodes as usize).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two();
        Self { slots: vec![Entry::default(); count] }
    }

    /// A copy of the position's entry, or a blank one for it.
    pub(super) fn entry(&self, position: Position) -> Entry {
        let key = u64::from(position.own) << u32::BITS | u64::from(position.other);
        let stored = self.slots[self.slot_of(key)];
        if stored.key == key {
            return stored;
        }
        Entry { key, depth: UNSEARCHED, ..Entry::default() }
    }

    pub(super) fn store(&mut self, entry: Entry) {
        let slot = self.slot_of(entry.key);
        self.slots[slot] = entry;
    }

    fn slot_of(&self, key: u64) -> usize {
        let hash = key.wrapping_mul(HASH_FACTOR) >> HASH_SHIFT;
        hash as usize & (self.slots.len() - 1)
    }
}
