//! Judges a turn that was played, gives the reason for a good one, and lists the best.
//!
//! A quick search scores the position before the turn and after it. Only if the turn lost ground is it searched again,
//! more deeply. That a side wins is said only where it has been proved. That a side does not win cannot be proved by
//! search, so there the judge's word is taken.

use serde::Serialize;
use ts_rs::TS;

use super::history::History;
use super::position::{Position, Turn};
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

/// The score of a game's position for the side to move, and its best turn.
fn appraise(history: &History, nodes: u32, budget: &Budget) -> (i32, Option<Turn>) {
    match history.ending() {
        Some(ending) => (if ending.winner.is_some() { -WIN } else { 0 }, None),
        None => {
            let best = Search::new(history, nodes, budget).best_turns(history.position().turns(), 0);
            best.first().map_or((0, None), |&(score, turn)| (score, Some(turn)))
        }
    }
}

/// A proved win for the side to move, as far as its turns are known. `appraisal` is what the search made of it.
fn proved_win(history: &History, (score, best): (i32, Option<Turn>), budget: &Budget) -> Option<Vec<Turn>> {
    if score < LIKELY_WIN {
        return None;
    }
    let by_search = || forced_plies(score).map(|_| Vec::from_iter(best));
    Prover::in_game(history, PROOF_NODES, budget).winning_line(history.position(), PROOF_TURNS).or_else(by_search)
}

/// `turn` must be one of the position's.
pub fn judge_turn(history: &History, turn: Turn, budget: &Budget) -> Judgement {
    let after = with_turn(history, turn);
    let look = |nodes| (appraise(history, nodes, budget), appraise(&after, nodes, budget));
    let bounded = |score: i32| score.clamp(-1000, 1000);
    let fine =
        |reply: i32| Judgement { verdict: Verdict::Fine, score: bounded(-reply), better: None, line: Vec::new() };

    let ((hoped, best), (reply, _)) = look(GLANCE_NODES);
    if best == Some(turn) || bounded(hoped) - bounded(-reply) < SUSPECT_FALL {
        return fine(reply);
    }
    let (before @ (hoped, best), answer @ (reply, punishment)) = look(CLOSE_LOOK_NODES);
    let (was_not_lost, is_not_won) = (hoped > -LIKELY_WIN, -reply < LIKELY_WIN);
    let fault = |verdict, better, line| Judgement { verdict, better, line, ..fine(reply) };
    if best == Some(turn) {
        return fine(reply);
    }
    if was_not_lost && let Some(line) = proved_win(&after, answer, budget) {
        return Judgement { score: -1000, ..fault(Verdict::Blunder, best, line) };
    }
    if is_not_won && let Some(line) = proved_win(history, before, budget).filter(|line| line.first() != Some(&turn)) {
        return fault(Verdict::MissedWin, line.first().copied(), line);
    }
    let seems_to_lose = was_not_lost && reply >= LIKELY_WIN;
    let seems_to_miss = is_not_won && hoped >= LIKELY_WIN;
    let is_doubtful = (seems_to_lose || seems_to_miss) && bounded(hoped) - bounded(-reply) >= 2 * SUSPECT_FALL;
    if is_doubtful { fault(Verdict::Doubtful, best, Vec::from_iter(punishment)) } else { fine(reply) }
}

pub(super) fn motive_of(history: &History, turn: Turn, budget: &Budget) -> Motive {
    let (before, after) = (history.position(), history.position().after(turn));
    let could_capture = |position: Position| position.passed().can_capture();
    if let Some(turns) = Prover::in_game(history, PROOF_NODES / 4, budget).turns_to_doom(after, PROOF_TURNS - 1) {
        return Motive::Wins { turns: turns + 1 };
    }
    match (turn.taken != 0, after.can_capture()) {
        (true, can_answer) => Motive::Captures { is_safe: !can_answer },
        (false, true) => Motive::Concedes,
        _ if could_capture(before) => Motive::Defends,
        _ if could_capture(after) => Motive::Threatens,
        _ => Motive::Safe,
    }
}

/// The best few turns, best first.
pub(super) fn candidates(history: &History, budget: &Budget) -> Vec<Candidate> {
    let position = history.position();
    let mut turns = position.turns();
    let mut found = Vec::new();
    while found.len() < BEST_TURNS
        && let Some(&(score, turn)) =
            Search::new(history, CLOSE_LOOK_NODES, budget).best_turns(turns.clone(), 0).first()
    {
        turns.retain(|&other| other != turn);
        let forced = forced_plies(score).map(|plies| score.signum() * ((plies + 1) / 2));
        found.push((score, Candidate { turn: Played::new(position, turn), score: score.clamp(-1000, 1000), forced }));
    }
    found.sort_by_key(|&(score, _)| -score);
    found.into_iter().map(|(_, candidate)| candidate).collect()
}
