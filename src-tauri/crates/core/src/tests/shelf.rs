//! No game with moves is replaced.

use super::*;
use crate::error::Fault;
use crate::store::{SHELF_SIZE, Slot};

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
fn a_full_shelf_drops_the_least_played_game_but_never_a_long_one() {
    let (folder, quintet) = fresh();
    let played: Vec<GameId> = (0..SHELF_SIZE).map(|index| quintet.start_swap(if index == 7 { 1 } else { 9 })).collect();
    let newest = quintet.start_swap(1);
    assert_eq!(quintet.shelved().len(), SHELF_SIZE as usize);
    quintet.start_swap(1);
    let shelved = quintet.shelved();
    assert!(shelved[0] == newest && shelved.len() == SHELF_SIZE as usize && !shelved.contains(&played[7]));

    database(folder.path()).execute("UPDATE games SET spent_ms = 300001 WHERE state = 'shelved'", []).unwrap();
    (0..5).for_each(|_| _ = quintet.start_swap(20));
    assert!(shelved.iter().all(|id| quintet.shelved().contains(id)));
}

#[test]
fn a_deleted_game_can_be_brought_back_until_the_next_launch() {
    let (folder, quintet) = fresh();
    let (kept, deleted) = (quintet.start_swap(40), quintet.start_swap(1));
    let seated = quintet.start_swap(0);
    let set_deleted = |id, deleted| quintet.store.lock().set_game_deleted(id, deleted);
    let real_work: Vec<bool> = quintet.store.lock().shelf().unwrap().iter().map(|entry| entry.real_work).collect();
    assert_eq!(real_work, [false, true]);
    assert_eq!(set_deleted(seated, true), Err(Fault::NotOnShelf.into()));
    [kept, deleted].into_iter().for_each(|id| set_deleted(id, true).unwrap());
    assert!(quintet.shelved().is_empty() && quintet.seats.undo_deal(Seat::main(Kind::Swap)).is_err());
    set_deleted(kept, false).unwrap();
    drop(quintet);

    let quintet = open(folder.path());
    assert_eq!(quintet.store.lock().set_game_deleted(deleted, false), Err(Fault::NotOnShelf.into()));
    assert_eq!(quintet.resume(kept).now.status.moves, 40);
}

#[test]
fn a_huge_finished_game_gives_its_space_back() {
    let (folder, quintet) = fresh();
    quintet.deal(Kind::Mines, json!({"width": 4000, "height": 4000, "mines": 1, "fair": false}));
    assert!(quintet.play(Kind::Mines, json!({"open": 0})).status.outcome.is_some());
    let size = || folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>();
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
