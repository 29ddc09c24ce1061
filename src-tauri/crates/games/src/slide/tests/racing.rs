use serde_json::json;

use super::*;
use crate::Kind;
use crate::play::testing::deal;
use crate::slide::records::averages;
use crate::slide::review::{Review, Split};

#[test]
fn a_board_is_read_as_people_type_it() {
    let typed = ["1 2 3/4 5 6/7 0 8", " 1,2,3 / 4,5,6 / 7,_,8\n", "123/456/708", "1 2 3\r\n4 5 6\r\n7 x 8"];
    for text in typed.into_iter().chain(["[[1,2,3],[4,5,6],[7,0,8]]", "1 2 3 4 5 6 7 0 8", "123456708"]) {
        assert_eq!(notation::read_board(text).map(|board| board.tiles), Ok(vec![1, 2, 3, 4, 5, 6, 7, 0, 8]), "{text}");
    }
    let pasted = ["123 456 708", "1|2|3\n4|5|6\n7|9|8", "| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |\n| 7 |   | 8 |"];
    for text in pasted.into_iter().chain(["\u{feff}Scramble: “1 2 3/4 5\u{200b} 6/7 0 8”", "1 2 3|4 5 6|7 0 8"]) {
        assert_eq!(notation::read_board(text).map(|board| board.tiles), Ok(vec![1, 2, 3, 4, 5, 6, 7, 0, 8]), "{text}");
    }
    let refusal = |text: &str| notation::read_board(text).unwrap_err();
    assert_eq!(refusal("1 2 3/4 5 6/8 7 0"), Refusal::Unsolvable { first: 8, second: 7 });
    assert_eq!(refusal("1 2 3/4 5 5/7 0 8"), Refusal::MissingTile { tile: 6 });
    assert_eq!(refusal("1 2 3 4 0 5"), Refusal::AmbiguousBoard { tiles: 6 });
    let huge: Vec<String> = (0..400).map(|tile| tile.to_string()).collect();
    assert_eq!(refusal(&huge.join(" ")), Refusal::BoardSize { min: 2, max: 10 });
    assert_eq!(refusal("1 2/3 0"), Refusal::AlreadySolved);
    assert_eq!(["", "hello", "1 2 3/4 0"].map(refusal), [const { Refusal::NotASlideBoard }; 3]);
}

#[test]
fn a_solution_names_the_way_that_the_tiles_move() {
    let board = notation::read_board("0 1 2/4 5 3/7 8 6").unwrap();
    for text in ["L2U2", "l l u2", "L2, U, U.", "Solution: left left, up 2", "←←↑↑", "左2上2", "1 2 3 6", "2, 6"]
    {
        assert_eq!(notation::read_solution(text, &board), Ok(vec![1, 2, 5, 8]));
    }
    assert_eq!(notation::read_solution("L2D", &board), Err(Refusal::NoTileToMove { number: 2 }));
    assert_eq!(notation::read_solution("hello", &board), Err(Refusal::NotASolution));
}

proptest! {
    #![proptest_config(cases(50))]

    #[test]
    fn a_written_board_and_solution_are_read_again(width in 2..=5u32, height in 2..=5u32, parking: bool, seed: u64) {
        let board = dealer::uniform(&Board::solved(width, height, parking).unwrap(), &mut Chance::new(seed));
        let cells: Vec<u8> = board.teach().unwrap().into_iter().flat_map(|stage| stage.cells).collect();
        prop_assert_eq!(notation::read_board(&notation::write_board(&board)), Ok(board.classic()));
        prop_assert_eq!(notation::read_solution(&notation::write_solution(&board, &cells), &board), Ok(cells));
    }

    #[test]
    fn no_text_breaks_the_readers(text in "[0-9ULDRuß左 ,/_\\n]{0,30}") {
        let board = notation::read_board(&text).unwrap_or(Board::solved(3, 3, true).unwrap());
        prop_assert!(board.is_solvable());
        let cells = notation::read_solution(&text, &board).unwrap_or_default();
        let mut pushed = board.clone();
        prop_assert!(cells.iter().all(|&cell| pushed.push(cell.into()) == Ok(1)));
    }
}

#[test]
fn splits_end_when_a_row_stays_finished() {
    let board = notation::read_board("0 1 2/4 5 3/7 8 6").unwrap();
    let pushes = [(1, 0), (2, 100), (5, 300), (2, 400), (5, 700), (8, 1000)].map(|(cell, ms)| (cell, Some(ms)));
    let review = Review::new(&board, &pushes);
    assert_eq!(review.splits, [Split { moves: 5, ms: Some(700) }, Split { moves: 1, ms: Some(300) }]);
    assert_eq!(review.runs, 4);
}

#[test]
fn averages_drop_the_best_and_the_worst_twentieth() {
    let of_five =
        |times: &[Option<u32>]| averages(times).into_iter().next().map(|mean| (mean.current_ms, mean.best_ms));
    let times = [Some(10), Some(50), None, Some(20), Some(20), None];
    assert_eq!(of_five(&times[..4]), None);
    assert_eq!(of_five(&times[..5]), Some((Some(30), Some(30))));
    assert_eq!(of_five(&times), Some((None, Some(30))));
    let with_abandoned = |count| averages(&[vec![Some(7); 50 - count], vec![None; count]].concat())[2].current_ms;
    assert_eq!([3, 4].map(with_abandoned), [Some(7), None]);
}

#[test]
fn a_second_try_at_a_race_counts_as_assisted() {
    let mut table = deal(Kind::Slide, json!({"mode": "race"}), 1);
    assert_eq!((&table.setup()["parking"], table.artwork()), (&json!(false), None));
    table.play(&json!({"tile": table.view(None)["movable"][0]})).unwrap();
    assert!(!table.status().assisted);
    table.restart().unwrap();
    assert!(table.status().assisted);
}

#[test]
fn taking_back_a_restart_does_not_make_a_race_clean_again() {
    let mut table = deal(Kind::Slide, json!({"mode": "race"}), 1);
    table.play(&json!({"tile": table.view(None)["movable"][0]})).unwrap();
    table.restart().unwrap();
    table.undo().unwrap();
    assert_eq!((table.status().played, table.status().assisted), (1, true));
}
