//! Alpha-beta search with iterative deepening, limited by a count of nodes. It knows the draw rules.

use super::history::{History, QUIET_LIMIT};
use super::judge::judge;
use super::position::{Position, Turn};
use crate::Budget;

/// Scores are the judge's thousandths. A forced win scores this, less its plies.
const WIN: i32 = 30_000;
pub(super) const FORCED: i32 = WIN - 1000;
const DEEPEST: i32 = 40;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// What is known of the score at `depth`.
    at_least: i16,
    at_most: i16,
    depth: i8,
    best: (u8, u8),
    judged: Option<i16>,
}

pub(super) struct Search<'a> {
    entries: Vec<Entry>,
    /// How often each slide has refuted something.
    successes: [[u32; 32]; 32],
    /// The game so far and then the line being searched, with the turns since a capture at each.
    line: Vec<(Position, usize)>,
    /// The turns of every node on the line, with their priority.
    stack: Vec<(u32, Turn)>,
    root: usize,
    nodes_left: i64,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub(super) fn new(history: &History, nodes: u32, budget: &'a Budget) -> Self {
        let line: Vec<_> = history.positions.iter().map(|&position| (position, history.quiet_turns())).collect();
        let entries = vec![Entry::default(); (nodes as usize).clamp(64, 1 << 18).next_power_of_two()];
        Self {
            entries,
            successes: [[0; 32]; 32],
            root: line.len(),
            line,
            stack: Vec::new(),
            nodes_left: nodes.into(),
            budget,
        }
    }

    fn position(&self) -> Position {
        self.line[self.line.len() - 1].0
    }

    /// The turns that score within `margin` of the best, best first. The first round of the search always finishes.
    pub(super) fn best_turns(&mut self, mut turns: Vec<Turn>, margin: i32) -> Vec<(i32, Turn)> {
        let mut best = Vec::new();
        for depth in 1..DEEPEST {
            let mut scored: Vec<(i32, Turn)> = Vec::new();
            let mut top = -WIN;
            for &turn in &turns {
                let floor = if top > FORCED { top - 1 } else { top - margin - 1 };
                let promising = scored.is_empty() || self.score(turn, depth - 1, floor, floor + 1) > floor;
                let score = if promising { self.score(turn, depth - 1, floor, WIN) } else { floor };
                if self.nodes_left < 0 && depth > 1 {
                    break;
                }
                top = top.max(score);
                scored.extend((score > floor).then_some((score, turn)));
            }
            scored.retain(|&(score, _)| score >= top - if top.abs() > FORCED { 0 } else { margin });
            scored.sort_by_key(|&(score, _)| -score);
            // The last round's best is searched first, so even part of a round is better informed than it was.
            let worsened = best.first().is_some_and(|&(before, _)| top < before - 4 * margin);
            if self.nodes_left >= 0 || best.is_empty() || scored.len() > 1 || (!scored.is_empty() && !worsened) {
                turns.sort_by_key(|turn| scored.iter().position(|(_, good)| good == turn).unwrap_or(usize::MAX));
                best = scored;
            }
            if self.nodes_left < 0 || top.abs() > FORCED {
                break;
            }
        }
        best
    }

    /// The share of the replies to `turn`, in hundredths, that a short search shows to lose.
    pub(super) fn traps(&mut self, turn: Turn, losing: i32) -> usize {
        self.nodes_left = 20_000;
        self.enter(turn);
        let replies = self.position().turns();
        let lost = replies
            .iter()
            .filter(|&&reply| self.score(reply, 2, losing, losing + 1) <= losing && self.nodes_left >= 0)
            .count();
        self.line.pop();
        100 * lost / replies.len().max(1)
    }

    fn enter(&mut self, turn: Turn) {
        let (position, quiet) = self.line[self.line.len() - 1];
        self.line.push((position.after(turn), if turn.taken == 0 { quiet + 1 } else { 0 }));
    }

    /// For the side that plays the turn.
    fn score(&mut self, turn: Turn, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.enter(turn);
        let score = -self.negamax(depth, -beta, -alpha);
        self.line.pop();
        score
    }

    /// Below depth 0 only captures are searched. Once the nodes have run out, the result means nothing.
    fn negamax(&mut self, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (position, quiet) = self.line[self.line.len() - 1];
        let ply = (self.line.len() - self.root) as i32;
        self.nodes_left -= 1;
        if self.nodes_left % 1024 == 0 && self.budget.is_spent() {
            self.nodes_left = -1;
        }
        if position.is_lost() {
            return ply - WIN;
        }
        // What can be repeated once can be repeated twice.
        if quiet >= QUIET_LIMIT || self.line.iter().rev().skip(2).step_by(2).any(|earlier| earlier.0 == position) {
            return 0;
        }
        let key = u64::from(position.own) << 32 | u64::from(position.other);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.entries.len() - 1);
        let mut entry = Some(self.entries[slot]).filter(|entry| entry.key == key).unwrap_or(Entry {
            key,
            depth: i8::MIN,
            ..Entry::default()
        });
        // Forced results are stored by their distance from this position, not from the root.
        let shift = |score: i32, by: i32| if score.abs() > FORCED { score + by * score.signum() } else { score };
        if i32::from(entry.depth) >= depth.max(0) {
            let (at_least, at_most) = (shift(entry.at_least.into(), -ply), shift(entry.at_most.into(), -ply));
            if at_least >= beta || at_most <= alpha || at_least == at_most {
                return if at_least >= beta { at_least } else { at_most };
            }
        }
        let (floor, mut best) = (alpha, -WIN);
        if depth <= 0 || self.nodes_left < 0 {
            best = (*entry.judged.get_or_insert_with(|| judge(position) as i16)).into();
            self.entries[slot] = entry;
            if best >= beta || depth < -6 || (self.nodes_left < 0 && depth > 0) {
                return best;
            }
            alpha = alpha.max(best);
        }

        let first = self.stack.len();
        let mut offer = |turn: Turn| {
            let known_best = u32::from((turn.from, turn.to) == entry.best) << 30;
            let successes = self.successes[usize::from(turn.from) % 32][usize::from(turn.to) % 32];
            self.stack.push((known_best | turn.taken.count_ones() << 28 | successes, turn));
        };
        if depth > 0 {
            position.for_each_turn(offer)
        } else {
            position.for_each_capture(&mut offer)
        }
        for (tried, at) in (first..self.stack.len()).enumerate() {
            let next = (at..self.stack.len()).max_by_key(|&other| self.stack[other].0).unwrap_or(at);
            self.stack.swap(at, next);
            let turn = self.stack[at].1;
            // Late quiet turns are rarely best, so they first get a shallower look.
            let reduction =
                if depth >= 3 && tried >= 4 && turn.taken == 0 { 1 + i32::from(tried >= 12 && depth >= 5) } else { 0 };
            let mut score =
                if tried == 0 { alpha + 1 } else { self.score(turn, depth - 1 - reduction, alpha, alpha + 1) };
            if score > alpha && (tried == 0 || reduction > 0 || score < beta) {
                score = self.score(turn, depth - 1, alpha, beta);
            }
            if score > best {
                (best, entry.best) = (score, (turn.from, turn.to));
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                self.successes[usize::from(turn.from) % 32][usize::from(turn.to) % 32] += (depth.max(0) * depth) as u32;
                break;
            }
        }
        self.stack.truncate(first);
        if self.nodes_left >= 0 {
            let stored = shift(best, ply) as i16;
            (entry.at_least, entry.at_most) =
                (if best > floor { stored } else { -WIN as i16 }, if best < beta { stored } else { WIN as i16 });
            self.entries[slot] = Entry { depth: depth.max(0) as i8, ..entry };
        }
        best
    }
}
