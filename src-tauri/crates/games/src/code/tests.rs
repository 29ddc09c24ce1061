use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::play::testing::{cases, deal, play, request};
use crate::{Crop, Outcome};

fn built_in() -> Vec<Artwork> {
    let crop = Crop { turns: 0, x: 0, y: 0, width: 9, height: 9 };
    (0..16).map(|number| Artwork { picture: format!("picture {number}"), crop }).collect()
}

fn read(text: &str) -> Result<(Kind, Box<dyn Table>), Refusal> {
    read_code(text, &mut Dealer { pictures: built_in(), ..Dealer::seeded(1) })
}

fn daily_code(kind: Kind, day: u32) -> String {
    write_code(kind, &*kind.deal_daily(day, built_in()).unwrap(), &built_in()).unwrap()
}

/// The dailies of 1 January 2027. If this fails, a dealer has changed: see "Dailies" in docs/developers/data.md.
#[test]
fn a_daily_and_its_code_never_change() {
    let pinned: Vec<&str> = include_str!("pinned.txt").lines().collect();
    assert_eq!(Kind::ALL.iter().map(|&kind| daily_code(kind, 20_819)).collect::<Vec<_>>(), pinned);
    for (&kind, code) in Kind::ALL.iter().zip(pinned) {
        assert_eq!(read(code).unwrap().1.view(None), kind.deal_daily(20_819, built_in()).unwrap().view(None));
    }
}

#[test]
fn a_code_works_as_people_really_send_it() {
    let code = daily_code(Kind::Swap, 1);
    let retyped = code.to_lowercase().replace('0', "O").replace('1', "l").replace('-', " ");
    for text in [
        retyped,
        code.replace('-', "\r\n> "),
        format!("qt? Try “{code}”.\n快来玩 and tell me"),
        format!("\u{feff}{code}{code}"),
    ] {
        assert_eq!(read(&text).unwrap().1.setup(), read(&code).unwrap().1.setup(), "{text}");
    }
}

#[test]
fn a_code_that_is_wrapped_behind_names_times_or_quotes_is_read() {
    let code = daily_code(Kind::Chroma, 1);
    let margins =
        ["Bob> ", "Bob>", "&gt; ", "&gt;&gt;&nbsp;", "12:03 ", "[12:03:59] <bob> ", "9:41 PM Bob Smith: ", "小明："];
    for (margin, width) in margins.into_iter().flat_map(|margin| [(margin, 1), (margin, 35), (margin, 72)]) {
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let wrapped = lines.join(&format!("\r\n{margin}"));
        for text in [format!("{margin}try: {wrapped}"), format!("{wrapped}\nSee you at 8:30")] {
            assert_eq!(read(&text).map(|read| read.1.setup()), Ok(read(&code).unwrap().1.setup()), "{text}");
        }
    }
}

#[test]
fn of_two_different_codes_neither_is_taken() {
    let codes = [Kind::Mines, Kind::Slide].map(|kind| (kind, daily_code(kind, 1)));
    let text = format!("{} or\n{}", codes[0].1.to_lowercase(), codes[1].1);
    assert_eq!(read(&text).err(), Some(Refusal::SeveralCodes { codes: codes.into() }));
}

#[test]
fn each_way_of_going_wrong_is_named() {
    let code = daily_code(Kind::Slide, 1);
    for prose in ["hello", "See the FAQ to begin", "Iraq then, in 2003", "Qt5 and 2 qts of milk", "QT"] {
        assert_eq!(read(prose).err(), Some(Refusal::NoCode), "{prose}");
    }
    assert_eq!(read(&code[..code.len() - 3]).err(), Some(Refusal::DamagedCode));
    assert_eq!(read(&spell(&[2, 0, 0, 0, 0])).err(), Some(Refusal::NewerCode));
    assert_eq!(read(&"QT".repeat(20_000)).err(), Some(Refusal::TextTooLong { max: 20_000 }));
    let mut mines = deal(Kind::Mines, json!({"width": 100, "height": 100, "mines": 900}), 1);
    assert_eq!(write_code(Kind::Mines, &*mines, &[]), Err(Refusal::TooLargeForCode));
    mines = deal(Kind::Mines, Value::Null, 1);
    assert_eq!(write_code(Kind::Mines, &*mines, &[]), Err(Refusal::NotDealtYet));
    play(&mut mines, &json!({"open": 7}), 1).unwrap();
    assert_eq!(read(&write_code(Kind::Mines, &*mines, &[]).unwrap()).unwrap().1.stored_deal(), mines.stored_deal());
}

#[test]
fn a_code_never_holds_a_photo_and_cannot_pass_a_plain_board_off_as_fair() {
    let photo = Artwork { picture: "a photo".into(), ..built_in()[0].clone() };
    let table =
        Kind::Swap.deal(&crate::Order::default(), &mut Dealer { pictures: vec![photo], ..Dealer::seeded(1) }).unwrap();
    assert!(
        built_in()
            .contains(&read(&write_code(Kind::Swap, &*table, &built_in()).unwrap()).unwrap().1.artwork().unwrap())
    );
    // 2×3, marked fair, with one mine in the last row: a coin toss.
    let toss = spell(&[1, Kind::Mines as u8, 0, 0, 8, 0, 2, 0, 3, 0, 0, 1, 0b10000]);
    assert_eq!(read(&toss).unwrap().1.setup()["fair"], false);
}

#[test]
fn the_code_of_a_lesson_or_a_drill_arrives_as_that() {
    let slide = (1..=3).map(|lesson| (Kind::Slide, json!({"lesson": lesson})));
    let drills = ["full", "oneTwo", "total"]
        .map(|pattern| (Kind::Mines, json!({"drill": {"pattern": pattern, "isLesson": true}})));
    let flying = ["slide", "clip", "squeeze"].map(|lesson| (Kind::Flying, json!({"practice": {"lesson": lesson}})));
    for (kind, wish) in slide.chain(drills).chain(flying) {
        let sent = request(kind, wish.clone());
        let (_, arrived) = read(&write_code(kind, &*sent, &[]).unwrap()).unwrap();
        assert_eq!((arrived.category(), arrived.view(None)), (sent.category(), sent.view(None)), "{wish}");
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn every_daily_survives_its_code_and_no_typo_goes_unnoticed(kind in proptest::sample::select(Kind::ALL), day in 20_000..40_000u32, typo: usize) {
        let code = daily_code(kind, day);
        let (read_kind, table) = read(&code).unwrap();
        prop_assert_eq!((read_kind, table.status().outcome), (kind, None::<Outcome>));
        prop_assert_eq!(write_code(kind, &*table, &built_in()).unwrap(), code.clone());
        let mut letters = code.replace('-', "").into_bytes();
        let at = 2 + typo % (letters.len() - 3);
        letters[at] = if letters[at] == b'X' { b'Y' } else { b'X' };
        prop_assert_eq!(read(&String::from_utf8(letters).unwrap()).err(), Some(Refusal::DamagedCode));
    }

    #[test]
    fn any_board_behind_a_good_checksum_is_played_or_refused(kind in 0..Kind::ALL.len() as u8, board in proptest::collection::vec(0..6u8, 0..40)) {
        if let Ok((_, table)) = read(&spell(&[&[1, kind, 0, 0, board.len() as u8], &board[..]].concat())) {
            prop_assert!(table.view(None).is_object());
        }
    }
}
