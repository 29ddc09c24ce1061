//! Benchmarks of the computer player, most of them against the solved game.

use std::path::Path;

use anyhow::{Context, Result};
use quintet_games::lab::flying::{History, Level, Position, Table, Turn, Value as Worth, random_position};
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
pub(super) fn duel(level: Level, other: Level, games: u64) -> Result<Value> {
    Ok(tally(&for_seeds(games, |seed| {
        let (mut history, mut opening, mut chance) =
            (History::new(Position::START), Chance::new(seed / 2), Chance::new(seed + games));
        for _ in 0..OPENING_TURNS {
            let mut quiet = history.position().turns();
            quiet.retain(|&turn| !history.position().after(turn).can_capture());
            history.push(quiet[opening.below(quiet.len())]);
        }
        let goes_first = seed % 2 == 0;
        Ok(play_out(history, |first, history| {
            choose(if first == goes_first { level } else { other }, history, &mut chance)
        })? * if goes_first { 1 } else { -1 })
    })?))
}
