mod figures;
mod grades;
mod reasoner;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::play::testing::{cases, deal, order, play};
use crate::{Chance, Kind, Table, Window};

/// A game on rows of `*` and `.`, with `start` opened.
pub(super) fn game_on(rows: &[&str], start: u32) -> Mines {
    started(Grid::parse(&rows.join("/")).unwrap(), start)
}

impl From<Click> for Move {
    fn from(click: Click) -> Self {
        Self { click, wasted: Clicks::default() }
    }
}

pub(super) fn started(mines: Grid, start: u32) -> Mines {
    let mut game = Mines::start(Deal::of(Layout { mines, start }, None)).unwrap();
    game.play(&Click::Open(start).into()).unwrap();
    game
}

fn faces(game: &Mines) -> String {
    json!(game.view(Look { window: None, since: None }))["faces"]["all"]["faces"].as_str().unwrap().into()
}

#[test]
fn a_flag_stops_a_click_and_flags_exactly_on_the_mines_win() {
    let mut game = game_on(&["..*.", "..*."], 0);
    game.play(&Click::Flag(3).into()).unwrap();
    assert!(game.play(&Click::Open(3).into()).is_err() && game.play(&Click::Flag(0).into()).is_err());
    game.play(&Click::Flag(2).into()).unwrap();
    game.play(&Click::Flag(6).into()).unwrap();
    assert_eq!((faces(&game).as_str(), game.outcome()), ("02FF02F?", None));
    game.play(&Click::Flag(3).into()).unwrap();
    assert_eq!((faces(&game).as_str(), game.outcome()), ("02F202F2", Some(Outcome::Won)));
}

#[test]
fn a_chord_needs_the_right_count_and_a_loss_shows_mines_and_wrong_flags() {
    let mut game = game_on(&["..*.*", "....."], 0);
    assert!(game.play(&Click::Open(1).into()).is_err());
    game.play(&Click::Flag(7).into()).unwrap();
    game.play(&Click::Chord(1).into()).unwrap();
    assert_eq!((faces(&game).as_str(), game.outcome()), ("01X?*01W??", Some(Outcome::Lost)));
}

#[test]
fn a_second_try_keeps_the_layout_marks_its_start_and_is_assisted() {
    let mut table = deal(Kind::Mines, Value::Null, 1);
    play(&mut table, &json!({"open": 55}), 1).unwrap();
    let opened = table.view(None);
    assert!(!table.status().assisted);
    table.undo().unwrap();
    assert_eq!(table.view(None)["start"], 55);
    assert_eq!(play(&mut table, &json!({"open": 0}), 2), Err(Refusal::StartHere));
    play(&mut table, &json!({"open": 55}), 2).unwrap();
    assert_eq!((table.view(None), table.status().assisted), (opened, true));
}

#[test]
fn limits_are_stated() {
    let refusal = |options| Kind::Mines.deal(&order(options, Value::Null), &mut Dealer::seeded(1)).err();
    assert_eq!(refusal(json!({"width": 10_001})), Some(Refusal::BoardSize { min: 2, max: 10_000 }));
    assert_eq!(refusal(json!({"mines": 100, "fair": false})), Some(Refusal::MineCount { max: 99 }));
}

#[test]
fn a_board_that_cannot_be_fair_says_so() {
    let mut table = deal(Kind::Mines, json!({"width": 3, "height": 3, "mines": 2}), 1);
    assert_eq!(play(&mut table, &json!({"open": 4}), 1), Err(Refusal::NoFairBoard));
    let too_large = json!({"width": 201, "height": 200});
    assert_eq!(
        Kind::Mines.deal(&order(too_large, Value::Null), &mut Dealer::seeded(1)).err(),
        Some(Refusal::FairBoardSize { max: 40_000 })
    );
}

#[test]
fn the_largest_board_with_one_mine_opens_at_a_click_and_undoes() {
    let mut table = deal(Kind::Mines, json!({"width": 10_000, "height": 10_000, "mines": 1, "fair": false}), 1);
    play(&mut table, &json!({"open": 50_005_000}), 1).unwrap();
    assert_eq!((table.status().outcome, &table.view(None)["threeBv"]), (Some(Outcome::Won), &json!(1)));
    table.undo().unwrap();
    assert_eq!(table.view(Some(Window { x: 9998, y: 9999, width: 9, height: 9 }))["faces"]["all"]["faces"], "??");
}

/// Follows the hints until the game ends or a guess is needed. Returns the last hint.
fn follow_hints(table: &mut Box<dyn Table>, window: Option<Window>) -> Value {
    loop {
        let hint = (table.ask("hint", &json!(0), window).unwrap().job)(&mut Dealer::seeded(1)).unwrap();
        if hint["kind"] != "deduction" {
            return hint;
        }
        let verb = if hint["areMines"] == true || hint["wrongFlags"] == true { "flag" } else { "open" };
        table.play(&json!({verb: hint["cells"][0]})).unwrap();
        if table.status().outcome.is_some() {
            return hint;
        }
    }
}

#[test]
fn hints_on_a_huge_board_work_on_the_part_in_view() {
    let window = Some(Window { x: 490, y: 490, width: 24, height: 20 });
    let clears_the_view = |&seed: &u64| {
        let mut table =
            deal(Kind::Mines, json!({"width": 1000, "height": 1000, "mines": 120_000, "fair": false}), seed);
        play(&mut table, &json!({"open": 500_500}), seed).unwrap();
        let last = follow_hints(&mut table, window);
        assert_eq!((table.status().outcome, &last["exact"], &last["whole"]), (None, &json!(false), &json!(false)));
        table.view(window)["faces"]["all"]["faces"].to_string().matches(['?', 'F']).count() < 24 * 20 / 5
    };
    // A plain board can need a guess from the very start.
    assert!((0..10).filter(clears_the_view).count() >= 7);
}

fn flood_slowly(mines: &Grid, flags: &Grid, open: &mut Grid, start: usize) {
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        if !open.has(cell) && !flags.has(cell) {
            open.toggle(cell);
            stack.extend(mines.around(cell).filter(|_| mines.count_around(cell) == 0));
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_layout_has_its_count_and_a_safe_start(seed: u64, width in 2..140usize, height in 2..9usize, fill in 0.0..1.0) {
        let mut chance = Chance::new(seed);
        let (count, start) = (1 + ((width * height - 1) as f64 * fill) as usize, chance.below(width * height));
        let mines = dealer::plain(width, height, count, start, &mut chance);
        prop_assert_eq!((mines.count(), mines.has(start)), (count, false));
        prop_assert_eq!(serde_json::from_value::<Grid>(json!(mines)).unwrap(), mines);
    }

    #[test]
    fn hints_alone_finish_a_fair_board(seed: u64, board in proptest::sample::select(&[(10, 10, 13), (9, 9, 10), (5, 5, 8), (16, 16, 40), (30, 16, 99), (30, 16, 170), (70, 4, 50)][..])) {
        let (width, height, mines) = board;
        let mut table = deal(Kind::Mines, json!({"width": width, "height": height, "mines": mines}), seed);
        let start = Chance::new(seed).below(width * height);
        play(&mut table, &json!({"open": start}), seed).unwrap();
        prop_assert_eq!(table.view(None)["faces"]["all"]["faces"].as_str().unwrap().as_bytes()[start], b'0');
        // Flags at random, most of them wrong, must not lead the hints astray.
        for cell in 1..4 {
            table.play(&json!({"flag": (start + cell * 31) % (width * height)})).ok();
        }
        follow_hints(&mut table, None);
        prop_assert_eq!(table.status().outcome, Some(Outcome::Won));
    }

    #[test]
    fn three_bv_counts_the_clicks_that_clear_a_board(seed: u64, width in 2..140usize, height in 2..20usize, percent in 0..30usize) {
        let mines = scatter(width, height, width * height * percent / 100, &[], &mut Chance::new(seed));
        let mut safe: Vec<usize> = (0..width * height).filter(|&cell| !mines.has(cell)).collect();
        safe.sort_by_key(|&cell| mines.count_around(cell));
        let mut field = Field::new(width, height);
        let clicks = safe.into_iter().filter(|&cell| !field.open.has(cell) && field.open(&mines, cell).is_ok()).count();
        prop_assert_eq!(three_bv(&mines), clicks);
    }

    #[test]
    fn opening_by_words_equals_opening_by_cells(seed: u64, width in 2..200usize, height in 2..20usize, percent in 0..20usize) {
        let mut chance = Chance::new(seed);
        let mines = scatter(width, height, width * height * percent / 100, &[], &mut chance);
        let mut field = Field::new(width, height);
        field.flags = scatter(width, height, width * height / 50, &[], &mut chance);
        let mut expected = Grid::empty(width, height);
        for cell in (0..20).map(|_| chance.below(width * height)) {
            if !mines.has(cell) && !expected.has(cell) {
                field.open(&mines, cell).ok();
                flood_slowly(&mines, &field.flags, &mut expected, cell);
            }
        }
        prop_assert_eq!(field.open_count, expected.count());
        prop_assert_eq!(field.open, expected);
    }

    #[test]
    fn changes_keep_a_window_equal_to_the_board(seed: u64, x in 0..100u32, y in 0..10u32) {
        let window = Some(Window { x, y, width: 50, height: 10 });
        let mut table = deal(Kind::Mines, json!({"width": 150, "height": 20, "mines": 200, "fair": false}), seed);
        let whole = |view: &Value| view["faces"]["all"]["faces"].as_str().map(|faces| faces.chars().collect::<Vec<_>>());
        let mut shown = whole(&table.view(window)).unwrap();
        let mut chance = Chance::new(seed);
        for _ in 0..40 {
            let done = match chance.below(4) {
                0 => table.undo().is_ok(),
                1 => table.play(&json!({"flag": chance.below(3000)})).is_ok(),
                _ => play(&mut table, &json!({"open": chance.below(3000)}), seed).is_ok(),
            };
            if done {
                let view = table.changed_view(window);
                shown = whole(&view).unwrap_or(shown);
                for (cell, face) in serde_json::from_value::<Vec<(u32, char)>>(view["faces"]["changed"].clone()).unwrap_or_default() {
                    shown[((cell / 150 - y) * 50 + cell % 150 - x) as usize] = face;
                }
            }
            prop_assert_eq!(&shown, &whole(&table.view(window)).unwrap());
        }
    }
}

#[test]
fn following_the_hints_passes_every_lesson() {
    for (pattern, seed) in drill::Pattern::ALL.into_iter().flat_map(|pattern| (0..6).map(move |seed| (pattern, seed))) {
        let order = crate::Order {
            request: serde_json::json!({"drill": {"pattern": pattern, "isLesson": true}}),
            ..Default::default()
        };
        let mut table = crate::Kind::Mines.deal(&order, &mut Dealer::seeded(seed)).unwrap();
        for _ in 0..12 {
            let hint = (table.ask("hint", &0.into(), None).unwrap().job)(&mut Dealer::seeded(0)).unwrap();
            let click = if hint["areMines"] == true { "flag" } else { "open" };
            table.play(&serde_json::json!({click: hint["cells"][0]})).unwrap();
            if table.status().outcome.is_some() {
                break;
            }
        }
        assert_eq!(table.status().outcome, Some(Outcome::Won), "{pattern:?} {seed}");
    }
}
