//! The slow work on a position: the computer's answer, and the player's hint.

use super::exercise::Goal;
use super::geometry::points_of;
use super::proof::Prover;
use super::view::Played;
use super::{Flying, Level, Move, Path, Turn};
use crate::Refusal;
use crate::play::{Game, Job};

const PROVING_MILLIS: u64 = 3000;

impl Flying {
    /// In a challenge, the defence that holds out longest.
    pub(super) fn computers_answer(&self) -> Option<Job<Move>> {
        let level = self.deal.computer.filter(|_| self.is_computers_turn())?.level;
        let (history, turns_left) = (self.history.clone(), self.turns_left());
        Some(Box::new(move |dealer| {
            let turn = match turns_left {
                Some(turns) => Prover::new(dealer.budget.within(PROVING_MILLIS))
                    .best_defences(history.position(), turns)
                    .first()
                    .copied(),
                None => level.choose(&history, &mut dealer.chance, &dealer.budget),
            };
            let Turn { from, to, taken } = turn.ok_or(Refusal::GameOver)?;
            Ok(Move::Turn { from, to, taken: points_of(taken).collect() })
        }))
    }

    pub(super) fn best_turn(&self) -> Result<Job<Option<Played>>, Refusal> {
        if self.ending().is_some() || self.is_computers_turn() {
            return Err(Refusal::IllegalMove);
        }
        let (history, goal, turns_left, waiting) =
            (self.history.clone(), self.deal.goal, self.turns_left(), self.waiting);
        Ok(Box::new(move |dealer| {
            let position = history.position();
            let still_open = |turn: &Turn| waiting.is_none_or(|path| path == Path { from: turn.from, to: turn.to });
            let mut turns = position.turns().into_iter().filter(still_open);
            let turn = match (goal, turns_left) {
                (Some(Goal::Lesson(lesson)), _) => turns.find(|&turn| lesson.is_passed_by(position, turn)),
                (_, Some(left)) => {
                    let budget = dealer.budget.within(PROVING_MILLIS);
                    let found = Prover::new(budget.clone()).winning_turns(position, left).find(still_open);
                    // Running out of time must not pass for proof that there is no win.
                    if found.is_none() && budget.is_spent() { return Err(Refusal::Cancelled) } else { found }
                }
                _ => Level::Master.choose_among(turns.collect(), &history, &mut dealer.chance, &dealer.budget),
            };
            Ok(turn.map(|turn| Played::new(position, turn)))
        }))
    }
}
