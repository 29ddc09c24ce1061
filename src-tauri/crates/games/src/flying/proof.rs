//! Exact search for forced wins, for the challenges and the coach.

use rustc_hash::FxHashMap;

use super::history::{History, QUIET_LIMIT};
use super::position::{Position, Turn};
use crate::Budget;

pub(super) struct Prover {
    known: FxHashMap<(Position, u8), bool>,
    /// Positions that would end the game as a draw by repetition.
    drawing: Vec<Position>,
    /// A longer win might be cut short by the rule of fifty turns.
    most_turns: u8,
    budget: Budget,
    pub nodes: u64,
    most_nodes: u64,
}

/// Captures first: they decide most lines soonest, for either side.
fn forcing_first(position: Position) -> Vec<Turn> {
    let mut turns = position.turns();
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.taken.count_ones()));
    turns
}

impl Prover {
    /// Once the budget is spent it finds no more wins, but never a false one.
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
        let seen = &history.positions;
        let drawing = seen
            .iter()
            .enumerate()
            .filter(|&(at, position)| seen[..at].contains(position))
            .map(|(_, &position)| position);
        let most_turns = (QUIET_LIMIT.saturating_sub(history.quiet_turns() + 1) / 2) as u8;
        Self { drawing: drawing.collect(), most_turns, most_nodes, ..Self::new(budget.clone()) }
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
        let mut turns =
            (1..=most.min(self.most_turns.max(1))).find(|&turns| self.winning_turn(start, turns).is_some())?;
        // The proof is known by now, and reading it must not be cut short.
        self.most_nodes = self.nodes.saturating_add(self.most_nodes);
        let (mut position, mut line) = (start, Vec::new());
        while let Some(attack) = (1..=turns).find_map(|within| self.winning_turn(position, within)) {
            line.push(attack);
            position = position.after(attack);
            turns -= 1;
            let Some(&defence) = self.best_defences(position, turns).first() else { break };
            line.push(defence);
            position = position.after(defence);
        }
        Some(line).filter(|line| !line.is_empty())
    }

    /// Tries first the turns that leave the other side fewest replies, which are the quickest to prove.
    fn winning_turn(&mut self, position: Position, turns: u8) -> Option<Turn> {
        let mut attacks = position.turns();
        if turns > 1 {
            attacks.sort_by_cached_key(|&turn| {
                let mut cost = 0;
                position.after(turn).for_each_turn(|reply| cost += 1 + 8 * reply.taken.count_ones());
                cost
            });
        }
        attacks.into_iter().find(|&turn| self.is_doomed(position.after(turn), turns - 1))
    }

    fn wins(&mut self, position: Position, turns: u8) -> bool {
        if let Some(&wins) = self.known.get(&(position, turns)) {
            return wins;
        }
        if self.drawing.contains(&position) || (turns > 1 && (self.nodes > self.most_nodes || self.budget.is_spent())) {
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
