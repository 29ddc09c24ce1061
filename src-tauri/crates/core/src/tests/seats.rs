//! Commands that meet other work: on a replaced board, beside a busy seat, or called off.

use quintet_games::Refusal;

use super::*;
use crate::error::Fault;

#[test]
fn a_step_for_a_replaced_board_is_refused() {
    let (_folder, quintet) = fresh();
    let seat = Seat::main(Kind::Swap);
    let old = Target { seat, id: quintet.start_swap(1) };
    let new = Target { seat, id: quintet.start_swap(1) };
    let games = &quintet.seats;
    let refusals = [
        games.play(old, &json!({"from": 2, "to": 3}), None).err(),
        games.undo(old, None).err(),
        games.redo(old, None).err(),
        games.restart(old, None).err(),
        games.set_paused(old, true).err(),
        games.ask(old, "hint", &Value::Null, None).err(),
    ];
    assert!(refusals.iter().all(|refusal| *refusal == Some(Fault::ReplacedGame.into())), "{refusals:?}");
    let status = games.view(new, None).unwrap().status;
    assert!(status.moves == 1 && status.clock_running && !status.assisted);
}

#[test]
fn a_busy_seat_holds_up_no_other_and_its_deal_can_be_called_off() {
    let (_folder, quintet) = fresh();
    let (seat, game) = (Seat::main(Kind::Mines), quintet.start_mines());
    std::thread::scope(|threads| {
        let dealing = quintet.seats.while_busy(seat, || {
            let chance = quintet.seats.next_chance();
            let dealing = threads.spawn(|| quintet.seats.deal(seat, &Order::default()));
            until("the deal to start", || quintet.seats.next_chance() != chance);
            quintet.start_swap(3);
            quintet.seats.cancel(seat);
            dealing
        });
        assert_eq!(dealing.join().unwrap().err(), Some(Refusal::Cancelled.into()));
    });
    assert_eq!(quintet.seats.open(seat).unwrap().unwrap().id, game);
}

#[test]
fn a_hint_that_is_not_given_is_no_help() {
    let (_folder, quintet) = fresh();
    quintet.deal(Kind::Slide, json!({"gentle": false, "mode": "plain"}));
    assert!(quintet.ask(Kind::Slide, "rewind").is_err());
    assert!(!quintet.view(Kind::Slide).status.assisted);
    quintet.ask(Kind::Slide, "nextMove").unwrap();
    assert!(quintet.view(Kind::Slide).status.assisted);
}

#[test]
fn the_computers_move_leaves_a_paused_clock_paused() {
    let (_folder, quintet) = fresh();
    quintet.deal(Kind::Flying, Value::Null);
    quintet.play(Kind::Flying, json!({"slide": {"from": 22, "to": 12}}));
    quintet.seats.set_paused(quintet.game(Kind::Flying), true).unwrap();
    assert!(!quintet.seats.play_for_computer(quintet.game(Kind::Flying), None).unwrap().status.clock_running);
}
