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

/// Holds each stage to the sentence that the player reads, by rows and columns worked out here.
#[test]
fn following_what_the_tutor_says_wins_and_every_sentence_is_true() {
    use method::Goal;
    let mut chance = Chance::new(30);
    for round in 0..200 {
        let (width, height) = (2 + chance.below(4), 2 + chance.below(4));
        let solved = Board::solved(width as u32, height as u32, round % 2 == 0).unwrap();
        let mut board = dealer::uniform(&solved, &mut chance);
        let place = |cell: usize| (cell / width, cell % width);
        let cell_of = |board: &Board, tile: u8| board.tiles.iter().position(|&other| other == tile).unwrap();
        let is_home = |board: &Board, tile: u8| cell_of(board, tile) + 1 == usize::from(tile);
        let mut stages = 0;
        while let Some(method::Stage { goal, places, cells }) = board.present_stage() {
            stages += 1;
            assert!(stages <= width * height + 2);
            let mut boards = vec![board.clone()];
            for &cell in &cells {
                assert_eq!(board.push(cell.into()), Ok(1));
                boards.push(board.clone());
            }
            let (row, column) = place(usize::from(places[0]) - 1);
            let passes_through = |wanted: [(usize, usize); 2]| {
                boards.iter().any(|board| [0, 1].map(|which| place(cell_of(board, places[which]))) == wanted)
            };
            match goal {
                Goal::Park => assert_eq!(cell_of(&board, places[0]), width * height),
                Goal::Unpark => assert_eq!(cell_of(&boards[0], places[0]), width * height),
                Goal::RowEnd => assert!(passes_through([(row, width - 1), (row + 1, width - 1)])),
                Goal::Column => assert!(passes_through([(row, column + 1), (row, column)])),
                Goal::ShortCut => assert!(cells.len() <= 3),
                Goal::FinalTurn => {
                    assert!(cells.iter().all(|&cell| place(cell.into()).0 >= row && place(cell.into()).1 >= column))
                }
                Goal::OneTile => {}
            }
            let are_home = |board: &Board| places.iter().all(|&tile| is_home(board, tile));
            assert!(goal == Goal::Park || (!are_home(&boards[0]) && are_home(&board)), "{goal:?}");
        }
        assert!(board.is_solved());
    }
    let one_slide = notation::read_board("1 2 3/4 5 6/_ 7 8").unwrap().present_stage().unwrap();
    assert_eq!((one_slide.goal, one_slide.cells), (Goal::ShortCut, vec![7]));
}

#[test]
fn the_ramp_moves_up_a_size_when_its_board_can_get_no_harder() {
    let side = |step| dealt(Options { mode: PreferredMode::Ramp(step), ..plain() }, 1).deal.width;
    assert_eq!([11, 12, 28, 29].map(side), [3, 4, 4, 5]);
}

#[test]
fn par_is_the_same_when_time_has_run_out() {
    let game = dealt(Options { width: 7, height: 7, gentle: false, ..plain() }, 1);
    let budget = Budget::timed(crate::Cancel::default()).within(0);
    let hurried = game.par().unwrap()(&mut Dealer { budget, ..Dealer::seeded(1) });
    assert_eq!(hurried, game.par().unwrap()(&mut Dealer::seeded(2)));
}
