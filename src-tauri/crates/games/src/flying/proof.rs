//! Exact search for forced wins, for the challenges and the coach.
//!
//! Two questions call each other. The side to move wins within so many turns if some turn leaves the other side doomed
//! within one fewer. It is doomed if it has lost already, or if every turn lets the other side win. Nothing is
//! estimated, so a yes is a proof. One turn is enough to settle either question, so the likeliest are tried first, and
//! answers are remembered because many lines meet in one position.

use rustc_hash::FxHashMap;

use super::history::{History, QUIET_LIMIT};
use super::position::{Position, Turn};
use crate::Budget;

/// For each piece that a reply converts, it counts as so many more replies to refute.
const REPLIES_PER_CONVERSION: u32 = 8;

pub(super) struct Prover {
    /// Whether the side to move wins, by the position and the turns allowed.
    known: FxHashMap<(Position, u8), bool>,
    /// Positions that would end the game as a draw by repetition.
    drawing: Vec<Position>,
    /// The longest win to look for. A longer one might be cut short by the rule of fifty turns.
    most_turns: u8,
    budget: Budget,
    pub nodes: u64,
    most_nodes: u64,
}

/// The turns of a position, with captures first: they decide most lines soonest, for either side.
fn forcing_first(position: Position) -> Vec<Turn> {
    let mut turns = position.turns();
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.taken.count_ones()));
    turns
}

/// A guess at the work of refuting every turn of a position.
fn refuting_cost(position: Position) -> u32 {
    let mut cost = 0;
    position.for_each_turn(|reply| cost += 1 + REPLIES_PER_CONVERSION * reply.taken.count_ones());
    cost
}

impl Prover {
    /// A prover that knows no draw rules. Once the budget is spent it finds no more wins, but never a false one.
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            known: FxHashMap::default(),
            drawing: Vec::new(),
            most_turns: u8::MAX,
            budget,
            nodes: 0,
            most_nodes: u64::MAX,
        }
    }

    /// A prover that knows the draw rules of a game, and gives up after so many nodes.
    pub(super) fn in_game(history: &History, most_nodes: u64, budget: &Budget) -> Self {
        let mut drawing = Vec::new();
        for (at, position) in history.positions.iter().enumerate() {
            let is_second_visit = history.positions[..at].contains(position);
            if is_second_visit {
                drawing.push(*position);
            }
        }
        let plies_before_draw = QUIET_LIMIT.saturating_sub(history.quiet_turns() + 1);
        let most_turns = (plies_before_draw / 2) as u8;
        Self { drawing, most_turns, most_nodes, ..Self::new(budget.clone()) }
    }

    /// The first moves that force a win within `turns` turns of the side to move.
    pub(super) fn winning_turns(&mut self, position: Position, turns: u8) -> impl Iterator<Item = Turn> {
        forcing_first(position)
            .into_iter()
            .filter(move |&turn| turns > 0 && self.is_doomed(position.after(turn), turns - 1))
    }

    /// The fewest turns, up to `most`, in which the side to move is beaten whatever it does.
    pub(super) fn turns_to_doom(&mut self, position: Position, most: u8) -> Option<u8> {
        (0..=most.min(self.most_turns)).find(|&turns| self.is_doomed(position, turns))
    }

    /// The quickest win within `most` turns against the longest defence, with the turns of both sides.
    pub(super) fn winning_line(&mut self, start: Position, most: u8) -> Option<Vec<Turn>> {
        let longest = most.min(self.most_turns.max(1));
        let mut turns_left = (1..=longest).find(|&turns| self.winning_turn(start, turns).is_some())?;
        // The proof is known by now, and reading it must not be cut short.
        self.most_nodes = self.nodes.saturating_add(self.most_nodes);
        let mut position = start;
        let mut line = Vec::new();
        while let Some(attack) = (1..=turns_left).find_map(|within| self.winning_turn(position, within)) {
            line.push(attack);
            position = position.after(attack);
            turns_left -= 1;
            let Some(&defence) = self.best_defences(position, turns_left).first() else { break };
            line.push(defence);
            position = position.after(defence);
        }
        if line.is_empty() { None } else { Some(line) }
    }

    /// A turn that wins within `turns`. Those that leave fewest replies are tried first, as the quickest to prove.
    fn winning_turn(&mut self, position: Position, turns: u8) -> Option<Turn> {
        let mut attacks = position.turns();
        if turns > 1 {
            attacks.sort_by_cached_key(|&turn| refuting_cost(position.after(turn)));
        }
        attacks.into_iter().find(|&turn| self.is_doomed(position.after(turn), turns - 1))
    }

    fn has_given_up(&self) -> bool {
        self.nodes > self.most_nodes || self.budget.is_spent()
    }

    fn wins(&mut self, position: Position, turns: u8) -> bool {
        if let Some(&wins) = self.known.get(&(position, turns)) {
            return wins;
        }
        if self.drawing.contains(&position) {
            return false;
        }
        // A win in one is quick to find, so it is looked for whatever has been spent.
        if turns > 1 && self.has_given_up() {
            return false;
        }
        let wins = self.winning_turn(position, turns).is_some();
        self.known.insert((position, turns), wins);
        wins
    }

    /// Whatever the side to move does, the other wins within `turns` turns.
    fn is_doomed(&mut self, position: Position, turns: u8) -> bool {
        self.nodes += 1;
        if position.is_lost() {
            return true;
        }
        let may_be_doomed = turns > 0 && !self.drawing.contains(&position);
        may_be_doomed && forcing_first(position).into_iter().all(|turn| self.wins(position.after(turn), turns))
    }

    /// The defences that hold out longest against an opponent who has `turns` turns left.
    pub(super) fn best_defences(&mut self, position: Position, turns: u8) -> Vec<Turn> {
        let mut best = position.turns();
        for within in 1..=turns {
            let holding: Vec<Turn> =
                best.iter().copied().filter(|&turn| !self.wins(position.after(turn), within)).collect();
            if holding.is_empty() {
                break;
            }
            best = holding;
        }
        best
    }
}
