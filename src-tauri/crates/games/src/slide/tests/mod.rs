mod learning;
mod racing;

use proptest::prelude::*;

use super::*;
use crate::play::testing::{cases, finish, plainly};
use crate::{Budget, Chance};

fn dealt(options: Options, seed: u64) -> Slide {
    Slide::start(Slide::deal(options, None, &mut Dealer::seeded(seed)).unwrap()).unwrap()
}

/// The options of an ordinary shuffle.
fn plain() -> Options {
    Options { mode: PreferredMode::Plain, ..Options::default() }
}

#[test]
fn only_tiles_in_line_with_the_gap_move() {
    let mut board = Board::solved(3, 3, true).unwrap();
    assert_eq!(board.push(7), Err(Refusal::IllegalMove));
    assert_eq!(board.push(10), Err(Refusal::IllegalMove));
    assert_eq!(board.push(8), Ok(1));
    assert_eq!(board.push(6), Ok(2));
    assert_eq!(board.tiles, [1, 2, 3, 4, 5, 6, 0, 7, 8, 9]);
    assert_eq!(board.source(Direction::Up), None, "only the bottom-right cell leads to the parking cell");
}

#[test]
fn two_exchanged_tiles_or_a_wrong_tile_parked_cannot_be_solved() {
    assert!(!Board::new(2, 2, false, &[2, 1, 3, 0]).unwrap().is_solvable());
    assert!(!Board::new(2, 2, true, &[4, 1, 3, 0, 2]).unwrap().is_solvable());
    assert!(Board::new(2, 2, true, &[1, 2, 0, 3, 4]).unwrap().is_solvable());
}

#[test]
fn a_full_shuffle_is_uniform() {
    let (solved, mut chance) = (Board::solved(2, 2, false).unwrap(), Chance::new(1));
    let mut tally = std::collections::HashMap::new();
    (0..11_000).for_each(|_| *tally.entry(dealer::uniform(&solved, &mut chance).tiles).or_insert(0) += 1);
    assert!(tally.len() == 11 && tally.values().all(|count| (900..1100).contains(count)), "{tally:?}");
}

#[test]
fn hints_count_down_to_the_end_even_after_a_stray_move() {
    for (width, height, gentle) in [(3, 3, true), (4, 3, false), (5, 5, true), (7, 6, false), (2, 10, false)] {
        let mut game = dealt(Options { width, height, gentle, ..plain() }, 1);
        let par = game.par().unwrap()(&mut Dealer::seeded(1)).unwrap();
        assert!(par.proven || width * height > 12);
        let hint = |game: &Slide| finish(game.next_move((), &plainly())).unwrap().cells;
        assert_eq!(hint(&game).len(), par.moves as usize);
        for direction in [Direction::Down, Direction::Right] {
            game.play(&Move::Push(direction)).unwrap();
        }
        for left in (1..=hint(&game).len()).rev() {
            let cells = hint(&game);
            assert_eq!(cells.len(), left);
            game.play(&Move::Tile(cells[0])).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_hint_that_was_called_off_does_not_become_the_plan() {
    let options = || Options { width: 5, height: 5, gentle: false, ..plain() };
    let hint =
        |game: &Slide, dealer: &mut Dealer| game.next_move((), &plainly()).unwrap()(dealer).map(|hint| hint.cells);
    let (game, called_off) = (dealt(options(), 1), crate::Cancel::default());
    called_off.cancel();
    let mut hurried = Dealer { budget: Budget::timed(called_off), ..Dealer::seeded(1) };
    assert_eq!(hint(&game, &mut hurried), Err(Refusal::Cancelled));
    assert_eq!(game.par().unwrap()(&mut hurried), Err(Refusal::Cancelled));
    assert_eq!(hint(&game, &mut Dealer::seeded(1)), hint(&dealt(options(), 1), &mut Dealer::seeded(1)));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_gentle_shuffle_is_25_moves_and_the_way_back_to_the_parking_cell(seed: u64) {
        let walk = dealt(Options { mode: PreferredMode::Plain, ..Options::default() }, seed).deal.walk;
        let (random, homing) = walk.split_at(25);
        prop_assert_eq!(random[0], 8);
        prop_assert!(random.iter().all(|&cell| cell < 9));
        prop_assert!(random.windows(3).all(|steps| steps[0] != steps[2]));
        let (x, y) = (random[24] % 3, random[24] / 3);
        let expected: Vec<u8> = (x + 1..3).map(|x| y * 3 + x).chain((y + 1..3).map(|y| y * 3 + 2)).chain([9]).collect();
        prop_assert_eq!(homing, expected);
    }

    #[test]
    fn every_full_shuffle_is_solvable_and_unsolved(seed: u64, width in 2..=10u32, height in 2..=10u32, parking: bool) {
        let board = dealt(Options { width, height, parking, gentle: false, ..plain() }, seed).board;
        prop_assert!(board.is_solvable() && !board.is_solved());
        if board.area() <= 9 {
            let classic = board.classic().solve(&Budget::default()).unwrap().cells.len();
            prop_assert_eq!(board.solve(&Budget::default()).unwrap().cells.len(), classic + 2 * usize::from(parking));
        }
    }

    #[test]
    fn the_shuffle_and_the_runs_that_the_ui_is_given_follow_the_rules(seed: u64, width in 2..=6u32, parking: bool) {
        let game = dealt(Options { width, parking, ..plain() }, seed);
        let mut shown = Board::solved(width, 3, parking).unwrap().tiles;
        for slide in game.setup().shuffle {
            let from = shown.iter().position(|&tile| tile == slide.tile).unwrap();
            shown.swap(from, slide.to.into());
        }
        prop_assert_eq!(&shown, &game.board.tiles);
        for mut run in View::new(&game.board, false).runs {
            let mut pushed = game.board.clone();
            pushed.push(run.cell.into()).unwrap();
            let moved = (0..shown.len()).filter(|&cell| cell != game.board.gap && pushed.tiles[cell] != shown[cell]);
            run.cells.sort_unstable();
            prop_assert!(moved.eq(run.cells.into_iter().map(usize::from)));
        }
    }

    #[test]
    fn walking_back_solves_every_gentle_deal(seed: u64, width in 2..=10u32, height in 2..=10u32, parking: bool) {
        let mut game = dealt(Options { width, height, parking, ..plain() }, seed);
        prop_assert_eq!(game.outcome(), None);
        let home = game.board.gap as u8;
        for cell in game.deal.walk.clone().into_iter().rev().skip(1).chain([home]) {
            prop_assert_eq!(game.play(&Move::Tile(cell)).unwrap().tiles_moved, 1);
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
