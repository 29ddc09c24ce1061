//! Puzzles that are sent as files.

use quintet_games::{Crop, Outcome, StoredMove};
use quintet_pictures::Picture;

use super::*;
use crate::error::{AppError, Fault};
use crate::sending::file::{Puzzle, seal};
use crate::sending::{SendOptions, Sent};
use crate::store::Slot;

fn send(quintet: &Quintet, kind: Kind, with_result: bool) -> Vec<u8> {
    let options =
        SendOptions {
            message: " 生日快乐 <b> ".into(), hides_picture: true, with_result, ..SendOptions::default()
        };
    quintet.puzzle_file(&Sent::Seated(Seat::main(kind)), options).unwrap()
}

/// A Swap game on a part of a photo whose name and other part are private.
fn sender() -> (TempDir, Quintet) {
    let (folder, quintet) = fresh();
    let id = import(&quintet, vec![("private name.jpg", photo(7))]).added.remove(0);
    quintet.library.crop(&id, Crop { turns: 1, x: 10, y: 20, width: 60, height: 80 }).unwrap();
    quintet.deal_on(Kind::Swap, &id);
    (folder, quintet)
}

#[test]
fn a_sent_puzzle_lands_on_the_shelf_with_its_crop_hidden_and_replaces_nothing() {
    let ((_here, sender), (there, friend)) = (sender(), fresh());
    let (file, dealt) = (send(&sender, Kind::Swap, false), sender.view(Kind::Swap).view);
    assert_eq!(Picture::open(Puzzle::decode(&file).unwrap().1).unwrap().size(), (60, 80));
    assert!(!String::from_utf8_lossy(&file).contains("private"));
    let in_progress = friend.start_swap(2);
    let arrivals =
        [(); 2].map(|()| import(&friend, vec![("renamed by a chat app.bin", file.clone())]).puzzles.remove(0));
    let id = arrivals[0].entry.id;
    assert_eq!((arrivals[1].entry.id, friend.shelved()), (id, vec![id]));
    assert_eq!((arrivals[0].letter.message.as_str(), &arrivals[0].entry.thumbnail), ("生日快乐 <b>", &None));
    assert_eq!(friend.seats.open(Seat::main(Kind::Swap)).unwrap().unwrap().id, in_progress);
    drop(friend);

    let friend = open(there.path());
    let resumed = friend.resume(id);
    assert_eq!((resumed.now.view, resumed.letter.unwrap().hides_picture), (dealt, true));
    friend.library.cut(&serde_json::from_value(resumed.setup["artwork"].clone()).unwrap(), 4, 4).unwrap();
    assert!(friend.store.lock().photos().unwrap().is_empty() && friend.receive_puzzle(&file).unwrap().seat.is_some());
}

#[test]
fn an_unplayed_puzzle_outlasts_new_deals_and_a_move_to_another_device() {
    let ((_here, sender), (_there, friend), (_elsewhere, other)) = (sender(), fresh(), fresh());
    let id = friend.receive_puzzle(&send(&sender, Kind::Swap, false)).unwrap().entry.id;
    friend.resume(id);
    assert_eq!(friend.store.lock().game_to_continue().unwrap().unwrap().entry.id, id);
    (0..3).for_each(|_| _ = friend.start_swap(2));
    assert!(friend.shelved().contains(&id));

    other.merge(&friend.backup());
    let entry = other.store.lock().shelf().unwrap().into_iter().find(|entry| entry.received).unwrap();
    let game = other.resume(entry.id);
    assert!(game.letter.is_some() && other.library.read(game.setup["artwork"]["picture"].as_str().unwrap()).is_ok());
}

#[test]
fn a_finished_game_of_any_kind_can_be_watched_which_is_help() {
    let ((_here, sender), (_there, friend)) = (sender(), fresh());
    sender.win_swap();
    sender.start_mines();
    sender.win_mines();
    sender.deal(Kind::Flying, Value::Null);
    sender.play(Kind::Flying, json!({"slide": {"from": 22, "to": 12}}));
    sender.seats.play_for_computer(sender.game(Kind::Flying), None).unwrap();
    sender.play(Kind::Flying, json!("resign"));
    sender.deal(Kind::Slide, Value::Null);
    let way = sender.ask(Kind::Slide, "nextMove").unwrap();
    way["cells"].as_array().unwrap().iter().for_each(|cell| drop(sender.play(Kind::Slide, json!({"tile": cell}))));
    sender.deal(Kind::Chroma, Value::Null);
    sender.play(Kind::Chroma, json!("begin"));
    while let Some(exchange) = homing_move(&sender.view(Kind::Chroma).view) {
        sender.play(Kind::Chroma, json!({"exchange": exchange}));
    }

    let dealt = sender.deal(Kind::Jigsaw, json!({"pieces": 6, "picture": "numbers"}));
    let cell_width = dealt.setup["pattern"]["cellWidth"].as_u64().unwrap();
    for piece in 0..6 {
        let (x, y) = (piece % 3 * cell_width + cell_width / 2, piece / 3 * 400 + 200);
        sender.play(Kind::Jigsaw, json!({"drop": {"piece": piece, "x": x, "y": y}}));
    }

    for &kind in Kind::ALL {
        let (arrival, played) = (friend.receive_puzzle(&send(&sender, kind, true)).unwrap(), sender.view(kind));
        let result = arrival.letter.result.unwrap();
        assert_eq!((Some(result.outcome), result.moves), (played.status.outcome, played.status.moves));
        assert_eq!((result.assisted, result.outcome == Outcome::Lost), (kind == Kind::Slide, kind == Kind::Flying));
        friend.seats.open_senders_game(arrival.entry.id).unwrap();
        let replay = friend.game_on(Seat { kind, slot: Slot::Replay });
        while friend.seats.redo(replay, None).is_ok() {}
        assert_eq!(friend.seats.view(replay, None).unwrap().view, played.view);
        assert!(friend.resume(arrival.entry.id).now.status.assisted);
        assert!(friend.standings(kind).is_empty());
    }
}

#[test]
fn a_file_that_is_spoilt_or_lies_is_refused_by_name_and_leaves_nothing() {
    let ((_here, sender), (there, friend)) = (sender(), fresh());
    let unfinished = SendOptions { with_result: true, ..SendOptions::default() };
    assert_eq!(
        sender.puzzle_file(&Sent::Seated(Seat::main(Kind::Swap)), unfinished),
        Err(Fault::NoResultToSend.into())
    );
    sender.win_swap();
    let file = send(&sender, Kind::Swap, true);
    let forged = |change: fn(&mut Vec<StoredMove>)| {
        let (mut puzzle, jpeg) = Puzzle::decode(&file).unwrap();
        change(&mut puzzle.game.as_mut().unwrap().moves);
        puzzle.encode(jpeg).unwrap()
    };
    let (puzzle, jpeg) = Puzzle::decode(&file).unwrap();
    for spoilt in [
        file[..file.len() / 2].to_vec(),
        [&file[..500], &[!file[500]], &file[501..]].concat(),
        seal(&[0xff; 9]),
        puzzle.encode(&jpeg[..jpeg.len() / 2]).unwrap(),
        forged(|moves| drop(moves.remove(0))),
        forged(|moves| moves[0].json = "{}".into()),
        forged(|moves| moves[0].at_ms = Some(u32::MAX)),
    ] {
        let refusal = friend.receive_puzzle(&spoilt).unwrap_err();
        assert!(matches!(refusal, AppError::Fault(Fault::DamagedPuzzle { .. })), "{refusal}");
    }
    let refusal = |bytes: Vec<u8>| import(&friend, vec![("a.quintet", bytes)]).failures.remove(0).error;
    assert_eq!(refusal(b"hello".into()), Fault::NotAPuzzle.into());
    assert_eq!(refusal([&file[..8], &[3], &file[9..]].concat()), Fault::NewerPuzzle.into());
    assert_eq!(refusal(puzzle.encode(&vec![0; 8_000_000]).unwrap()), Fault::PuzzleTooLarge { megabytes: 8 }.into());
    assert_eq!(
        Puzzle { message: "x".repeat(501), ..puzzle }.encode(&[]),
        Err(Fault::MessageTooLong { max: 500 }.into())
    );
    assert!(friend.shelved().is_empty() && !there.path().join("photos").exists());
}

/// The fixture is never edited.
#[test]
fn a_version_1_puzzle_opens() {
    let (_folder, quintet) = fresh();
    let arrival = quintet.receive_puzzle(include_bytes!("../../../../../tests/fixtures/version-1.quintet")).unwrap();
    assert_eq!((arrival.entry.kind, arrival.letter.message.as_str()), (Kind::Swap, "生日快乐 <b>"));
    assert_eq!(arrival.letter.result.map(|result| result.outcome), Some(Outcome::Won));
}

#[test]
fn thousands_of_changed_files_are_each_refused_or_played() {
    let (_folder, quintet) = fresh();
    let file = include_bytes!("../../../../../tests/fixtures/version-1.quintet");
    let (contents, mut chance) = (&file[9..file.len() - 4], quintet_games::Chance::new(1));
    let mut taken = 0;
    for _ in 0..3000 {
        let mut changed = contents.to_vec();
        for _ in 0..=chance.below(3) {
            // Mostly in the JSON and the picture's headers, and mostly to a digit, which keeps JSON well formed.
            let at = chance.below(changed.len().min(1800));
            changed[at] = if chance.below(2) == 0 { b'0' + chance.below(10) as u8 } else { chance.below(256) as u8 };
        }
        let Ok(arrival) = quintet.receive_puzzle(&seal(&changed)) else { continue };
        taken += 1;
        quintet.resume(arrival.entry.id);
    }
    assert!((1..3000).contains(&taken), "{taken}");
}
