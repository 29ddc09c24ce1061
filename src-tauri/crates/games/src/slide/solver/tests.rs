use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use proptest::prelude::*;

use super::*;
use crate::play::testing::cases;
use crate::slide::dealer::uniform;
use crate::{Cancel, Chance};

fn assert_solves(board: &Board, cells: &[u8]) {
    let mut board = board.clone();
    assert!(cells.iter().all(|&cell| board.push(cell.into()) == Ok(1)) && board.is_solved());
}

fn assert_equals_breadth_first_search(width: u32, height: u32, parking: bool, boards: usize) {
    let solved = Board::solved(width, height, parking).unwrap();
    let mut distances = HashMap::from([(solved.tiles.clone(), 0)]);
    let mut queue = VecDeque::from([solved]);
    while let Some(board) = queue.pop_front() {
        let (distance, solution) = (distances[&board.tiles], board.solve(&Budget::default()).unwrap());
        assert_eq!((solution.cells.len(), solution.proven), (distance, true));
        assert_solves(&board, &solution.cells);
        for cell in crate::slide::board::Direction::ALL.map(|direction| board.source(direction)).into_iter().flatten() {
            let mut next = board.clone();
            next.step(cell);
            distances.entry(next.tiles.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    assert_eq!(distances.len(), boards);
}

#[test]
fn every_3x3_board_agrees_with_breadth_first_search() {
    assert_equals_breadth_first_search(3, 3, false, 181_440);
}

#[test]
fn rectangles_and_the_parking_cell_agree_with_breadth_first_search() {
    assert_equals_breadth_first_search(2, 4, false, 20_160);
    assert_equals_breadth_first_search(3, 2, true, 420);
    assert_equals_breadth_first_search(2, 2, true, 15);
}

#[test]
#[ignore = "needs ../shared"]
fn korfs_hundred_boards_take_their_known_lengths() {
    let table = std::fs::read_to_string("../../../../shared/slide/korf100.tsv").unwrap();
    let lengths = table.lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let board =
            Board::new(4, 4, false, &fields[1].split(' ').map(|tile| tile.parse().unwrap()).collect::<Vec<_>>())
                .unwrap();
        let cells = board.solve(&Budget::default()).unwrap().cells;
        assert_solves(&board, &cells);
        assert_eq!(cells.len().to_string(), fields[2]);
        cells.len()
    });
    assert_eq!(lengths.sum::<usize>(), 5305);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let whole = tables::large(&Budget::default()).unwrap().to_bytes();
    assert!(whole.len() < 16_000_000 && Patterns::large_from_bytes(whole.clone()).is_some());
    assert!(Patterns::large_from_bytes(whole[..1000].to_vec()).is_none());
    let file = Arc::new(Mutex::new(whole.clone()));
    file.lock().unwrap()[123_456] ^= 1;
    let (source, target) = (file.clone(), file.clone());
    let read = Box::new(move || Some(source.lock().unwrap().clone()));
    tables::load(Some(&TableCache { read, write: Box::new(move |bytes| *target.lock().unwrap() = bytes) }));
    assert!(*file.lock().unwrap() == whole);
}

#[test]
fn with_no_time_at_all_an_80_move_board_still_gets_a_solution() {
    let board = Board::new(4, 4, false, &[0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1]).unwrap();
    let called_off = Cancel::default();
    called_off.cancel();
    let solution = board.solve(&Budget::timed(called_off)).unwrap();
    assert_solves(&board, &solution.cells);
    assert!(!solution.proven && solution.cells.len() < 130);
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn the_beam_and_the_steady_method_solve_any_size(seed: u64, width in 2..=10u32, height in 2..=10u32, effort in proptest::sample::select(&[0, 1, 60][..])) {
        let board = uniform(&Board::solved(width, height, false).unwrap(), &mut Chance::new(seed));
        assert_solves(&board, &short_solution(&board, effort, &Budget::default()));
    }
}
