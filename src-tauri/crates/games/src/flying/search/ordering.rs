//! The order in which a node's turns are tried.
//!
//! First comes the slide that was best when the position was last searched, then captures by size, then the slides
//! that have settled most other nodes, since a slide that is good in one position tends to be good in its neighbours.
//! Most nodes are settled after a turn or two, so each turn is picked when it is needed and the rest stay unsorted.

use std::ops::Range;

use crate::flying::ladder::Sight;
use crate::flying::position::{Position, Turn};

/// The parts of a priority, each in bits above those of the next. The lowest bits hold the slide's successes.
const KNOWN_BEST_SHIFT: u32 = 30;
const CAPTURED_SHIFT: u32 = 28;
/// The 25 points, rounded up to a power of two so that an index needs no bounds check.
const POINT_SLOTS: usize = 32;

/// A turn without its choice of capture. The default goes nowhere, so it matches no turn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slide {
    from: u8,
    to: u8,
}

impl From<Turn> for Slide {
    fn from(turn: Turn) -> Self {
        Self { from: turn.from, to: turn.to }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    priority: u32,
    turn: Turn,
}

#[derive(Default)]
pub(super) struct TurnOrder {
    /// How much each slide has settled, by the points that it leaves and reaches.
    successes: [[u32; POINT_SLOTS]; POINT_SLOTS],
    /// The turns of every node on the line. They share one stack, so that a node allocates nothing.
    stack: Vec<Candidate>,
}

impl TurnOrder {
    /// Stacks all the turns of a position, and returns their places.
    pub(super) fn push_turns(&mut self, position: Position, known_best: Slide, sight: Sight) -> Range<usize> {
        let first = self.stack.len();
        position.for_each_turn(|turn| self.push(turn, known_best, sight));
        first..self.stack.len()
    }

    /// Stacks the turns of a position that capture, and returns their places.
    pub(super) fn push_captures(&mut self, position: Position, known_best: Slide, sight: Sight) -> Range<usize> {
        let first = self.stack.len();
        position.for_each_capture(&mut |turn| self.push(turn, known_best, sight));
        first..self.stack.len()
    }

    /// Brings the most promising of the turns from `place` onward to that place, and returns it.
    pub(super) fn pick(&mut self, place: usize) -> Turn {
        let untried = place..self.stack.len();
        let best = untried.max_by_key(|&other| self.stack[other].priority).unwrap_or(place);
        self.stack.swap(place, best);
        self.stack[place].turn
    }

    /// Drops the turns of the node that is being left.
    pub(super) fn pop(&mut self, places: Range<usize>) {
        self.stack.truncate(places.start);
    }

    /// Credits a turn with settling a node. A deep node counts for more, because more work was saved.
    pub(super) fn reward(&mut self, turn: Turn, depth: i32) {
        let depth = depth.max(0) as u32;
        *self.successes_of(turn) += depth * depth;
    }

    fn push(&mut self, turn: Turn, known_best: Slide, sight: Sight) {
        if sight.overlooks(turn) {
            return;
        }
        let is_known_best = u32::from(Slide::from(turn) == known_best);
        let captured = turn.taken.count_ones();
        let successes = *self.successes_of(turn);
        let priority = is_known_best << KNOWN_BEST_SHIFT | captured << CAPTURED_SHIFT | successes;
        self.stack.push(Candidate { priority, turn });
    }

    fn successes_of(&mut self, turn: Turn) -> &mut u32 {
        let from = usize::from(turn.from) % POINT_SLOTS;
        let to = usize::from(turn.to) % POINT_SLOTS;
        &mut self.successes[from][to]
    }
}
