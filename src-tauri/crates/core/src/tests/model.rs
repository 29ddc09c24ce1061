//! Random commands from several threads, with quits between them, checked against a model of what must hold.
//!
//! The seed fixes each thread's commands, and the threads' order is left to the machine. So the model keeps only what is
//! true in any order: which games have had a move answered, and how much time each has at least been played.

use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;
use quintet_games::{Chance, Outcome};

use super::*;
use crate::error::{AppError, Fault};

const THREADS: u64 = 4;
const LAUNCHES: u64 = 6;
const COMMANDS: u32 = 220;

#[derive(Default)]
struct GameModel {
    has_moves: bool,
    /// It may go without a trace on the shelf.
    has_ended: bool,
    was_deleted: bool,
    /// Every status that was answered, with its revision and what was asked.
    answers: Vec<(u32, &'static str, Status)>,
}

type Model = Mutex<HashMap<GameId, GameModel>>;

/// Swap is small enough to be won often. Mines can be lost, and has a deal that waits for the first move.
fn options(kind: Kind) -> Order {
    with_options(match kind {
        Kind::Swap => json!({"width": 3, "height": 2, "picture": "numbers"}),
        _ => json!({"width": 6, "height": 6, "mines": 5, "fair": false}),
    })
}

fn random_move(kind: Kind, view: &Value, chance: &mut Chance) -> Value {
    match kind {
        Kind::Swap if chance.below(4) > 0 => homing_move(view).unwrap_or_default(),
        Kind::Swap => json!({"from": chance.below(6), "to": chance.below(6)}),
        _ => json!({(["open", "flag"][chance.below(2)]): chance.below(36)}),
    }
}

fn random_command(quintet: &Quintet, model: &Model, old_backup: &[u8], chance: &mut Chance) -> Result<(), AppError> {
    let (games, kind) = (&quintet.seats, [Kind::Swap, Kind::Swap, Kind::Mines][chance.below(3)]);
    let seat = Seat::main(kind);
    let Some(game) = games.open(seat)? else { return games.deal(seat, &options(kind)).map(drop) };
    let target = Target { seat, id: game.id };
    let shelved = quintet.shelved();
    let from_shelf = shelved.get(chance.below(shelved.len())).copied().unwrap_or(0);
    let (asked, update) = match chance.below(40) {
        0..=2 => return games.deal(seat, &options(kind)).map(drop),
        3 => return games.undo_deal(seat).map(drop),
        4..=6 => return games.resume(from_shelf).map(drop),
        7 => return games.set_paused(target, chance.below(2) == 0).map(drop),
        8 if chance.below(3) == 0 => {
            quintet.store.lock().set_games_deleted(&[from_shelf], true)?;
            model.lock().entry(from_shelf).or_default().was_deleted = true;
            return Ok(());
        }
        9 if chance.below(8) == 0 => return quintet.restore(old_backup, Restore::Merge).map(drop),
        10..=12 => ("restart", games.restart(target, None)?),
        13..=16 => ("undo", games.undo(target, None)?),
        17..=22 => ("redo", games.redo(target, None)?),
        _ => ("play", games.play(target, &random_move(kind, &game.now.view, chance), None)?),
    };
    let mut model = model.lock();
    let game = model.entry(game.id).or_default();
    game.has_moves = true;
    game.has_ended |= update.status.outcome.is_some();
    game.answers.push((update.revision, asked, update.status));
    Ok(())
}

/// The least time that each win took. Only a restart that is followed by a new move may start the time afresh.
fn least_times_of_wins(game: &mut GameModel) -> Vec<u32> {
    game.answers.sort_by_key(|answer| answer.0);
    let (mut least, mut is_restarted, mut wins) = (0, false, Vec::new());
    for (_, asked, status) in &game.answers {
        if is_restarted && *asked == "play" {
            least = 0;
        }
        // A game that has ended shows the time of its last move, however it came back to it.
        if status.outcome.is_some() && *asked != "play" {
            least = least.min(status.elapsed_ms);
        }
        is_restarted = *asked == "restart";
        assert!(is_restarted || status.elapsed_ms >= least, "{asked} took the clock back from {least}: {status:?}");
        least = least.max(status.elapsed_ms);
        if *asked == "play" && status.outcome == Some(Outcome::Won) && !status.assisted {
            wins.push(least);
        }
    }
    wins
}

fn check(quintet: &Quintet, model: &Model) {
    let shelf = quintet.store.lock().shelf().unwrap();
    assert!(shelf.iter().all(|entry| !entry.damaged));
    let seated = [Kind::Swap, Kind::Mines].map(|kind| quintet.seats.open(Seat::main(kind)).unwrap().unwrap().id);
    let present: HashSet<GameId> = shelf.iter().map(|entry| entry.id).chain(seated).collect();
    let mut model = model.lock();
    for (id, game) in model.iter_mut() {
        game.answers.sort_by_key(|answer| answer.0);
        let is_over = game.answers.last().is_some_and(|(_, _, status)| status.outcome.is_some());
        assert!(!game.has_moves || is_over || game.was_deleted || present.contains(id), "game {id} has gone");
    }

    let standings = [Kind::Swap, Kind::Mines].map(|kind| quintet.standings(kind)).into_iter().flatten();
    let (played, best): (Vec<u32>, Vec<Option<u32>>) = standings.map(|group| (group.played, group.best_ms)).unzip();
    let ended = model.values().filter(|game| game.has_ended).count() as u32;
    assert!((1..=ended).contains(&played.iter().sum()), "{played:?} records of {ended} games that ended");
    let quickest = model.values_mut().flat_map(least_times_of_wins).min();
    assert!(best.into_iter().flatten().min() >= quickest);
}

#[test]
fn no_game_with_moves_disappears_and_no_best_time_is_shorter_than_its_play() {
    for seed in 0..3 {
        let (folder, model) = (tempfile::tempdir().unwrap(), Model::default());
        for launch in 0..LAUNCHES {
            let quintet = Quintet::open(folder.path(), seed * LAUNCHES + launch).unwrap();
            let old_backup = quintet.backup();
            std::thread::scope(|threads| {
                for thread in 0..THREADS {
                    let mut chance = Chance::new((seed * LAUNCHES + launch) * THREADS + thread);
                    let (quintet, model, old_backup) = (&quintet, &model, &old_backup);
                    threads.spawn(move || {
                        for _ in 0..COMMANDS {
                            match random_command(quintet, model, old_backup, &mut chance) {
                                Ok(())
                                | Err(
                                    AppError::Refusal(_) | AppError::Fault(Fault::ReplacedGame | Fault::NotOnShelf),
                                ) => {}
                                Err(other) => panic!("{other}"),
                            }
                        }
                    });
                }
            });
            check(&quintet, &model);
        }
    }
}
