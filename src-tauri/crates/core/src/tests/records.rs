//! Records that can be trusted.

use quintet_games::Outcome;

use super::*;
use crate::store::Slot;

/// For each standing: whether it is assisted, and how many games were played, won and left unfinished.
pub(super) fn counts(quintet: &Quintet, kind: Kind) -> Vec<(bool, u32, u32, u32)> {
    quintet.standings(kind).iter().map(|group| (group.assisted, group.played, group.won, group.unfinished)).collect()
}

/// A Swap game one move from its end, after some thought. Gives the clock's reading.
fn nearly_won(quintet: &Quintet) -> u32 {
    quintet.start_swap(0);
    while quintet.view(Kind::Swap).view["home"].as_array().unwrap().len() < 14 {
        quintet.play(Kind::Swap, homing_move(&quintet.view(Kind::Swap).view).unwrap());
    }
    quintet.think(Kind::Swap, 150)
}

pub(super) fn best_ms(quintet: &Quintet, kind: Kind) -> Option<u32> {
    quintet.standings(kind).iter().find_map(|standing| standing.best_ms)
}

#[test]
fn redo_after_a_restart_brings_the_time_back_even_after_a_quit() {
    let (folder, quintet) = fresh();
    let played = nearly_won(&quintet);
    assert_eq!(quintet.restart(Kind::Swap).elapsed_ms, 0);
    drop(quintet);
    let quintet = open(folder.path());
    while quintet.seats.redo(quintet.game(Kind::Swap), None).is_ok() {}
    quintet.win_swap();
    assert!(best_ms(&quintet, Kind::Swap).unwrap() >= played);
}

#[test]
fn one_undo_takes_back_a_restart_with_its_clock() {
    let (folder, quintet) = fresh();
    quintet.start_mines();
    quintet.deal(Kind::Chroma, json!({"free": {"width": 5, "height": 5, "pattern": "border"}}));
    quintet.play(Kind::Chroma, json!("begin"));
    quintet.play(Kind::Chroma, json!({"exchange": {"from": 6, "to": 7}}));
    let before = [Kind::Mines, Kind::Chroma].map(|kind| (kind, quintet.think(kind, 30), quintet.view(kind).view));
    assert!(quintet.restart(Kind::Mines).can_undo && quintet.restart(Kind::Chroma).can_undo);
    quintet.play(Kind::Chroma, json!("begin"));
    drop(quintet);

    let quintet = open(folder.path());
    for (kind, elapsed_ms, view) in before {
        let status = quintet.undo(kind);
        assert!(status.elapsed_ms >= elapsed_ms && !status.assisted, "{status:?}");
        assert_eq!(quintet.view(kind).view, view);
    }
    drop(quintet);
    assert_eq!(open(folder.path()).view(Kind::Chroma).status.moves, 1);
}

#[test]
fn a_running_clock_is_saved_with_no_command() {
    let (folder, quintet) = fresh();
    quintet.start_swap(1);
    let db = database(folder.path());
    until("the clock to be saved", || {
        db.query_row("SELECT elapsed_ms > 500 FROM games", [], |row| row.get(0)).unwrap()
    });
}

#[test]
fn a_replay_knows_how_long_each_move_took() {
    let (_folder, quintet) = fresh();
    nearly_won(&quintet);
    quintet.win_swap();
    let record = quintet.standings(Kind::Swap).remove(0).recent.remove(0);
    quintet.seats.open_replay(Kind::Swap, record.id).unwrap();
    let replay = quintet.game_on(Seat { kind: Kind::Swap, slot: Slot::Replay });
    let mut waits = vec![quintet.seats.view(replay, None).unwrap().redo_wait_ms.unwrap()];
    waits.extend(std::iter::from_fn(|| quintet.seats.redo(replay, None).unwrap().redo_wait_ms));
    assert!(*waits.last().unwrap() >= 150 && waits.iter().sum::<u32>() <= record.elapsed_ms, "{waits:?}");
}

#[test]
fn a_game_is_counted_once_by_its_first_ending() {
    let (_folder, quintet) = fresh();
    quintet.start_swap(0);
    quintet.win_swap();
    quintet.undo(Kind::Swap);
    quintet.win_swap();
    quintet.restart(Kind::Swap);
    quintet.win_swap();
    assert_eq!(counts(&quintet, Kind::Swap), [(false, 1, 1, 0)]);

    quintet.start_mines();
    quintet.play(Kind::Mines, json!({"open": quintet.mines()[0]}));
    quintet.undo(Kind::Mines);
    assert_eq!(quintet.win_mines().outcome, Some(Outcome::Won));
    assert_eq!(counts(&quintet, Kind::Mines), [(false, 1, 0, 0)]);
    assert_eq!(quintet.store.lock().solved_categories(Kind::Mines).unwrap().len(), 1, "it is solved all the same");

    quintet.deal(Kind::Flying, Value::Null);
    for _ in 0..2 {
        quintet.play(Kind::Flying, json!("resign"));
        quintet.undo(Kind::Flying);
        assert_eq!(counts(&quintet, Kind::Flying), [], "a resignation that is taken back at once leaves no record");
    }
    quintet.seats.redo(quintet.game(Kind::Flying), None).unwrap();
    quintet.deal(Kind::Flying, Value::Null);
    assert_eq!(counts(&quintet, Kind::Flying), [(true, 1, 0, 0)]);
}

#[test]
fn a_game_that_is_left_is_unfinished_until_it_is_resumed() {
    let (folder, quintet) = fresh();
    let (resumed, deleted) = (quintet.start_mines(), quintet.start_mines());
    quintet.deal(Kind::Mines, Value::Null);
    assert_eq!(counts(&quintet, Kind::Mines), [(false, 0, 0, 2)]);
    quintet.store.lock().set_games_deleted(&[deleted], true).unwrap();
    quintet.resume(resumed);
    assert_eq!(counts(&quintet, Kind::Mines), [(false, 0, 0, 1)]);
    quintet.win_mines();
    drop(quintet);
    let quintet = open(folder.path());
    assert_eq!(counts(&quintet, Kind::Mines), [(false, 1, 1, 1)]);
    let figures = quintet.standings(Kind::Mines).remove(0).recent.remove(0).figures.unwrap();
    assert!(figures["threeBv"].as_u64() > Some(0) && figures["play"].is_object());
}

#[test]
fn a_two_player_game_has_a_winning_colour_and_no_best_time() {
    let (_folder, quintet) = fresh();
    for opening in [None, Some(json!({"slide": {"from": 22, "to": 12}}))] {
        quintet.deal(Kind::Flying, json!({"level": null}));
        opening.map(|action| quintet.play(Kind::Flying, action));
        quintet.play(Kind::Flying, json!("resign"));
    }
    let stored = quintet.standings(Kind::Flying);
    assert_eq!((&stored[0].summary, stored[0].best_ms), (&json!({"white": 1, "black": 1}), None));
    assert_eq!(stored[0].recent[0].figures.as_ref().unwrap()["winner"], "white");
}

#[test]
fn a_full_set_of_flags_that_fails_makes_the_game_assisted() {
    let (_folder, quintet) = fresh();
    quintet.start_mines();
    let mines = quintet.mines();
    let view = quintet.view(Kind::Mines).view;
    let covered = view["faces"]["all"]["faces"].as_str().unwrap().match_indices('?').map(|(cell, _)| cell);
    let wrong = covered.into_iter().find(|cell| !mines.contains(cell)).unwrap();
    let flag = |cell: usize| quintet.play(Kind::Mines, json!({"flag": cell})).status;
    assert!(mines[1..].iter().all(|&mine| !flag(mine).assisted));
    flag(wrong);
    quintet.undo(Kind::Mines);
    assert_eq!(flag(mines[0]).outcome, Some(Outcome::Won));
    assert_eq!(counts(&quintet, Kind::Mines), [(true, 1, 1, 0)]);
}

#[test]
fn a_challenge_that_is_tried_again_is_one_unassisted_win() {
    let (_folder, quintet) = fresh();
    quintet.request(Kind::Flying, json!({"practice": {"challenge": 1}}));
    let solution = quintet.ask(Kind::Flying, "hint").unwrap();
    quintet.request(Kind::Flying, json!({"practice": {"challenge": 1}}));
    quintet.play(Kind::Flying, json!("resign"));
    assert_eq!(counts(&quintet, Kind::Flying), [(false, 1, 0, 0)]);
    quintet.restart(Kind::Flying);
    quintet.play(Kind::Flying, json!({"turn": solution}));
    assert_eq!(counts(&quintet, Kind::Flying), [(false, 1, 1, 0)]);
}

#[test]
fn a_mines_board_that_is_played_twice_is_assisted_in_both_games() {
    let (_folder, quintet) = fresh();
    let first = quintet.start_mines();
    quintet.seats.deal_code(&quintet.seats.code(Seat::main(Kind::Mines)).unwrap()).unwrap();
    assert!(quintet.view(Kind::Mines).status.assisted);
    quintet.play(Kind::Mines, json!({"open": 55}));
    assert!(quintet.resume(first).now.status.assisted);
}

#[test]
fn an_older_backup_wins_back_neither_time_nor_secrets() {
    for how in [Restore::Replace, Restore::Merge] {
        let ((_folder, quintet), (_empty_folder, empty)) = (fresh(), fresh());
        quintet.start_mines();
        nearly_won(&quintet);
        let backup = quintet.backup();
        let played = quintet.think(Kind::Swap, 150);
        quintet.play(Kind::Mines, json!({"open": quintet.mines()[0]}));
        quintet.replace(&empty.backup());
        quintet.restore(&backup[..], how).unwrap();
        quintet.win_swap();
        assert!(best_ms(&quintet, Kind::Swap).unwrap() >= played);
        assert!(quintet.win_mines().assisted);
    }
}

#[test]
fn standings_read_past_many_batches_and_order_merged_records_by_stamp() {
    let (folder, quintet) = fresh();
    let many = r#"WITH RECURSIVE number (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM number WHERE n < 2600)
        INSERT INTO records (uid, kind, category, outcome, moves, elapsed_ms, assisted, finished_at, stamp)
        SELECT n, 'swap', json_object('type', 'size', 'width', 2 + n % 2, 'height', 2), 'won', 1, iif(n < 600, -1, n), 0, 0, 9000 - n
        FROM number"#;
    database(folder.path()).execute(many, []).unwrap();
    let standings = quintet.standings(Kind::Swap);
    let summary: Vec<_> =
        standings.iter().map(|group| (group.played, group.best_ms, group.recent[0].id, group.recent.len())).collect();
    assert_eq!(summary, [(1001, Some(600), 600, 12), (1000, Some(601), 601, 12)]);
}

#[test]
fn a_solved_photo_is_marked_and_the_next_is_one_of_the_players_own() {
    let (_folder, quintet) = fresh();
    let ids = import(&quintet, vec![("a", photo(0)), ("b", photo(99)), ("c", photo(199))]).added;
    let after = |id: &str| quintet.library.photo_after(id, 0).unwrap();
    assert_eq!((after(&ids[2]), after(&ids[0]), after("crab")), (Some(ids[1].clone()), Some(ids[2].clone()), None));
    quintet.deal_on(Kind::Swap, &ids[1]);
    quintet.win_swap();
    assert_eq!(after(&ids[2]), Some(ids[0].clone()));
    let entries = json!(quintet.library.entries(None).unwrap());
    assert_eq!([0, 1, 2].map(|place| entries[place]["solved"] == true), [false, true, false]);
}
