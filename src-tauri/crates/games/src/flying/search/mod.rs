//! The computer's look ahead: alpha-beta search with iterative deepening, limited by a count of nodes.
//!
//! A position is worth as much to the side to move as its best turn, and what one side gains the other loses. Each
//! node is searched within a window: `alpha` is a score that its side is already sure of, and `beta` is one that the
//! other side can already prevent. A turn that reaches `beta` settles the node, because play would never come there.
//! That saves most when the best turn is tried first, so the search runs in rounds, each a ply deeper than the last,
//! and what the cheap rounds learn orders the turns of the costly ones.
//!
//! A score at or below `alpha` is only an upper bound, and one at or above `beta` only a lower bound.

mod ordering;
mod transpositions;

use super::history::{History, QUIET_LIMIT};
use super::judge::judge;
use super::ladder::Sight;
use super::position::{Position, Turn};
use crate::Budget;
use ordering::TurnOrder;
use transpositions::Transpositions;

/// The score of a forced win, less its plies. Other scores are the judge's thousandths.
pub(super) const WIN: i32 = 30_000;
/// The score beyond which a result is forced.
const FORCED: i32 = WIN - 1000;
const DRAW: i32 = 0;
/// What a stone more than five is worth, to a player who counts them.
const STONE: i32 = 250;

/// The depth that no round reaches.
const DEPTH_LIMIT: i32 = 40;
/// The plies for which captures are followed once the depth is used up.
const CAPTURE_PLIES: i32 = 7;
/// The nodes between two looks at the clock, which is slow to read.
const NODES_PER_CLOCK_CHECK: i64 = 1024;
/// The fall in score, counted in margins, that shows the last round's best turn to be a mistake.
const MISTAKE_MARGINS: i32 = 4;
/// The limits of the short search for traps.
const TRAP_NODES: i64 = 20_000;
const TRAP_DEPTH: i32 = 2;

fn is_forced(score: i32) -> bool {
    score.abs() > FORCED
}

/// The plies within which a score is proved to win or to lose.
pub(super) fn forced_plies(score: i32) -> Option<i32> {
    is_forced(score).then(|| WIN - score.abs())
}

/// A position of the game, or of the line being searched.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The turns since a capture. Before the root, nothing reads it.
    quiet_turns: usize,
}

/// What a search to one depth found at the root.
struct Round {
    top_score: i32,
    /// The turns that score near the top, best first.
    good_turns: Vec<(i32, Turn)>,
}

impl Round {
    /// Whether this round, though cut short, is better informed than the one before.
    ///
    /// It began with the best turn of that round, so it usually is. The exception is when that turn has proved a
    /// mistake and there is no other to set beside it.
    fn supersedes(&self, before: &[(i32, Turn)], margin: i32) -> bool {
        let Some(&(score_before, _)) = before.first() else {
            return true;
        };
        match self.good_turns.len() {
            0 => false,
            1 => self.top_score >= score_before - MISTAKE_MARGINS * margin,
            _ => true,
        }
    }

    /// The place of a turn among the good ones. All others come last.
    fn rank(&self, turn: Turn) -> usize {
        self.good_turns.iter().position(|&(_, good)| good == turn).unwrap_or(usize::MAX)
    }
}

pub(super) struct Search<'a> {
    transpositions: Transpositions,
    order: TurnOrder,
    sight: Sight,
    /// The game so far, and then the line being searched. The draw rules need both.
    line: Vec<Node>,
    /// The length of `line` at the root.
    root_length: usize,
    nodes_left: i64,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub(super) fn new(history: &History, nodes: u32, budget: &'a Budget) -> Self {
        let quiet_turns = history.quiet_turns();
        let line: Vec<Node> = history.positions.iter().map(|&position| Node { position, quiet_turns }).collect();
        Self {
            transpositions: Transpositions::for_nodes(nodes),
            order: TurnOrder::default(),
            sight: Sight::PERFECT,
            root_length: line.len(),
            line,
            nodes_left: nodes.into(),
            budget,
        }
    }

    /// This search, as made by a player who does not see everything.
    pub(super) fn with(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }

    /// The turns that score within `margin` of the best, best first. The first round of the search always finishes.
    pub(super) fn best_turns(&mut self, mut turns: Vec<Turn>, margin: i32) -> Vec<(i32, Turn)> {
        let mut best = Vec::new();
        for depth in 1..DEPTH_LIMIT {
            let round = self.search_round(&turns, depth, margin);
            let is_decided = is_forced(round.top_score);
            if !self.is_out_of_nodes() || round.supersedes(&best, margin) {
                turns.sort_by_key(|&turn| round.rank(turn));
                best = round.good_turns;
            }
            if is_decided || self.is_out_of_nodes() {
                break;
            }
        }
        best
    }

    /// The share of the replies to `turn`, in hundredths, that a short search shows to lose.
    pub(super) fn traps(&mut self, turn: Turn, losing: i32) -> usize {
        self.nodes_left = TRAP_NODES;
        self.enter(turn);
        let replies = self.node().position.turns();
        let mut losing_replies = 0;
        for &reply in &replies {
            let score = self.score_turn(reply, TRAP_DEPTH, losing, losing + 1);
            if score <= losing && !self.is_out_of_nodes() {
                losing_replies += 1;
            }
        }
        self.leave();
        100 * losing_replies / replies.len().max(1)
    }

    /// Searches each turn of the root to one depth, until the nodes run out.
    fn search_round(&mut self, turns: &[Turn], depth: i32, margin: i32) -> Round {
        let mut top_score = -WIN;
        let mut good_turns = Vec::new();
        for &turn in turns {
            // The floor is the highest score of no interest. A forced win has no margin: only the quickest will do.
            let floor = if top_score > FORCED { top_score - 1 } else { top_score - margin - 1 };
            let is_promising = good_turns.is_empty() || self.score_turn(turn, depth - 1, floor, floor + 1) > floor;
            let score = if is_promising { self.score_turn(turn, depth - 1, floor, WIN) } else { floor };
            if self.is_out_of_nodes() && depth > 1 {
                break;
            }
            top_score = top_score.max(score);
            if score > floor {
                good_turns.push((score, turn));
            }
        }

        let least_good = if is_forced(top_score) { top_score } else { top_score - margin };
        good_turns.retain(|&(score, _)| score >= least_good);
        good_turns.sort_by_key(|&(score, _)| -score);
        Round { top_score, good_turns }
    }

    /// The score of a turn for the side that plays it, looking `depth` plies beyond it.
    fn score_turn(&mut self, turn: Turn, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.enter(turn);
        let score = -self.score_node(depth, -beta, -alpha);
        self.leave();
        score
    }

    /// The score of the line's last position for the side to move. Once the nodes have run out, it means nothing.
    ///
    /// The judge cannot be trusted in the middle of an exchange, so captures are still searched from depth 0 down.
    /// Nobody has to capture, so there the judge's score stands unless a capture beats it.
    fn score_node(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.spend_node();
        let position = self.node().position;
        let ply = (self.line.len() - self.root_length) as i32;
        if position.is_lost() {
            return ply - WIN;
        }
        if self.is_drawn() {
            return DRAW;
        }

        let mut entry = self.transpositions.entry(position);
        if let Some(score) = entry.settled_score(depth, ply, alpha, beta) {
            return score;
        }

        let mut best_score = -WIN;
        let mut sure_of = alpha;
        if depth <= 0 || self.is_out_of_nodes() {
            best_score = entry.judged_score(|| self.weigh(position));
            self.transpositions.store(entry);
            let is_cut_short = depth > 0;
            if best_score >= beta || depth <= -CAPTURE_PLIES || is_cut_short {
                return best_score;
            }
            sure_of = sure_of.max(best_score);
        }

        let places = if depth > 0 {
            self.order.push_turns(position, entry.best_slide, self.sight)
        } else {
            self.order.push_captures(position, entry.best_slide, self.sight)
        };
        for (tried, place) in places.clone().enumerate() {
            let turn = self.order.pick(place);
            let score = self.try_turn(turn, tried, depth, sure_of, beta);
            if score > best_score {
                best_score = score;
                entry.best_slide = turn.into();
            }
            sure_of = sure_of.max(score);
            if sure_of >= beta {
                self.order.reward(turn, depth);
                break;
            }
        }
        self.order.pop(places);

        if !self.is_out_of_nodes() {
            entry.record(best_score, depth, ply, alpha, beta);
            self.transpositions.store(entry);
        }
        best_score
    }

    /// The score of a node's turn when `tried` others have gone before it, by principal variation search.
    ///
    /// The first turn is likely the best. Of the others it is cheaper to ask only whether they beat `alpha`, with a
    /// window of no width, and to search again in full the few that do.
    fn try_turn(&mut self, turn: Turn, tried: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        if tried > 0 {
            let reduction = reduction(turn, tried, depth);
            let bound = self.score_turn(turn, depth - 1 - reduction, alpha, alpha + 1);
            let settles_node = bound >= beta && reduction == 0;
            if bound <= alpha || settles_node {
                return bound;
            }
        }
        self.score_turn(turn, depth - 1, alpha, beta)
    }

    fn weigh(&self, position: Position) -> i32 {
        let insight = self.sight.insight;
        let by_count = STONE * (position.pieces() as i32 - 5);
        let by_judge = if insight > 0 { judge(position) } else { 0 };
        (insight * by_judge + (100 - insight) * by_count) / 100
    }

    /// Whether the line ends in a draw. One repetition is enough, since what can be repeated once can be again.
    fn is_drawn(&self) -> bool {
        let Node { position, quiet_turns } = self.node();
        if quiet_turns >= QUIET_LIMIT {
            return true;
        }
        let mut same_side_to_move = self.line.iter().rev().skip(2).step_by(2);
        same_side_to_move.any(|earlier| earlier.position == position)
    }

    fn node(&self) -> Node {
        self.line[self.line.len() - 1]
    }

    fn enter(&mut self, turn: Turn) {
        let before = self.node();
        let quiet_turns = if turn.taken == 0 { before.quiet_turns + 1 } else { 0 };
        self.line.push(Node { position: before.position.after(turn), quiet_turns });
    }

    fn leave(&mut self) {
        self.line.pop();
    }

    /// Counts a node, and gives up the rest if time has run out.
    fn spend_node(&mut self) {
        self.nodes_left -= 1;
        if self.nodes_left % NODES_PER_CLOCK_CHECK == 0 && self.budget.is_spent() {
            self.nodes_left = -1;
        }
    }

    fn is_out_of_nodes(&self) -> bool {
        self.nodes_left < 0
    }
}

/// The plies left out of the first look at a turn. A quiet turn that comes late in the order is rarely the best.
fn reduction(turn: Turn, tried: usize, depth: i32) -> i32 {
    if turn.taken != 0 {
        return 0;
    }
    match (tried, depth) {
        (12.., 5..) => 2,
        (4.., 3..) => 1,
        _ => 0,
    }
}
