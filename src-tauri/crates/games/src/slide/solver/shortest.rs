//! Shortest solutions by iterative-deepening A*, on boards of up to 16 cells.
//!
//! Each round searches, depth first, all the boards that the pattern tables allow within a number of moves, and the
//! next round allows two more. The tables are too large for a processor's nearer caches, so a search of one board at
//! a time mostly waits for memory. This one goes down with a batch of boards, whose lookups wait together.

use super::keep;
use super::node::{Layout, Move, Node};
use super::patterns::Patterns;
use crate::Budget;
use crate::slide::board::Board;

/// A larger batch searches more of the last round before it meets the goal, and a smaller one waits more.
const BATCH: usize = 1024;
/// For a search that is bounded by work. They take a few seconds.
const MOST_BATCHES: u64 = 100_000;

pub(super) enum Shortest {
    Found(Vec<u8>),
    NoneShorter,
    OutOfTime,
}

/// Looks for a solution of fewer than `known` moves.
pub(super) fn search(board: &Board, patterns: &Patterns, known: usize, budget: &Budget) -> Shortest {
    let layout = Layout::new(board, patterns);
    let mut start = layout.start(board, patterns);
    if start.manhattan == 0 {
        return Shortest::Found(Vec::new());
    }
    let met = Met::new(board);
    let batches_left = if budget.is_by_work() { MOST_BATCHES } else { u64::MAX };
    let mut search =
        Search { patterns, budget, batches_left, layout, met, moves: Vec::new(), spare: Vec::new(), path: Vec::new() };
    // Every solution has the parity of the Manhattan distance, so each round allows one more slack.
    start.slack = start.needed_slack();
    while usize::from(start.manhattan + 2 * start.slack) < known {
        match search.descend(&[start]) {
            Outcome::Exhausted => start.slack += 1,
            Outcome::OutOfTime => return Shortest::OutOfTime,
            Outcome::Goal { .. } => return Shortest::Found(search.path.into_iter().rev().collect()),
        }
    }
    Shortest::NoneShorter
}

/// Boards met lately, each with the slack that it was searched with. A newer one overwrites an older.
struct Met {
    /// The rest of a board's hash, and then a byte that is one more than its slack.
    entries: Vec<u64>,
    /// How many bits of a hash give its place. With eight or more, no bit is lost and no two boards are confused.
    bits: u32,
}

impl Met {
    fn new(board: &Board) -> Self {
        let bits = if board.area() <= 9 { 8 } else { 16 };
        Self { entries: vec![0; 1 << bits], bits }
    }

    /// Notes a node, and says whether its board has not been met with as much slack.
    #[inline]
    fn is_new(&mut self, node: &Node) -> bool {
        let hash = node.tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = hash << 8 | u64::from(node.slack + 1);
        let known = std::mem::replace(&mut self.entries[(hash >> (64 - self.bits)) as usize], entry);
        (known >> 8 != entry >> 8) | (known < entry)
    }
}

enum Outcome {
    /// The goal lies beyond the node at this place in the batch.
    Goal {
        beyond: usize,
    },
    Exhausted,
    OutOfTime,
}

struct Search<'a> {
    patterns: &'a Patterns,
    budget: &'a Budget,
    batches_left: u64,
    layout: Layout,
    met: Met,
    /// Room for the moves of one batch, and for the children at each depth.
    moves: Vec<Move>,
    spare: Vec<Vec<Node>>,
    /// Filled backwards, as the search unwinds from the goal.
    path: Vec<u8>,
}

impl Search<'_> {
    fn descend(&mut self, batch: &[Node]) -> Outcome {
        // Nodes of one depth have the same number of moves left, and with none they can only be the solved board.
        if batch[0].manhattan + 2 * batch[0].slack == 0 {
            return Outcome::Goal { beyond: 0 };
        }
        if batch.len() == BATCH {
            if self.batches_left == 0 || self.budget.is_spent() {
                return Outcome::OutOfTime;
            }
            self.batches_left -= 1;
        }
        let mut room = self.spare.pop().unwrap_or_default();
        let children = self.expand(batch, &mut room);
        // In the last round, trying the most promising boards first meets the goal sooner.
        if children.len() > BATCH {
            children.select_nth_unstable_by_key(BATCH, Node::estimate);
        }
        for next in children.chunks(BATCH) {
            match self.descend(next) {
                Outcome::Exhausted => {}
                Outcome::OutOfTime => return Outcome::OutOfTime,
                Outcome::Goal { beyond } => {
                    self.path.push(next[beyond].gap);
                    return Outcome::Goal { beyond: next[beyond].parent.into() };
                }
            }
        }
        self.spare.push(room);
        Outcome::Exhausted
    }

    /// The new boards that the tables allow, one move on from a batch.
    ///
    /// Each step is a loop of its own with no branch that depends on the data, so that the processor can run ahead.
    fn expand<'r>(&mut self, batch: &[Node], room: &'r mut Vec<Node>) -> &'r mut [Node] {
        let most = 4 * batch.len();
        self.moves.resize(most.max(self.moves.len()), Move::default());
        room.resize(most.max(room.len()), Node::default());
        let mut count = 0;
        for (node, parent) in batch.iter().zip(0..) {
            for &from in self.layout.onward(node) {
                self.moves[count] = self.layout.push(node, parent, from);
                count += 1;
            }
        }
        let moves = &mut self.moves[..count];
        for step in moves.iter_mut() {
            step.excess = step.entries.map(|entry| self.patterns.excess(entry));
        }
        let moves = keep(moves, Move::is_allowed);
        for (child, step) in room.iter_mut().zip(moves.iter()) {
            *child = self.layout.after(&batch[usize::from(step.parent)], step);
        }
        keep(&mut room[..moves.len()], |child| self.met.is_new(child))
    }
}
