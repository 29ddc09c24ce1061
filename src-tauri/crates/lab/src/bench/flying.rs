//! Benchmarks of the computer player, most of them against the solved game.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use quintet_games::flying::study::{Table, Value as Worth, random_position};
use quintet_games::flying::{Bout, History, Level, Position, Turn, Verdict, even_match, judge_turn, risk_of};
use quintet_games::{Budget, Chance, Outcome};
use serde_json::{Value, json};

use super::{for_seeds, seconds_of, timed};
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

/// Plays a game to its end, and says how it went for one side. `player` is told whether it is that side's turn.
fn play_out(
    mut history: History,
    moves_first: bool,
    mut player: impl FnMut(bool, &History) -> Option<Turn>,
) -> Result<Outcome> {
    let mut is_to_move = moves_first;
    while !history.is_over() {
        let turn = player(is_to_move, &history).context("a game that is not over has a turn")?;
        history.push(turn);
        is_to_move = !is_to_move;
    }
    if !history.position().is_lost() {
        return Ok(Outcome::Drawn);
    }
    Ok(if is_to_move { Outcome::Lost } else { Outcome::Won })
}

fn tally(endings: &[Outcome]) -> Value {
    let count = |wanted| endings.iter().filter(|&&ending| ending == wanted).count();
    json!({"won": count(Outcome::Won), "drawn": count(Outcome::Drawn), "lost": count(Outcome::Lost)})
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

/// How often Master keeps a win or a draw, in positions where at most half of the turns do.
pub(super) fn keeps(table: &Path, count: u64) -> Result<Value> {
    let table = read_table(table)?;
    let keeps = |position: Position, turn| {
        table.value(position.after(turn)).merit().signum() == -table.value(position).merit().signum()
    };
    let is_hard = |position: Position| {
        let turns = position.turns();
        let keeping = || turns.iter().filter(|&&turn| keeps(position, turn)).count();
        table.value(position).merit() >= 0 && 2 * keeping() <= turns.len()
    };
    let results = for_seeds(count, |seed| {
        let mut chance = Chance::new(seed);
        let position = find(&table, &mut chance, is_hard);
        let (turn, seconds) = timed(|| choose(Level::Master, &History::new(position), &mut chance));
        Ok((turn.is_some_and(|turn| keeps(position, turn)), seconds))
    })?;
    let kept = results.iter().filter(|&&(is_kept, _)| is_kept).count();
    let seconds: f64 = results.iter().map(|&(_, seconds)| seconds).sum();
    Ok(json!({"percent": 100.0 * kept as f64 / count as f64, "seconds": seconds / count as f64}))
}

/// Master against perfect play: from short wins, or from the start with each colour in turn.
pub(super) fn against_perfect(table: &Path, count: u64, from_start: bool) -> Result<Value> {
    let table = read_table(table)?;
    let endings = for_seeds(count, |seed| {
        let mut chance = Chance::new(seed);
        let start = if from_start {
            Position::START
        } else {
            find(&table, &mut chance, |position| matches!(table.value(position), Worth::Win(..=15)))
        };
        let master_first = !from_start || seed % 4 < 2;
        let player = |is_masters_turn, history: &History| {
            if is_masters_turn {
                choose(Level::Master, history, &mut chance)
            } else {
                perfect(&table, history, &mut chance)
            }
        };
        play_out(History::new(start), master_first, player)
    })?;
    Ok(tally(&endings))
}

fn random_opening(chance: &mut Chance) -> History {
    let mut history = History::new(Position::START);
    for _ in 0..OPENING_TURNS {
        let mut quiet = history.position().turns();
        quiet.retain(|&turn| !history.position().after(turn).can_capture());
        history.push(quiet[chance.below(quiet.len())]);
    }
    history
}

/// One level against another. Each opening is played twice, with the colours exchanged.
pub(super) fn duel(level: Level, other: Level, games: u64, first_seed: u64) -> Result<Value> {
    Ok(tally(&duel_endings(level, other, games, first_seed)?))
}

fn duel_endings(level: Level, other: Level, games: u64, first_seed: u64) -> Result<Vec<Outcome>> {
    for_seeds(games, |seed| {
        let seed = first_seed + seed;
        let opening = random_opening(&mut Chance::new(seed / 2));
        let mut chance = Chance::new(seed + games);
        play_out(opening, seed.is_multiple_of(2), |is_own_turn, history| {
            choose(if is_own_turn { level } else { other }, history, &mut chance)
        })
    })
}

/// Each level plays eight games against the level that is suggested to it, from either end of the ladder.
/// The games between two levels are played once, and each run draws from their endings. Master's are slow, and so few.
pub(super) fn suggestions(runs: usize) -> Result<Value> {
    let mut played: HashMap<(usize, usize), Vec<Outcome>> = HashMap::new();
    let mut chance = Chance::new(1);
    let mut near = Vec::new();
    for player in Level::ALL {
        let mut hits = 0;
        for start in [Level::Rung1, Level::Master].repeat(runs) {
            let (mut level, mut bouts) = (start, Vec::new());
            for _ in 0..8 {
                let pair @ (low, high) = ((player as usize).min(level as usize), (player as usize).max(level as usize));
                if let std::collections::hash_map::Entry::Vacant(entry) = played.entry(pair) {
                    let games = if Level::ALL[high] == Level::Master { 4 } else { 60 };
                    entry.insert(duel_endings(Level::ALL[low], Level::ALL[high], games, 7000)?);
                }
                let endings = &played[&pair];
                let outcome = match (endings[chance.below(endings.len())], player as usize == low) {
                    (Outcome::Drawn, _) => Outcome::Drawn,
                    (Outcome::Won, true) | (Outcome::Lost, false) => Outcome::Won,
                    _ => Outcome::Lost,
                };
                bouts.push(Bout { level, outcome, is_clean: true });
                level = even_match(&bouts);
            }
            hits += usize::from((level as usize).abs_diff(player as usize) <= 1);
        }
        near.push(hits);
    }
    Ok(json!({"runsOfEachLevel": 2 * runs, "withinOne": near}))
}

/// The warning against the solved game, on the held-out positions of games that level 1 plays against levels 1 to 3.
pub(super) fn warnings(table: &Path, games: u64) -> Result<Value> {
    let table = read_table(table)?;
    let judged = for_seeds(games, |seed| {
        let mut chance = Chance::new(9000 + seed);
        let mut turns = Vec::new();
        play_out(History::new(Position::START), seed.is_multiple_of(2), |is_beginners_turn, history| {
            let level = Level::ALL[if is_beginners_turn { 0 } else { seed as usize % 3 }];
            let (turn, position) = (choose(level, history, &mut chance)?, history.position());
            let [before, after] =
                [position, position.after(turn)].map(|position| table.value(position).merit().signum());
            if is_beginners_turn && before >= 0 && table.is_held_out(position) {
                turns.push((-after < before, risk_of(history, turn, &Budget::default()).is_some()));
            }
            Some(turn)
        })?;
        Ok(turns)
    })?;
    let count = |wanted| judged.iter().flatten().filter(|&&turn| turn == wanted).count();
    Ok(json!({
        "thrownAndWarned": count((true, true)),
        "thrownInSilence": count((true, false)),
        "soundAndWarned": count((false, true)),
        "soundInSilence": count((false, false)),
    }))
}

/// One verdict of the coach's, beside the truth.
struct Judged {
    /// The turn was picked for being decided soon, and not at random.
    is_picked: bool,
    /// The coach called it a blunder or a missed win.
    is_called: bool,
    is_called_rightly: bool,
}

/// The coach against the table, on a random turn in each of `count` positions, and in as many that are decided within 7 plies.
pub(super) fn verdicts(table: &Path, count: u64, first_seed: u64) -> Result<Value> {
    let table = read_table(table)?;
    let worth = |position: Position, turn| (table.value(position), table.value(position.after(turn)));
    let is_true = |verdict, (before, after): (Worth, Worth)| match verdict {
        Verdict::Blunder => before.merit() >= 0 && after.merit() > 0,
        Verdict::MissedWin => before.merit() > 0 && after.merit() >= 0,
        Verdict::Fine | Verdict::Doubtful => false,
    };
    let is_decided_soon = |worths| match worths {
        (Worth::Win(..=7), _) => is_true(Verdict::MissedWin, worths),
        (_, Worth::Win(..=7)) => is_true(Verdict::Blunder, worths),
        _ => false,
    };
    let results = for_seeds(2 * count, |seed| {
        let mut chance = Chance::new(first_seed + seed);
        let is_picked = seed >= count;
        loop {
            let position = find(&table, &mut chance, |position| !position.is_lost());
            let turns = position.turns();
            let turn = turns[chance.below(turns.len())];
            if !is_picked || is_decided_soon(worth(position, turn)) {
                let verdict = judge_turn(&History::new(position), turn, &Budget::default()).verdict;
                let is_called = matches!(verdict, Verdict::Blunder | Verdict::MissedWin);
                let is_called_rightly = is_true(verdict, worth(position, turn));
                return Ok(Judged { is_picked, is_called, is_called_rightly });
            }
        }
    })?;
    let count_of = |wanted: fn(&Judged) -> bool| results.iter().filter(|turn| wanted(turn)).count();
    Ok(json!({
        "called": count_of(|turn| turn.is_called),
        "calledRightly": count_of(|turn| turn.is_called_rightly),
        "calledAtRandom": count_of(|turn| !turn.is_picked && turn.is_called),
        "calledRightlyAtRandom": count_of(|turn| !turn.is_picked && turn.is_called_rightly),
        "decidedAndCalled": count_of(|turn| turn.is_picked && turn.is_called),
    }))
}

/// The first turns of a game between two middling rungs that lasts so long, each with the game before it.
fn middling_game(turns: usize, chance: &mut Chance) -> Result<Vec<(History, Turn)>> {
    loop {
        let mut history = History::new(Position::START);
        let mut steps = Vec::new();
        while steps.len() < turns && !history.is_over() {
            let turn = choose(Level::Rung4, &history, chance).context("the game is not over")?;
            steps.push((history.clone(), turn));
            history.push(turn);
        }
        if steps.len() == turns {
            return Ok(steps);
        }
    }
}

/// The mean seconds of reviewing 40 turns of a game, and of one move of Master's in it.
pub(super) fn review_cost() -> Result<Value> {
    const GAMES: usize = 10;
    const TURNS: usize = 40;
    let mut chance = Chance::new(1);
    let (mut reviewing, mut moving) = (0.0, 0.0);
    for game in 1..=GAMES {
        let steps = middling_game(TURNS, &mut chance)?;
        reviewing += seconds_of(|| {
            for (history, turn) in &steps {
                judge_turn(history, *turn, &Budget::default());
            }
        });
        let (history, _) = &steps[game];
        moving += seconds_of(|| choose(Level::Master, history, &mut chance));
    }
    Ok(json!({"review": reviewing / GAMES as f64, "masterMove": moving / GAMES as f64}))
}
