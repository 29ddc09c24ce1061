//! Benchmarks of the computer player, most of them against the solved game.

use std::path::Path;

use anyhow::{Context, Result};
use quintet_games::lab::flying::{
    History, Level, Position, Table, Turn, Value as Worth, Verdict, judge_turn, random_position,
};
use quintet_games::{Budget, Chance};
use serde_json::{Value, json};

use super::{for_seeds, timed};
use crate::flying::read_table;

/// Random first turns that leave no capture open, so that the openings are varied and balanced.
const OPENING_TURNS: usize = 2;

fn choose(level: Level, history: &History, chance: &mut Chance) -> Option<Turn> {
    level.choose(history, chance, &Budget::default())
}

/// Wins soonest and loses latest. Among draws it likes a capture, to keep up the pressure.
fn perfect(table: &Table, history: &History, chance: &mut Chance) -> Option<Turn> {
    let position = history.position();
    let mut turns = position.turns();
    chance.shuffle(&mut turns);
    turns.into_iter().min_by_key(|&turn| (table.value(position.after(turn)).merit(), position.after(turn).pieces()))
}

/// 1 if the side to move now wins, 0 for a draw, and -1 if it loses. `player` is told whether it plays that side.
fn play_out(mut history: History, mut player: impl FnMut(bool, &History) -> Option<Turn>) -> Result<i32> {
    let mut first = true;
    while !history.is_over() {
        history.push(player(first, &history).context("a game that is not over has a turn")?);
        first = !first;
    }
    Ok(if !history.position().is_lost() {
        0
    } else if first {
        -1
    } else {
        1
    })
}

fn tally(results: &[i32]) -> Value {
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    json!({"won": count(1), "drawn": count(0), "lost": count(-1)})
}

/// A position with 3 to 7 pieces a side that the judge was not trained on.
fn find(table: &Table, chance: &mut Chance, wanted: impl Fn(Position) -> bool) -> Position {
    loop {
        let position = random_position(3 + chance.below(5), chance);
        if table.is_held_out(position) && wanted(position) {
            return position;
        }
    }
}

pub(super) fn keeps(table: &Path, count: u64) -> Result<Value> {
    let table = read_table(table)?;
    let keeps = |position: Position, turn| {
        table.value(position.after(turn)).merit().signum() == -table.value(position).merit().signum()
    };
    let is_hard = |position: Position| {
        let turns = position.turns();
        table.value(position).merit() >= 0
            && 2 * turns.iter().filter(|&&turn| keeps(position, turn)).count() <= turns.len()
    };
    let results = for_seeds(count, |seed| {
        let mut chance = Chance::new(seed);
        let position = find(&table, &mut chance, is_hard);
        let (turn, seconds) = timed(|| choose(Level::Master, &History::new(position), &mut chance));
        Ok((turn.is_some_and(|turn| keeps(position, turn)), seconds))
    })?;
    let (kept, seconds) =
        (results.iter().filter(|result| result.0).count(), results.iter().map(|result| result.1).sum::<f64>());
    Ok(json!({"percent": 100.0 * kept as f64 / count as f64, "seconds": seconds / count as f64}))
}

/// Master against perfect play: from short wins, or from the start with each colour in turn.
pub(super) fn against_perfect(table: &Path, count: u64, from_start: bool) -> Result<Value> {
    let table = read_table(table)?;
    Ok(tally(&for_seeds(count, |seed| {
        let mut chance = Chance::new(seed);
        let start = if from_start {
            Position::START
        } else {
            find(&table, &mut chance, |position| matches!(table.value(position), Worth::Win(..=15)))
        };
        let master_first = !from_start || seed % 4 < 2;
        let player = |first, history: &History| {
            if first == master_first {
                choose(Level::Master, history, &mut chance)
            } else {
                perfect(&table, history, &mut chance)
            }
        };
        Ok(play_out(History::new(start), player)? * if master_first { 1 } else { -1 })
    })?))
}

/// Each opening is played twice, with the colours exchanged.
pub(super) fn duel(level: Level, other: Level, games: u64, first_seed: u64) -> Result<Value> {
    Ok(tally(&for_seeds(games, |seed| {
        let seed = first_seed + seed;
        let (mut history, mut opening, mut chance) =
            (History::new(Position::START), Chance::new(seed / 2), Chance::new(seed + games));
        for _ in 0..OPENING_TURNS {
            let mut quiet = history.position().turns();
            quiet.retain(|&turn| !history.position().after(turn).can_capture());
            history.push(quiet[opening.below(quiet.len())]);
        }
        let goes_first = seed.is_multiple_of(2);
        Ok(play_out(history, |first, history| {
            choose(if first == goes_first { level } else { other }, history, &mut chance)
        })? * if goes_first { 1 } else { -1 })
    })?))
}

/// The coach against the table, on a random turn in each of `count` positions, and in as many that are decided within 7 plies.
pub(super) fn verdicts(table: &Path, count: u64, first_seed: u64) -> Result<Value> {
    let table = read_table(table)?;
    let worth = |position: Position, turn| (table.value(position), table.value(position.after(turn)));
    let is_so = |verdict, (before, after): (Worth, Worth)| match verdict {
        Verdict::Blunder => before.merit() >= 0 && after.merit() > 0,
        Verdict::MissedWin => before.merit() > 0 && after.merit() >= 0,
        Verdict::Fine | Verdict::Doubtful => false,
    };
    let is_decided_soon = |worths| match worths {
        (Worth::Win(..=7), _) => is_so(Verdict::MissedWin, worths),
        (_, Worth::Win(..=7)) => is_so(Verdict::Blunder, worths),
        _ => false,
    };
    let results = for_seeds(2 * count, |seed| {
        let (mut chance, is_picked) = (Chance::new(first_seed + seed), seed >= count);
        loop {
            let position = find(&table, &mut chance, |position| !position.is_lost());
            let turns = position.turns();
            let turn = turns[chance.below(turns.len())];
            if !is_picked || is_decided_soon(worth(position, turn)) {
                let verdict = judge_turn(&History::new(position), turn, &Budget::default()).verdict;
                let is_called = matches!(verdict, Verdict::Blunder | Verdict::MissedWin);
                return Ok((is_picked, is_called, is_so(verdict, worth(position, turn))));
            }
        }
    })?;
    let count_of = |wanted: fn(&&(bool, bool, bool)) -> bool| results.iter().filter(wanted).count();
    Ok(json!({
        "called": count_of(|(_, is_called, _)| *is_called),
        "calledRightly": count_of(|(_, _, is_so)| *is_so),
        "calledAtRandom": count_of(|(is_picked, is_called, _)| !is_picked && *is_called),
        "calledRightlyAtRandom": count_of(|(is_picked, _, is_so)| !is_picked && *is_so),
        "decidedAndCalled": count_of(|(is_picked, is_called, _)| *is_picked && *is_called),
    }))
}

/// The mean seconds of reviewing 40 turns of a game between two middling rungs, and of one move of Master's in it.
pub(super) fn review_cost() -> Result<Value> {
    const GAMES: usize = 10;
    const TURNS: usize = 40;
    let (mut chance, mut games, mut reviewing, mut moving) = (Chance::new(1), 0, 0.0, 0.0);
    while games < GAMES {
        let (mut history, mut steps) = (History::new(Position::START), Vec::new());
        while steps.len() < TURNS && !history.is_over() {
            let turn = choose(Level::Rung4, &history, &mut chance).context("the game is not over")?;
            steps.push((history.clone(), turn));
            history.push(turn);
        }
        if steps.len() == TURNS {
            games += 1;
            reviewing +=
                timed(|| steps.iter().for_each(|(history, turn)| drop(judge_turn(history, *turn, &Budget::default()))))
                    .1;
            moving += timed(|| choose(Level::Master, &steps[games].0, &mut chance)).1;
        }
    }
    Ok(json!({"review": reviewing / GAMES as f64, "masterMove": moving / GAMES as f64}))
}
