//! Judges a turn that was played, gives the reason for a good one, and lists the best.
//!
//! A quick search scores the position before the turn and after it. Only if the turn lost ground is it searched again,
//! more deeply. That a side wins is said only where it has been proved. That a side does not win cannot be proved by
//! search, so there the judge's word is taken.

use serde::Serialize;
use ts_rs::TS;

use super::history::History;
use super::position::Turn;
use super::proof::Prover;
use super::search::{Search, WIN, forced_plies};
use super::view::Played;
use crate::Budget;

const GLANCE_NODES: u32 = 25_000;
const CLOSE_LOOK_NODES: u32 = 120_000;
const PROOF_NODES: u64 = 600_000;
/// A win is looked for up to this many turns of the winner ahead.
const PROOF_TURNS: u8 = 4;
/// Scores, in the judge's thousandths: a fall worth a closer look, and the line between a draw and a win.
const SUSPECT_FALL: i32 = 100;
const LIKELY_WIN: i32 = 400;
/// The fall in score that makes a turn doubtful.
const DOUBTFUL_FALL: i32 = 2 * SUSPECT_FALL;
/// The score that the player is shown for a won game.
const TOP_SCORE: i32 = 1000;
const BEST_TURNS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingVerdict")]
pub enum Verdict {
    Fine,
    Doubtful,
    /// A forced win was there, and is gone.
    MissedWin,
    /// The other side can now force a win, and could not before.
    Blunder,
}

pub struct Judgement {
    pub verdict: Verdict,
    /// For the side that played, after its turn: from -1000 for lost to 1000 for won.
    pub score: i32,
    pub better: Option<Turn>,
    /// For a missed win, that win. Otherwise what punishes the turn, from the position after it.
    pub line: Vec<Turn>,
}

/// Why a turn is good. Each says only what has been checked.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "FlyingMotive")]
pub(crate) enum Motive {
    /// It forces a win within so many turns, this one included.
    Wins { turns: u8 },
    /// `is_safe` when no capture answers it.
    #[serde(rename_all = "camelCase")]
    Captures { is_safe: bool },
    /// The other side had a capture, and has none now.
    Defends,
    /// It leaves no capture, and makes ready one of its own.
    Threatens,
    /// It leaves no capture.
    Safe,
    /// It allows a capture, and the search found nothing better.
    Concedes,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingCandidate")]
pub(crate) struct Candidate {
    turn: Played,
    /// For the side that plays it, from -1000 to 1000.
    score: i32,
    /// Where it is proved: the turns within which it wins, or if negative, loses.
    forced: Option<i32>,
}

fn with_turn(history: &History, turn: Turn) -> History {
    let mut longer = history.clone();
    longer.push(turn);
    longer
}

fn bounded(score: i32) -> i32 {
    score.clamp(-TOP_SCORE, TOP_SCORE)
}

/// What a search made of a position, for the side to move.
#[derive(Clone, Copy)]
struct Appraisal {
    score: i32,
    best: Option<Turn>,
}

fn appraise(history: &History, nodes: u32, budget: &Budget) -> Appraisal {
    if let Some(ending) = history.ending() {
        let score = if ending.winner.is_some() { -WIN } else { 0 };
        return Appraisal { score, best: None };
    }
    let best_turns = Search::new(history, nodes, budget).best_turns(history.position().turns(), 0);
    match best_turns.first() {
        Some(&(score, turn)) => Appraisal { score, best: Some(turn) },
        None => Appraisal { score: 0, best: None },
    }
}

/// The appraisals on either side of a turn.
struct Comparison {
    before: Appraisal,
    /// This one is for the other side, which is then to move.
    after: Appraisal,
}

impl Comparison {
    fn new(before: &History, after: &History, nodes: u32, budget: &Budget) -> Self {
        Self { before: appraise(before, nodes, budget), after: appraise(after, nodes, budget) }
    }

    /// The score after the turn, for the side that played it.
    fn reached(&self) -> i32 {
        bounded(-self.after.score)
    }

    fn fall(&self) -> i32 {
        bounded(self.before.score) - self.reached()
    }

    fn as_fine(&self) -> Judgement {
        Judgement { verdict: Verdict::Fine, score: self.reached(), better: None, line: Vec::new() }
    }
}

/// A proved win for the side to move, as far as its turns are known. `appraisal` is what the search made of it.
fn proved_win(history: &History, appraisal: Appraisal, budget: &Budget) -> Option<Vec<Turn>> {
    if appraisal.score < LIKELY_WIN {
        return None;
    }
    let mut prover = Prover::in_game(history, PROOF_NODES, budget);
    if let Some(line) = prover.winning_line(history.position(), PROOF_TURNS) {
        return Some(line);
    }
    // The search may have seen a longer win to its end, but it keeps only the first turn.
    let is_forced = forced_plies(appraisal.score).is_some();
    is_forced.then(|| Vec::from_iter(appraisal.best))
}

/// Judges a turn, which must be one of those of the game's position.
pub fn judge_turn(history: &History, turn: Turn, budget: &Budget) -> Judgement {
    let continued = with_turn(history, turn);
    let glance = Comparison::new(history, &continued, GLANCE_NODES, budget);
    if glance.before.best == Some(turn) || glance.fall() < SUSPECT_FALL {
        return glance.as_fine();
    }
    let close_look = Comparison::new(history, &continued, CLOSE_LOOK_NODES, budget);
    let Comparison { before, after } = close_look;
    if before.best == Some(turn) {
        return close_look.as_fine();
    }

    let score = close_look.reached();
    let was_not_lost = before.score > -LIKELY_WIN;
    let is_not_won = score < LIKELY_WIN;
    if was_not_lost && let Some(line) = proved_win(&continued, after, budget) {
        return Judgement { verdict: Verdict::Blunder, score: -TOP_SCORE, better: before.best, line };
    }
    if is_not_won
        && let Some(line) = proved_win(history, before, budget)
        && line.first() != Some(&turn)
    {
        return Judgement { verdict: Verdict::MissedWin, score, better: line.first().copied(), line };
    }
    let seems_to_lose = was_not_lost && after.score >= LIKELY_WIN;
    let seems_to_miss = is_not_won && before.score >= LIKELY_WIN;
    if (seems_to_lose || seems_to_miss) && close_look.fall() >= DOUBTFUL_FALL {
        return Judgement { verdict: Verdict::Doubtful, score, better: before.best, line: Vec::from_iter(after.best) };
    }
    close_look.as_fine()
}

/// Why the player is warned of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingRisk")]
pub enum Risk {
    /// It seems to throw away a draw or a win, but that is not proved.
    Risky,
    MissesWin,
    Loses,
}

pub fn risk_of(history: &History, turn: Turn, budget: &Budget) -> Option<Risk> {
    match judge_turn(history, turn, budget).verdict {
        Verdict::Fine => None,
        Verdict::Doubtful => Some(Risk::Risky),
        Verdict::MissedWin => Some(Risk::MissesWin),
        Verdict::Blunder => Some(Risk::Loses),
    }
}

pub(super) fn motive_of(history: &History, turn: Turn, budget: &Budget) -> Motive {
    let before = history.position();
    let after = before.after(turn);
    let mut prover = Prover::in_game(history, PROOF_NODES / 4, budget);
    if let Some(turns) = prover.turns_to_doom(after, PROOF_TURNS - 1) {
        Motive::Wins { turns: turns + 1 }
    } else if turn.taken != 0 {
        Motive::Captures { is_safe: !after.can_capture() }
    } else if after.can_capture() {
        Motive::Concedes
    } else if before.passed().can_capture() {
        Motive::Defends
    } else if after.passed().can_capture() {
        Motive::Threatens
    } else {
        Motive::Safe
    }
}

/// The best few turns, best first. Each is found by a search of the turns that are left.
pub(super) fn candidates(history: &History, budget: &Budget) -> Vec<Candidate> {
    let position = history.position();
    let mut turns = position.turns();
    let mut found = Vec::new();
    while found.len() < BEST_TURNS {
        let best = Search::new(history, CLOSE_LOOK_NODES, budget).best_turns(turns.clone(), 0);
        let Some(&(score, turn)) = best.first() else { break };
        turns.retain(|&other| other != turn);
        found.push((score, turn));
    }
    found.sort_by_key(|&(score, _)| -score);
    let describe = |(score, turn): (i32, Turn)| {
        let forced = forced_plies(score).map(|plies| score.signum() * ((plies + 1) / 2));
        Candidate { turn: Played::new(position, turn), score: bounded(score), forced }
    };
    found.into_iter().map(describe).collect()
}
