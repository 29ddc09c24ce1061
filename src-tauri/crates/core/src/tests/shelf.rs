//! No game with moves is replaced.

use super::*;
use crate::error::Fault;
use crate::store::Slot;

#[test]
fn undo_brings_the_game_back_however_often_new_was_pressed() {
    let (_folder, quintet) = fresh();
    let game = quintet.start_swap(3);
    for _ in 0..3 {
        assert!(quintet.deal(Kind::Swap, Value::Null).can_undo_deal);
        assert_eq!(quintet.shelved(), [game]);
    }
    let back = quintet.seats.undo_deal(Seat::main(Kind::Swap)).unwrap();
    assert_eq!((back.id, back.now.status.moves, quintet.shelved().len()), (game, 3, 0));
}

#[test]
fn the_computers_opening_is_not_a_move_of_the_players() {
    let (_folder, quintet) = fresh();
    quintet.deal(Kind::Flying, json!({"side": "black"}));
    quintet.seats.play_for_computer(quintet.game(Kind::Flying), None).unwrap();
    quintet.deal(Kind::Flying, Value::Null);
    assert_eq!((quintet.shelved().len(), quintet.standings(Kind::Flying).len()), (0, 0));
}

#[test]
fn a_code_a_restart_and_a_practice_seat_all_lead_to_the_shelf() {
    let (_folder, quintet) = fresh();
    let replaced_by_code = quintet.start_swap(1);
    quintet.seats.deal_code(&quintet.seats.code(Seat::main(Kind::Swap)).unwrap()).unwrap();
    let restarted = quintet.start_swap(2);
    quintet.restart(Kind::Swap);
    quintet.start_swap(0);
    let practice = Seat { kind: Kind::Swap, slot: Slot::Practice };
    let practised = quintet.seats.deal(practice, &Order::default()).unwrap().id;
    quintet.seats.play(quintet.game_on(practice), &json!({"from": 0, "to": 1}), None).unwrap();
    quintet.seats.deal(practice, &Order::default()).unwrap();
    assert_eq!(quintet.shelved(), [practised, restarted, replaced_by_code]);

    quintet.resume(restarted);
    assert_eq!(quintet.undo(Kind::Swap).moves, 2);
    quintet.resume(practised);
    assert_eq!((quintet.shelved(), quintet.game_on(practice).id), (vec![replaced_by_code], practised));
    assert_eq!(quintet.seats.resume(practised).err(), Some(Fault::NotOnShelf.into()));
}

#[test]
fn the_shelf_drops_nothing() {
    let (_folder, quintet) = fresh();
    (0..100).for_each(|_| _ = quintet.start_swap(1));
    assert_eq!(quintet.shelved().len(), 99);
}

#[test]
fn a_restart_and_a_new_move_put_the_old_attempt_on_the_shelf_and_both_count_once() {
    let (_folder, quintet) = fresh();
    quintet.start_swap(7);
    quintet.restart(Kind::Swap);
    assert!(quintet.shelved().is_empty());
    quintet.win_swap();
    let [earlier] = quintet.shelved()[..] else { panic!("it has gone") };
    quintet.merge(&quintet.backup());
    assert_eq!(quintet.resume(earlier).now.status.moves, 7);
    quintet.win_swap();
    assert_eq!(quintet.standings(Kind::Swap)[0].played, 1);
}

#[test]
fn what_is_deleted_waits_30_days_however_wrong_the_clock_gets() {
    let (folder, quintet) = fresh();
    let (kept, deleted) = (quintet.start_swap(40), quintet.start_swap(1));
    let seated = quintet.start_swap(0);
    let picture = import(&quintet, vec![("a", photo(1))]).added.remove(0);
    let mut store = quintet.store.lock();
    assert_eq!(store.shelf().unwrap().iter().map(|entry| entry.real_work).collect::<Vec<_>>(), [false, true]);
    assert_eq!(store.set_games_deleted(&[seated], true), Err(Fault::NotOnShelf.into()));
    store.set_games_deleted(&[kept, deleted], true).unwrap();
    store.set_photos_deleted(&[&picture], true).unwrap();
    store.set_games_deleted(&[kept], false).unwrap();
    for (day, waiting) in [(29, 1), (3650, 1), (0, 1), (29, 1), (31, 0)] {
        store.set_clock_ahead(day * DAY_MS);
        store.age_deleted().unwrap();
        assert_eq!((store.deleted_games().unwrap().len(), store.deleted_photos().unwrap().len()), (waiting, waiting));
    }
    drop(store);
    drop(quintet);
    assert_eq!((open(folder.path()).resume(kept).now.status.moves, photo_files(folder.path())), (40, 0));
}

#[test]
fn a_spell_with_the_clock_ten_years_ahead_hides_nothing_that_comes_after() {
    let (folder, quintet) = fresh();
    let win = |quintet: &Quintet| {
        quintet.deal(Kind::Swap, json!({"width": 2, "height": 2}));
        quintet.win_swap();
    };
    quintet.store.lock().set_clock_ahead(3650 * DAY_MS);
    (0..200).for_each(|_| win(&quintet));
    quintet.start_mines();
    drop(quintet);

    let quintet = open(folder.path());
    (0..2).for_each(|_| win(&quintet));
    let recent = quintet.standings(Kind::Swap).remove(0).recent;
    assert!(recent[1].has_replay && recent[1].finished_at < recent[2].finished_at);
    quintet.start_swap(1);
    assert_eq!(quintet.store.lock().game_to_continue().unwrap().unwrap().seat.kind, Kind::Swap);
}

#[test]
fn a_huge_finished_game_gives_its_space_back() {
    let (folder, quintet) = fresh();
    quintet.deal(Kind::Mines, json!({"width": 4000, "height": 4000, "mines": 1, "fair": false}));
    assert!(quintet.play(Kind::Mines, json!({"open": 0})).status.outcome.is_some());
    let size = || {
        [FILE_NAME, "quintet.sqlite-wal"]
            .map(|name| folder.path().join(name).metadata().unwrap().len())
            .iter()
            .sum::<u64>()
    };
    assert!(size() > 2_000_000);
    (0..2).for_each(|_| drop(quintet.deal(Kind::Mines, Value::Null)));
    assert!(size() < 300_000, "{}", size());
}

#[test]
fn the_game_to_continue_is_the_unfinished_one_that_was_played_last() {
    let (_folder, quintet) = fresh();
    let to_continue = || quintet.store.lock().game_to_continue().unwrap().map(|game| game.seat);
    quintet.start_swap(0);
    assert_eq!(to_continue(), None);
    quintet.start_swap(1);
    let daily = Seat { kind: Kind::Chroma, slot: Slot::Daily(20_000) };
    assert_eq!(quintet.seats.deal(daily, &Order::default()).unwrap().day, Some(20_000));
    quintet.seats.play(quintet.game_on(daily), &json!("begin"), None).unwrap();
    assert_eq!(to_continue(), Some(daily));
    quintet.win_swap();
    assert_eq!(to_continue(), Some(daily));
}
