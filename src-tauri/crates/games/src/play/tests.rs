use proptest::prelude::*;
use serde_json::{Value, json};

use super::testing::{cases, deal, play};
use crate::{Chance, Dealer, Kind, Refusal, StoredMove, Table, Timeline};

fn random_move(kind: Kind, chance: &mut Chance) -> Value {
    let (a, b) = (chance.below(27), chance.below(27));
    match (kind, chance.below(4)) {
        (Kind::Slide, 0) => json!({"push": (["up", "down", "left", "right"][a % 4])}),
        (Kind::Slide, _) => json!({"tile": a % 11}),
        (Kind::Swap, _) => json!({"from": a, "to": b}),
        (Kind::Mines, 0) => json!({"flag": chance.below(105)}),
        (Kind::Mines, _) => json!({"open": chance.below(105)}),
        (Kind::Flying, 0) => json!({"capture": a}),
        (Kind::Flying, _) => json!({"slide": {"from": a, "to": b}}),
        (Kind::Chroma, 0) => json!("begin"),
        (Kind::Chroma, _) => json!({"exchange": {"from": a, "to": b}}),
        (Kind::Jigsaw, 0) => json!({"stow": {"pieces": [a], "tray": b % 4}}),
        (Kind::Jigsaw, _) => json!({"drop": {"piece": a, "x": chance.below(2400), "y": chance.below(1600)}}),
    }
}

/// Plays at random.
fn wander(kind: Kind, table: &mut Box<dyn Table>, seed: u64) {
    let mut chance = Chance::new(seed);
    for _ in 0..600 {
        if let Some(job) = table.computer_move() {
            table.play_for_computer(&job(&mut Dealer::seeded(seed)).unwrap()).unwrap();
        }
        let before = table.view(None);
        if play(table, &random_move(kind, &mut chance), seed).is_err() {
            assert_eq!(table.view(None), before, "a refused move changed the board");
        }
    }
    assert!(table.status().played > 0);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn undo_and_redo_retrace_the_same_boards(seed: u64, kind in proptest::sample::select(Kind::ALL)) {
        let mut table = deal(kind, Value::Null, seed);
        wander(kind, &mut table, seed);
        let mut seen = vec![(table.view(None), table.status().moves)];
        while table.undo().is_ok() {
            seen.push((table.view(None), table.status().moves));
        }
        seen.pop();
        while table.redo().is_ok() {
            prop_assert_eq!(seen.pop(), Some((table.view(None), table.status().moves)));
        }
        prop_assert!(seen.is_empty());
    }

    #[test]
    fn a_saved_game_loads_as_it_was_left(seed: u64, kind in proptest::sample::select(Kind::ALL), undos in 0..4) {
        let mut table = deal(kind, Value::Null, seed);
        wander(kind, &mut table, seed);
        for _ in 0..undos {
            table.undo().ok();
        }
        let status = table.status();
        let loaded = kind.load(&table.stored_deal(), Timeline { elapsed_ms: 1234, ..table.timeline() }).unwrap();
        prop_assert_eq!(loaded.view(None), table.view(None));
        prop_assert_eq!(loaded.setup(), table.setup());
        prop_assert_eq!(loaded.status(), crate::Status { elapsed_ms: 1234, clock_running: false, ..status });
    }

    #[test]
    fn stepping_about_in_a_replay_is_no_help(seed: u64, kind in proptest::sample::select(Kind::ALL)) {
        let mut table = deal(kind, if kind == Kind::Slide { json!({"mode": "race"}) } else { Value::Null }, seed);
        wander(kind, &mut table, seed);
        let Timeline { moves, assisted, .. } = table.timeline();
        let mut replay = kind.load(&table.stored_deal(), Timeline { moves, assisted, is_watched: true, ..Timeline::default() }).unwrap();
        for _ in 0..2 {
            while replay.status().can_redo {
                replay.redo().unwrap();
            }
            replay.undo().ok();
            replay.restart().ok();
        }
        prop_assert_eq!((replay.status().assisted, replay.status().clock_running), (assisted, false));
    }
}

#[test]
fn restart_returns_to_the_deal_and_a_new_move_ends_redo() {
    let mut table = deal(Kind::Swap, Value::Null, 1);
    let dealt = table.view(None);
    table.play(&json!({"from": 0, "to": 1})).unwrap();
    table.play(&json!({"from": 2, "to": 3})).unwrap();
    assert!(table.status().clock_running);
    table.restart().unwrap();
    let status = table.status();
    assert_eq!((table.view(None), status.moves, status.elapsed_ms), (dealt, 0, 0));
    assert!(status.can_redo && !status.clock_running && !status.assisted);
    table.play(&json!({"from": 4, "to": 5})).unwrap();
    assert_eq!(table.redo(), Err(Refusal::NoSuchStep));
}

#[test]
fn a_save_with_an_illegal_move_is_refused() {
    let deal = deal(Kind::Swap, Value::Null, 1).stored_deal();
    let moves = vec![StoredMove { json: r#"{"from":0,"to":99}"#.into(), at_ms: None }];
    assert_eq!(
        Kind::Swap.load(&deal, Timeline { moves, played: 1, ..Timeline::default() }).err(),
        Some(Refusal::IllegalMove)
    );
}

#[test]
fn a_win_that_is_undone_and_redone_has_its_time_again() {
    let deal = json!({"width": 2, "height": 2, "tiles": [1, 0, 2, 3], "artwork": null}).to_string();
    let moves = vec![StoredMove { json: r#"{"from":0,"to":1}"#.into(), at_ms: Some(6970) }];
    let mut undone = Kind::Swap.load(&deal, Timeline { moves, elapsed_ms: 9990, ..Timeline::default() }).unwrap();
    undone.redo().unwrap();
    assert_eq!(undone.status().elapsed_ms, 6970);
}
