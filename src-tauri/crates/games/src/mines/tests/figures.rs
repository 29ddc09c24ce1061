//! Figures, marks, the review, the map and board files.

use super::*;
use crate::Budget;
use crate::mines::review::{Remark, review};

#[test]
fn a_board_is_measured() {
    let figures = |text| {
        let Measures { three_bv, openings, islands, zini } = measure(&Grid::parse(text).unwrap());
        [three_bv, openings, islands, zini]
    };
    // Open a side, flag the mine and chord (3), chord two more sides (2).
    assert_eq!(figures(".../.*./..."), [8, 0, 1, 5]);
    assert_eq!(figures("..*../..*.."), [2, 2, 0, 2]);
    assert_eq!(figures(".*.*..."), [3, 1, 2, 3]);
}

#[test]
fn clicks_are_counted_by_kind_with_the_wasted_ones() {
    let mut game = game_on(&["...", ".*.", "..."], 1);
    let wasted = Clicks { opens: 2, flags: 0, chords: 1 };
    game.play(&Move { click: Click::Flag(4), wasted }).unwrap();
    let play = game.final_play().unwrap();
    assert_eq!((play.done, play.useful, play.wasted), (1, Clicks { opens: 1, flags: 1, chords: 0 }, wasted));
    assert_eq!((play.efficiency(), play.speed(500)), (0.2, Some(2.0)));
}

#[test]
fn a_press_flags_forced_neighbours_and_a_mark_goes_round() {
    let mut game = game_on(&["..*..*", "..*..."], 0);
    let pressed = game.play(&Click::Press(1).into()).unwrap();
    assert_eq!(faces(&game), "02F???02F???");
    assert!(game.play(&Click::Press(1).into()).is_err());
    game.undo(&pressed);
    for face in ["F", "Q", "?"] {
        game.play(&Click::Mark(3).into()).unwrap();
        assert_eq!(&faces(&game)[..6], format!("02?{face}??"));
    }
}

#[test]
fn a_review_marks_a_needless_guess_and_the_longest_stall_but_not_a_game_in_play() {
    let game = game_on(&["......", "......", "*...*.", "......", "*..*.."], 0);
    let opens =
        |cells: &[(u32, u32)]| cells.iter().map(|&(cell, at)| (Click::Open(cell).into(), Some(at))).collect::<Vec<_>>();
    let moves = opens(&[(0, 0), (17, 200), (22, 9000), (24, 9100)]);
    let moments = review(game.deal.clone(), &moves, &Budget::default()).unwrap();
    let [stall, guess] = &moments[..] else { panic!("{moments:?}") };
    let Remark::Stall { wait_ms: 8800, settled_by: Some(deduction) } = &stall.remark else { panic!("{stall:?}") };
    assert_eq!((stall.played, guess.played), (2, 3));
    assert!(deduction.cells.iter().any(|cell| [22, 16].contains(cell)));
    let Remark::Guess { guessed, safe } = &guess.remark else { panic!("{guess:?}") };
    assert!(guessed == &[24] && safe.contains(&18));
    assert_eq!(review(game.deal, &moves[..3], &Budget::default()), Err(Refusal::NoSuchStep));
}

#[test]
fn the_map_of_a_huge_board_shows_where_play_has_been() {
    let mut table = deal(Kind::Mines, json!({"width": 3000, "height": 3000, "mines": 1_800_000, "fair": false}), 1);
    play(&mut table, &json!({"open": 4_501_501}), 1).unwrap();
    table.play(&json!({"flag": 7})).unwrap();
    let map = crate::play::testing::ask(&*table, "map", Value::Null);
    assert_eq!(map["visited"], json!([7, 4_501_501]));
}

#[test]
fn a_bad_board_file_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (&[9, 9][..], "too short"),
        (&[9, 9, 0, 2, 1, 1], "length"),
        (&[9, 9, 0, 1, 9, 1], "off the board"),
        (&[9, 9, 0, 2, 1, 1, 1, 1], "one cell"),
        (&[0, 0, 0, 0], "2 to 10000"),
        (&[9, 9, 0, 0], "1 to 80 mines"),
    ] {
        assert!(Deal::from_mbf(bytes).err().unwrap().to_string().contains(cause), "{cause}");
    }
    assert_eq!(Deal::from_mbf(&[3, 2, 0, 1, 2, 1]).unwrap().layout.unwrap().mines, Grid::parse(".../..*").unwrap());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_board_file_comes_back_and_zini_is_never_over_3bv(seed: u64, width in 2..60usize, height in 2..40usize, percent in 0..60usize) {
        let mines = scatter(width, height, 1 + width * height * percent / 100, &[], &mut Chance::new(seed));
        let bytes = Deal::of(Layout { mines: mines.clone(), start: 0 }, None).to_mbf().unwrap();
        prop_assert_eq!(write_board_file(&read_board_file(&bytes).unwrap().stored_deal()).unwrap(), bytes);
        let Measures { three_bv, openings, islands, zini } = measure(&mines);
        prop_assert!((1..=three_bv).contains(&zini) && openings + islands <= three_bv);
        prop_assert_eq!(units::Units::new(&mines).left_among(0..mines.cells(), &Grid::empty(width, height)), three_bv as usize);
    }
}
