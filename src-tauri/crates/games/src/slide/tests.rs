use proptest::prelude::*;

use super::*;
use crate::play::testing::cases;

fn dealt(options: Options, seed: u64) -> Slide {
    Slide::start(Slide::deal(options, &mut Dealer::seeded(seed)).unwrap()).unwrap()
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

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_default_shuffle_is_25_moves_and_the_way_back_to_the_parking_cell(seed: u64) {
        let walk = dealt(Options::default(), seed).deal.walk;
        let (random, homing) = walk.split_at(25);
        prop_assert_eq!(random[0], 8);
        prop_assert!(random.iter().all(|&cell| cell < 9));
        prop_assert!(random.windows(3).all(|steps| steps[0] != steps[2]));
        let (x, y) = (random[24] % 3, random[24] / 3);
        let expected: Vec<u8> = (x + 1..3).map(|x| y * 3 + x).chain((y + 1..3).map(|y| y * 3 + 2)).chain([9]).collect();
        prop_assert_eq!(homing, expected);
    }

    #[test]
    fn walking_back_solves_every_gentle_deal(seed: u64, width in 2..=10u32, height in 2..=10u32, parking: bool) {
        let mut game = dealt(Options { width, height, parking, ..Options::default() }, seed);
        prop_assert_eq!(game.outcome(), None);
        let home = game.board.gap as u8;
        for cell in game.deal.walk.clone().into_iter().rev().skip(1).chain([home]) {
            prop_assert_eq!(game.play(&Move::Tile(cell)).unwrap().tiles_moved, 1);
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
