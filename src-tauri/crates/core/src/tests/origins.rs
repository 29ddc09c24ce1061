//! A board counts once, however it came, and goes to the seat that suits it.

use quintet_games::mines::write_board_file;
use quintet_games::{Origin, Outcome};

use super::records::{best_ms, counts};
use super::*;
use crate::store::Slot;

fn win_slide(quintet: &Quintet, solver: &Quintet) {
    solver.seats.deal_code(&quintet.seats.code(Seat::main(Kind::Slide)).unwrap()).unwrap();
    for cell in solver.ask(Kind::Slide, "nextMove").unwrap()["cells"].as_array().unwrap() {
        quintet.play(Kind::Slide, json!({"tile": cell}));
    }
}

#[test]
fn an_easy_board_that_comes_as_a_code_sets_no_best() {
    let ((_here, sender), (_there, friend)) = (fresh(), fresh());
    for request in [Value::Null, json!({"typed": "1 2 3/4 5 6/_ 7 8"})] {
        sender.request(Kind::Slide, request);
        friend.seats.deal_code(&sender.seats.code(Seat::main(Kind::Slide)).unwrap()).unwrap();
        win_slide(&friend, &sender);
    }
    assert_eq!((counts(&friend, Kind::Slide), best_ms(&friend, Kind::Slide)), (vec![(false, 2, 2, 0)], None));
}

#[test]
fn a_board_that_is_entered_again_by_its_code_counts_once() {
    let (_folder, quintet) = fresh();
    quintet.start_swap(0);
    let code = quintet.seats.code(Seat::main(Kind::Swap)).unwrap();
    quintet.win_swap();
    quintet.seats.deal_code(&code).unwrap();
    quintet.win_swap();
    assert_eq!(counts(&quintet, Kind::Swap), [(false, 1, 1, 0)]);
}

#[test]
fn a_lost_board_that_is_won_from_its_file_stays_lost() {
    let (_folder, quintet) = fresh();
    quintet.start_mines();
    let mines = quintet.mines();
    quintet.play(Kind::Mines, json!({"open": mines[0]}));
    let file = write_board_file(&quintet.seats.stored_deal(Seat::main(Kind::Mines)).unwrap()).unwrap();
    assert_eq!(quintet.resume(quintet.receive_board(&file).unwrap().entry.id).origin, Origin::File);
    // Twice, because only one cell can be opened first.
    for cell in (0..100).chain(0..100).filter(|cell| !mines.contains(cell)) {
        quintet.seats.play(quintet.game(Kind::Mines), &json!({"open": cell}), None).ok();
    }
    assert_eq!(quintet.view(Kind::Mines).status.outcome, Some(Outcome::Won));
    assert_eq!((counts(&quintet, Kind::Mines), best_ms(&quintet, Kind::Mines)), (vec![(false, 1, 0, 0)], None));
}

#[test]
fn the_code_of_a_lesson_arrives_as_a_lesson() {
    let (_folder, quintet) = fresh();
    for (kind, request) in
        [(Kind::Slide, json!({"lesson": 1})), (Kind::Flying, json!({"practice": {"lesson": "slide"}}))]
    {
        quintet.request(kind, request);
        let seat = quintet.seats.deal_code(&quintet.seats.code(Seat::main(kind)).unwrap()).unwrap();
        assert_eq!(seat.slot, Slot::Practice, "{kind:?}");
    }
}

#[test]
fn a_challenge_that_is_resumed_leaves_the_real_game_seated() {
    let (_folder, quintet) = fresh();
    quintet.deal(Kind::Flying, Value::Null);
    quintet.play(Kind::Flying, json!({"slide": {"from": 22, "to": 12}}));
    let real = quintet.game(Kind::Flying).id;
    let practice = Seat { kind: Kind::Flying, slot: Slot::Practice };
    let challenge = Order { request: json!({"practice": {"challenge": 1}}), ..Order::default() };
    let shelved = quintet.seats.deal(practice, &challenge).unwrap().id;
    quintet.seats.play(quintet.game_on(practice), &json!("resign"), None).unwrap();
    quintet.seats.undo(quintet.game_on(practice), None).unwrap();
    quintet.seats.deal(practice, &challenge).unwrap();
    assert_eq!((quintet.seats.resume(shelved), quintet.game(Kind::Flying).id), (Ok(practice), real));
    assert!(quintet.standings(Kind::Flying).iter().all(|standing| standing.unfinished == 0));
}

#[test]
fn a_replay_stays_clean_however_it_is_stepped_through() {
    let (_folder, quintet) = fresh();
    quintet.start_mines();
    let won_in = quintet.win_mines().elapsed_ms;
    quintet.seats.replay_seated(Seat::main(Kind::Mines)).unwrap();
    let replay = quintet.game_on(Seat { kind: Kind::Mines, slot: Slot::Replay });
    for _ in 0..2 {
        while quintet.seats.redo(replay, None).is_ok() {}
        assert!(!quintet.seats.seek(replay, 0, None).unwrap().status.assisted);
    }
    quintet.undo(Kind::Mines);
    quintet.think(Kind::Mines, 20);
    assert_eq!(quintet.seats.redo(quintet.game(Kind::Mines), None).unwrap().status.elapsed_ms, won_in);
}

#[test]
fn an_extra_daily_tells_of_its_first_ending() {
    let (_folder, quintet) = fresh();
    let seat = Seat { kind: Kind::Mines, slot: Slot::Extra(20_000) };
    quintet.seats.deal(seat, &Order::default()).unwrap();
    let open = |cell: u32| quintet.seats.play(quintet.game_on(seat), &json!({"open": cell}), None);
    assert!((0..480).any(|cell| open(cell).is_ok_and(|update| update.status.outcome == Some(Outcome::Lost))));
    let again = quintet.seats.deal(seat, &Order::default()).unwrap();
    assert_eq!(again.record.map(|record| record.outcome), Some(Outcome::Lost));
}
