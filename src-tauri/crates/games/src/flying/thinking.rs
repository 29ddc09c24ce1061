//! The slow work on a position: the computer's answer, and all that the player can ask.

use serde::Serialize;
use ts_rs::TS;

use super::coach::{self, Motive, Verdict, judge_turn};
use super::exercise::Goal;
use super::geometry::points_of;
use super::history::History;
use super::proof::Prover;
use super::view::Played;
use super::{Deal, Flying, Level, Move, Path, Position, Side, Turn, notation};
use crate::play::{Game, Job, Purpose, Questions, at_once};
use crate::{Budget, Dealer, Outcome, Refusal};

const PROVING_MILLIS: u64 = 3000;

#[derive(Serialize, TS)]
#[ts(rename = "FlyingHint")]
struct Hint {
    #[serde(flatten)]
    turn: Played,
    motive: Motive,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingReview")]
pub(crate) struct Review {
    /// How many turns the game has.
    of: usize,
    /// How many moves were on the board before this turn.
    played: usize,
    turn: Played,
    /// The position before it.
    from: String,
    is_computers: bool,
    /// After it, from -1000 when Black has won to 1000 when White has.
    score: i32,
    verdict: Verdict,
    better: Option<Played>,
    line: Vec<Played>,
}

fn played_out(start: Position, line: &[Turn]) -> Vec<Played> {
    let mut position = start;
    let mut played = Vec::new();
    for &turn in line {
        played.push(Played::new(position, turn));
        position = position.after(turn);
    }
    played
}

/// Judges the turn at `index` of a game. The moves must end the game.
fn review(deal: Deal, moves: &[Move], index: usize, budget: &Budget) -> Result<Review, Refusal> {
    let mut game = Flying::start(deal)?;
    let mut moves_before = Vec::new();
    for (played, step) in moves.iter().enumerate() {
        if game.waiting.is_none() {
            moves_before.push(played);
        }
        game.play(step)?;
    }
    if game.ending().is_none() {
        return Err(Refusal::NoSuchStep);
    }
    let turn = *game.history.turns.get(index).ok_or(Refusal::NoSuchStep)?;
    let of = game.history.turns.len();
    game.history.truncate(index);
    let before = game.history.position();
    let judgement = judge_turn(&game.history, turn, budget);
    let line_start = if judgement.verdict == Verdict::MissedWin { before } else { before.after(turn) };
    Ok(Review {
        of,
        played: moves_before[index],
        turn: Played::new(before, turn),
        from: before.to_string(),
        is_computers: game.is_computers_turn(),
        score: if before.side == Side::White { judgement.score } else { -judgement.score },
        verdict: judgement.verdict,
        better: judgement.better.map(|better| Played::new(before, better)),
        line: played_out(line_start, &judgement.line),
    })
}

impl Flying {
    /// The computer's move, if it is its turn. In a challenge, that is the defence that holds out longest.
    pub(super) fn computers_answer(&self) -> Option<Job<Move>> {
        if !self.is_computers_turn() {
            return None;
        }
        let level = self.deal.computer?.level;
        let history = self.history.clone();
        let turns_left = self.turns_left();
        Some(Box::new(move |dealer| {
            let turn = match turns_left {
                Some(turns) => longest_defence(history.position(), turns, &dealer.budget),
                None => level.choose(&history, &mut dealer.chance, &dealer.budget),
            };
            let Turn { from, to, taken } = turn.ok_or(Refusal::GameOver)?;
            Ok(Move::Turn { from, to, taken: points_of(taken).collect() })
        }))
    }

    /// A copy of the history to think about, if it is the player's turn.
    fn at_players_turn(&self) -> Result<History, Refusal> {
        let is_players_turn = self.ending().is_none() && !self.is_computers_turn();
        is_players_turn.then(|| self.history.clone()).ok_or(Refusal::IllegalMove)
    }
}

pub(super) fn list(questions: &mut impl Questions<Flying>) {
    // There is none in a challenge that can no longer be won in time.
    questions.add(Purpose::Help, "hint", |game, (), _| {
        let (history, goal, turns_left, waiting) =
            (game.at_players_turn()?, game.deal.goal, game.turns_left(), game.waiting);
        Ok(Box::new(move |dealer| {
            let turns = turns_by(history.position(), waiting);
            let Some(turn) = best_turn(&history, turns, goal, turns_left, dealer)? else { return Ok(None) };
            let motive = coach::motive_of(&history, turn, &dealer.budget);
            Ok(Some(Hint { turn: Played::new(history.position(), turn), motive }))
        }))
    });
    // Of a slide that offers several captures, the least.
    questions.add(Purpose::Warning, "risk", |game, path: Path, _| {
        let history = game.at_players_turn()?;
        Ok(Box::new(move |dealer| {
            let turns = turns_by(history.position(), Some(path));
            Ok(turns.into_iter().map(|turn| coach::risk_of(&history, turn, &dealer.budget)).min().flatten())
        }))
    });
    // The largest capture that the turn which failed a lesson has left open.
    questions.add(Purpose::Query, "punishment", |game, (), _| {
        let position = game.history.position();
        let has_failed = game.deal.goal.is_some() && game.outcome() == Some(Outcome::Lost);
        let captures = position.turns().into_iter().filter(|turn| has_failed && turn.taken != 0);
        at_once(captures.max_by_key(|turn| turn.taken.count_ones()).map(|turn| Played::new(position, turn)))
    });
    questions.add(Purpose::Help, "bestTurns", |game, (), _| {
        let history = game.at_players_turn()?;
        Ok(Box::new(move |dealer| Ok(coach::candidates(&history, &dealer.budget))))
    });
    questions.add(Purpose::Query, "text", |game, (), _| at_once(notation::write(&game.history)));
    questions.add(Purpose::Query, "review", |game, index: usize, asked| {
        let deal = game.deal.clone();
        let moves: Vec<Move> = asked.moves.iter().map(|&(action, _)| action.clone()).collect();
        Ok(Box::new(move |dealer| review(deal, &moves, index, &dealer.budget)))
    });
}

fn longest_defence(position: Position, turns_left: u8, budget: &Budget) -> Option<Turn> {
    let mut prover = Prover::new(budget.within(PROVING_MILLIS));
    prover.best_defences(position, turns_left).first().copied()
}

/// The turns that begin with a slide, or all of them.
fn turns_by(position: Position, slide: Option<Path>) -> Vec<Turn> {
    let mut turns = position.turns();
    turns.retain(|turn| slide.is_none_or(|slide| slide.is_of(*turn)));
    turns
}

/// The one of these turns to hint at. None in an exercise that can no longer be solved.
fn best_turn(
    history: &History,
    turns: Vec<Turn>,
    goal: Option<Goal>,
    turns_left: Option<u8>,
    dealer: &mut Dealer,
) -> Result<Option<Turn>, Refusal> {
    let position = history.position();
    if let Some(left) = turns_left {
        let budget = dealer.budget.within(PROVING_MILLIS);
        let found = Prover::new(budget.clone()).winning_turns(position, left).find(|turn| turns.contains(turn));
        // Running out of time must not pass for proof that there is no win.
        return if found.is_none() && budget.is_spent() { Err(Refusal::Cancelled) } else { Ok(found) };
    }
    Ok(match goal {
        Some(goal) => turns.into_iter().find(|&turn| goal.is_met_by(position, turn) == Some(true)),
        None => Level::Master.choose_among(turns, history, &mut dealer.chance, &dealer.budget),
    })
}
