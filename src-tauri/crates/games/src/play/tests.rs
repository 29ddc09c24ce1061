use proptest::prelude::*;
use serde_json::{Value, json};

use super::testing::{cases, deal, play};
use crate::{Chance, Dealer, Kind, Refusal, Saved, Table};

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

/// Plays at random, and returns the stored moves.
fn wander(kind: Kind, table: &mut Box<dyn Table>, seed: u64) -> Vec<String> {
    let mut chance = Chance::new(seed);
    let mut moves = Vec::new();
    for _ in 0..600 {
        if let Some(job) = table.computer_move() {
            moves.push(table.play_for_computer(&job(&mut Dealer::seeded(seed)).unwrap()).unwrap());
        }
        let before = table.view(None);
        match play(table, &random_move(kind, &mut chance), seed) {
            Ok(stored) => moves.push(stored),
            Err(_) => assert_eq!(table.view(None), before, "a refused move changed the board"),
        }
    }
    moves
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn undo_and_redo_retrace_the_same_boards(seed: u64, kind in proptest::sample::select(Kind::ALL)) {
        let mut table = deal(kind, Value::Null, seed);
        prop_assert!(!wander(kind, &mut table, seed).is_empty());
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
        let moves = wander(kind, &mut table, seed);
        for _ in 0..undos {
            table.undo().ok();
        }
        let status = table.status();
        let saved = Saved { deal: table.stored_deal(), moves, played: status.played, elapsed_ms: 1234, assisted: status.assisted };
        let loaded = kind.load(&saved).unwrap();
        prop_assert_eq!(loaded.view(None), table.view(None));
        prop_assert_eq!(loaded.setup(), table.setup());
        prop_assert_eq!(loaded.status(), crate::Status { elapsed_ms: 1234, clock_running: false, ..status });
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
    let saved = Saved { deal, moves: vec![r#"{"from":0,"to":99}"#.into()], played: 1, ..Saved::default() };
    assert_eq!(Kind::Swap.load(&saved).err(), Some(Refusal::IllegalMove));
}
