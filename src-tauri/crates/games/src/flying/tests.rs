use std::collections::HashSet;

use proptest::prelude::*;

use super::history::Reason;
use super::*;
use crate::Chance;
use crate::play::testing::cases;

fn rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect())
}

fn game_at(board: &str) -> Flying {
    Flying::start(Deal { start: format!("{board} W").parse().unwrap() }).unwrap()
}

fn count_turns(position: Position, depth: u32) -> usize {
    let turns = position.turns();
    if depth == 1 {
        turns.len()
    } else {
        turns.into_iter().map(|turn| count_turns(position.after(turn), depth - 1)).sum()
    }
}

#[test]
fn turns_from_the_start_match_the_known_counts() {
    let counts = [1, 2, 3, 4, 5].map(|depth| count_turns(Position::START, depth));
    assert_eq!(counts, [25, 551, 13_487, 311_752, 7_437_698]);
}

#[test]
fn random_positions_have_the_known_number_of_turns() {
    for row in rows(include_str!("values.tsv")) {
        let position: Position = format!("{} {}", row[0], row[1]).parse().unwrap();
        assert_eq!(position.turns().len().to_string(), row[3], "{position}");
    }
}

#[test]
fn every_composed_case_plays_out_as_written() {
    assert_eq!(rows(include_str!("cases.tsv")).count(), 25);
    for row in rows(include_str!("cases.tsv")) {
        let mut game = game_at(row[1]);
        let mut boards = HashSet::new();
        if game.play(&Move::Slide(Path { from: row[2].parse().unwrap(), to: row[3].parse().unwrap() })).is_ok() {
            for taken in game.choices().collect::<Vec<_>>() {
                let change = game.play(&Move::Capture(taken.trailing_zeros() as u8)).unwrap();
                boards.insert(game.history.position().board());
                game.undo(&change);
            }
            if game.is_at_rest() {
                boards.insert(game.history.position().board());
            }
        }
        assert_eq!(boards, row[4].split_whitespace().map(String::from).collect(), "{}", row[0]);
        let reason = match row[5] {
            "White wins: Black has no pieces" => Some(Reason::NoPieces),
            "White wins: Black cannot move" => Some(Reason::Blocked),
            _ => None,
        };
        assert_eq!(
            game.history.ending(),
            reason.map(|reason| Ending { winner: Some(Side::White), reason }),
            "{}",
            row[0]
        );
    }
}

#[test]
fn a_capture_cannot_be_declined() {
    let mut game = game_at(".B.B..B......BW...B.WWWW.");
    game.play(&Move::Slide(Path { from: 22, to: 12 })).unwrap();
    assert!(game.play(&Move::Slide(Path { from: 20, to: 15 })).is_err());
    assert!(game.play(&Move::Capture(1)).is_err());
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut game = game_at(&Position::START.board());
    for (from, to) in [(20, 15), (4, 9), (15, 20), (9, 4)].repeat(2) {
        assert_eq!(game.outcome(), None);
        game.play(&Move::Slide(Path { from, to })).unwrap();
    }
    assert_eq!(game.history.ending(), Some(Ending { winner: None, reason: Reason::Repetition }));
}

#[test]
fn fifty_turns_each_without_a_capture_are_a_draw() {
    let mut history = History::new(Position::START);
    let mut chance = Chance::new(1);
    while !history.is_over() {
        let mut quiet = history.position().turns();
        quiet.retain(|&turn| turn.taken == 0 && !history.positions.contains(&history.position().after(turn)));
        history.push(*chance.pick(&quiet).unwrap());
    }
    assert_eq!((history.turns.len(), history.ending().unwrap().reason), (100, Reason::NoCaptures));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_board_always_holds_ten_and_survives_its_notation(seed: u64) {
        let mut chance = Chance::new(seed);
        let mut history = History::new(Position::START);
        while !history.is_over() {
            history.push(*chance.pick(&history.position().turns()).unwrap());
            let position = history.position();
            prop_assert_eq!((position.occupied().count_ones(), position.own & position.other), (10, 0));
            prop_assert_eq!(position.is_lost(), position.turns().is_empty());
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
