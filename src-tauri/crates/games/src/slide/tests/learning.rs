use super::*;

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn the_method_solves_any_board_and_leaves_each_stage_alone(width in 2..=7u32, height in 2..=7u32, parking: bool, seed: u64) {
        let mut board = dealer::uniform(&Board::solved(width, height, parking).unwrap(), &mut Chance::new(seed));
        let mut placed = Vec::new();
        for stage in board.teach().unwrap() {
            for cell in stage.cells {
                prop_assert!(!placed.contains(&board.tiles[usize::from(cell)]));
                prop_assert_eq!(board.push(cell.into()), Ok(1));
            }
            prop_assert!(stage.places.iter().all(|&tile| board.tiles[usize::from(tile) - 1] == tile));
            placed.extend(stage.places);
        }
        prop_assert!(board.is_solved());
    }

    #[test]
    fn hints_of_either_kind_finish_a_game_whose_rows_lock(height in 3..=4u32, parking: bool, by_method: bool, seed: u64) {
        let mut game = dealt(Options { width: 3, height, parking, gentle: false, locks: true, ..plain() }, seed);
        for _ in 0..200 {
            let rows = game.board.finished_rows();
            let cell = finish(if by_method { game.method((), &plainly()) } else { game.next_move((), &plainly()) }).unwrap().cells[0];
            game.play(&Move::Tile(cell)).unwrap();
            prop_assert!(game.board.finished_rows() >= rows);
            if game.outcome().is_some() {
                break;
            }
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }

    #[test]
    fn the_ramp_begins_three_moves_from_home_and_grows_by_two(step in 1..=5u32, parking: bool, seed: u64) {
        let game = dealt(Options { parking, mode: PreferredMode::Ramp(step), ..plain() }, seed);
        prop_assert_eq!(game.par().unwrap()(&mut Dealer::seeded(1)), Ok(Par { moves: 1 + 2 * step, proven: true }));
    }

    #[test]
    fn every_step_of_the_ramp_can_be_played(width in 2..=4u32, height in 2..=4u32, parking: bool, step: u8, seed: u64) {
        let game = dealt(Options { width, height, parking, mode: PreferredMode::Ramp(step.into()), ..plain() }, seed);
        prop_assert!(game.outcome().is_none());
    }
}

#[test]
fn a_locked_row_refuses_to_move() {
    let board = notation::read_board("1 2 3/0 4 5/7 8 6").unwrap();
    for locks in [false, true] {
        let mut game = Slide::start(Deal { locks, ..Deal::of(board.clone(), Mode::Plain) }).unwrap();
        assert_eq!(game.play(&Move::Push(Direction::Down)).is_err(), locks);
    }
}

#[test]
fn each_lesson_opens_on_its_trick() {
    let first_goal = |number| {
        let game = Slide::start(Deal::lesson(number).unwrap()).unwrap();
        finish(game.method((), &plainly())).unwrap().stage.unwrap().goal
    };
    assert_eq!([1, 2, 3].map(first_goal), [method::Goal::RowEnd, method::Goal::RowEnd, method::Goal::Column]);
}

#[test]
fn a_picture_is_never_a_race_and_a_size_is_never_the_easy_start() {
    let mode_of = |mode, size| {
        let request = Request::Picture(OnPicture { id: None, size });
        Slide::deal(Options { mode, ..plain() }, Some(request), &mut Dealer::seeded(1)).unwrap().mode
    };
    assert_eq!(mode_of(PreferredMode::Race, None), Mode::Plain);
    assert_eq!(mode_of(PreferredMode::Ramp(4), Some((8, 8))), Mode::Plain);
    assert_eq!(mode_of(PreferredMode::Ramp(4), None), Mode::Ramp(4));
}
