use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::proof::Prover;
use super::*;
use crate::play::testing::{cases, deal};
use crate::{Budget, Chance, Kind, Table};

fn rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect())
}

fn game_at(board: &str) -> Flying {
    Flying::start(Deal::plain(format!("{board} W").parse().unwrap(), None, None)).unwrap()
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

fn practice(practice: Value) -> Box<dyn Table> {
    crate::play::testing::request(Kind::Flying, json!({"practice": practice}))
}

/// Plays the hint as the UI does, a slide and then its capture, and lets the computer answer.
fn follow_hint(table: &mut dyn Table) {
    let hint = crate::play::testing::ask(table, "hint", Value::Null);
    table.play(&json!({"slide": {"from": hint["from"], "to": hint["to"]}})).unwrap();
    if table.view(None)["choices"] != json!([]) {
        table.play(&json!({"capture": hint["taken"][0]})).unwrap();
    }
    answer(table);
}

fn answer(table: &mut dyn Table) {
    if let Some(job) = table.computer_move() {
        table.play_for_computer(&job(&mut Dealer::seeded(1)).unwrap()).unwrap();
    }
}

#[test]
fn every_challenge_has_one_winning_first_move_and_none_quicker() {
    assert!(exercise::CHALLENGES.len() >= 500);
    for (position, turns) in
        exercise::CHALLENGES.iter().filter_map(|challenge| Some((challenge.position, challenge.turns()?)))
    {
        let mut prover = Prover::new(Budget::default());
        assert_eq!([turns - 1, turns].map(|turns| prover.winning_turns(position, turns).count()), [0, 1], "{position}");
    }
}

#[test]
fn the_prover_agrees_with_the_known_values() {
    for row in rows(include_str!("values.tsv")).take(300) {
        let position = row[..2].join(" ").parse().unwrap();
        let wins = Prover::new(Budget::default()).winning_turns(position, 3).next().is_some();
        assert_eq!(wins, ["W1", "W3", "W5"].contains(&row[2]), "{position}");
    }
}

#[test]
fn hints_pass_every_lesson_and_win_challenges_against_the_longest_defence() {
    let lessons = exercise::Lesson::ALL.map(|lesson| (json!({"lesson": lesson}), 1));
    for (exercise, turns) in lessons.into_iter().chain(
        [1, 20, 30, 50, 65, 200, 401, 600]
            .map(|number: usize| (json!({"challenge": number}), exercise::CHALLENGES[number - 1].turns().unwrap_or(1))),
    ) {
        let mut table = practice(exercise);
        (0..turns).for_each(|_| follow_hint(&mut *table));
        assert_eq!(table.status().outcome, Some(Outcome::Won));
    }
}

#[test]
fn a_missed_goal_loses_and_can_be_undone() {
    let mut table = practice(json!({"lesson": "spoiled"}));
    table.play(&json!({"slide": {"from": 21, "to": 11}})).unwrap();
    assert_eq!(table.status().outcome, Some(Outcome::Lost));
    table.undo().unwrap();
    assert_eq!(table.status().outcome, None);
}

#[test]
fn undo_takes_back_both_turns_or_just_the_players_while_the_computer_thinks() {
    let mut table = deal(Kind::Flying, json!({"side": "black"}), 1);
    assert_eq!(table.play(&json!({"slide": {"from": 22, "to": 12}})), Err(Refusal::IllegalMove));
    answer(&mut *table);
    let (before, slide) = (table.view(None), json!({"slide": {"from": 0, "to": table.view(None)["targets"][0][0]}}));
    assert!(!table.status().can_undo, "the computer's opening is not the player's to take back");
    for computer_answers in [false, true] {
        table.play(&slide).unwrap();
        if computer_answers {
            answer(&mut *table);
        }
        table.undo().unwrap();
        assert_eq!(table.view(None), before);
    }
    table.play(&json!("resign")).unwrap();
    assert_eq!(
        (table.status().outcome, &table.view(None)["ending"]["reason"]),
        (Some(Outcome::Lost), &json!("resigned"))
    );
}

#[test]
fn master_takes_a_third_repetition_when_it_is_behind_and_varies_its_openings() {
    let mut history = History::new("W.........B.BBB.....BBBBB W".parse().unwrap());
    for (from, to) in [(0, 1), (24, 19), (1, 0), (19, 24)] {
        history.push(Turn { from, to, taken: 0 });
    }
    assert_eq!(
        Level::Master.choose(&history, &mut Chance::new(1), &Budget::default()),
        Some(Turn { from: 0, to: 1, taken: 0 })
    );
    let opening = |seed| {
        Position::START.after(
            Level::Master.choose(&History::new(Position::START), &mut Chance::new(seed), &Budget::default()).unwrap(),
        )
    };
    assert!((0..6).map(opening).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn the_judge_tells_won_quiet_positions_from_lost_ones() {
    let known = rows(include_str!("values.tsv"))
        .map(|row| (row[..2].join(" ").parse::<Position>().unwrap(), row[2].as_bytes()[0]));
    let right: Vec<bool> = known
        .filter(|&(position, value)| !position.can_capture() && value != b'D')
        .map(|(position, value)| (judge::judge(position) > 0) == (value == b'W'))
        .collect();
    assert!(right.iter().filter(|&&right| right).count() * 100 > right.len() * 95);
}

#[test]
fn every_lesson_but_the_first_can_be_failed() {
    for lesson in &exercise::Lesson::ALL[1..] {
        let (position, goal) = exercise::Practice::Lesson(*lesson).set_up().unwrap();
        assert!(position.turns().into_iter().any(|turn| goal.is_met_by(position, turn) == Some(false)), "{lesson:?}");
    }
}

#[test]
fn a_defence_is_failed_by_any_other_slide_and_travels_as_a_code() {
    let mut table = practice(json!({"challenge": 401}));
    let holds = table.setup()["goal"]["defence"]["holds"].clone();
    let shared = Kind::Flying.unpack(&table.packed().unwrap(), None).unwrap();
    assert_eq!(shared.setup()["goal"]["defence"]["holds"], holds);
    for Turn { from, to, taken } in exercise::CHALLENGES[400].position.turns() {
        table.play(&json!({"turn": {"from": from, "to": to, "taken": points_of(taken).collect::<Vec<_>>()}})).unwrap();
        let is_right = holds == json!({"from": from, "to": to});
        assert_eq!(table.status().outcome, Some(if is_right { Outcome::Won } else { Outcome::Lost }));
        table.undo().unwrap();
    }
}

#[test]
fn either_of_two_players_can_resign_at_any_turn_or_both_agree() {
    let mut table = deal(Kind::Flying, json!({"level": null, "names": {"black": " Lan "}}), 1);
    table.play(&json!({"slide": {"from": 22, "to": 12}})).unwrap();
    table.play(&json!({"concede": "white"})).unwrap();
    assert_eq!(table.figures(), Some(json!({"winner": "black", "name": "Lan"})));
    table.undo().unwrap();
    table.play(&json!("agree")).unwrap();
    assert_eq!(table.status().outcome, Some(Outcome::Drawn));
    assert_eq!(deal(Kind::Flying, Value::Null, 1).play(&json!("agree")), Err(Refusal::IllegalMove));
}

#[test]
fn the_coach_proves_what_it_calls_a_missed_win_or_a_blunder() {
    let judged = |position: Position, turn| judge_turn(&History::new(position), turn, &Budget::default());
    let ends_lost =
        |start: Position, line: &[Turn]| line.iter().fold(start, |position, &turn| position.after(turn)).is_lost();
    let mut called = 0;
    // Every other turn of these challenges lets the win go.
    for challenge in &exercise::CHALLENGES[8..28] {
        let position = challenge.position;
        let answer = Prover::new(Budget::default()).winning_turns(position, 3).next().unwrap();
        let other = position.turns().into_iter().find(|&turn| turn != answer).unwrap();
        assert_eq!(judged(position, answer).verdict, Verdict::Fine);
        let judgement = judged(position, other);
        match judgement.verdict {
            Verdict::MissedWin => assert!(judgement.better == Some(answer) && ends_lost(position, &judgement.line)),
            Verdict::Blunder => assert!(judgement.line.len() == 1 || ends_lost(position.after(other), &judgement.line)),
            _ => continue,
        }
        called += 1;
    }
    assert!(called >= 18, "{called}");
}

#[test]
fn a_game_is_read_as_people_type_it_and_a_bad_one_names_its_move() {
    let turns = |text| read_game(text).map(|game| json!(game)["turns"].clone());
    assert_eq!(turns("\u{feff}1.C\u{200b}1–C3  a5 a4,\r\n2) a1a2").unwrap(), turns("1. c1-c3 a5-a4 2. a1-a2").unwrap());
    assert_eq!(turns("c1-c3 a5-a4 a1-a5"), Err(Refusal::IllegalTurn { number: 2, from: "a1".into() }));
    assert_eq!([turns("hello"), turns("")], [Err(Refusal::NotAGame), Err(Refusal::NotAGame)]);
}

#[test]
fn the_suggested_level_and_challenge_follow_the_results() {
    let suggested = |results: &[(Category, Outcome)]| {
        let attempt = |(category, outcome): &(Category, Outcome)| rating::Attempt {
            category: category.clone(),
            outcome: *outcome,
            is_clean: true,
        };
        json!(rating::coaching_after(&results.iter().map(attempt).collect::<Vec<_>>()))
    };
    let fourth = |outcome| (Category::Level { level: Level::Rung4 }, outcome);
    assert_eq!(suggested(&[])["level"], "1");
    assert_eq!(
        [Outcome::Lost, Outcome::Drawn, Outcome::Won].map(|outcome| suggested(&[fourth(outcome)])["level"].clone()),
        ["3", "4", "5"]
    );
    let first = suggested(&[])["nextChallenge"].as_u64().unwrap() as u32;
    let [won, lost] =
        [Outcome::Won, Outcome::Lost].map(|outcome| suggested(&[(Category::Challenge { number: first }, outcome)]));
    assert!(won["challengeRating"].as_u64() > lost["challengeRating"].as_u64() && won["nextChallenge"] != first);
}

#[test]
fn a_challenge_that_first_came_in_a_code_is_not_suggested_again_once_solved() {
    let next = |records| json!(rating::coaching(records))["nextChallenge"].as_u64().unwrap() as u32;
    let won = |id: u32, number, origin| crate::Record {
        id,
        outcome: Some(Outcome::Won),
        moves: 1,
        par: None,
        elapsed_ms: 1000,
        finished_at: 0,
        has_replay: false,
        thumbnail: None,
        figures: None,
        stamp: id.into(),
        category: json!(Category::Challenge { number }).to_string(),
        origin,
        board: Some("the same".into()),
        assisted: false,
        is_second_try: false,
    };
    let first = next(vec![]);
    assert_ne!(next(vec![won(1, 0, crate::Origin::Code), won(2, first, crate::Origin::Dealt)]), first);
}

#[test]
fn a_win_with_help_never_leads_down_and_losses_always_do() {
    let helped_win = |level| Bout { level, outcome: Outcome::Won, is_clean: false };
    assert_eq!(even_match(&[helped_win(Level::Rung5)]), Level::Rung6);
    assert_eq!(even_match(&[helped_win(Level::Rung1); 2]), Level::Rung2);
    let against_master = |outcome| Bout { level: Level::Master, outcome, is_clean: true };
    let fallen = [vec![against_master(Outcome::Drawn); 10], vec![against_master(Outcome::Lost); 3]].concat();
    assert_eq!(even_match(&fallen), Level::Strong);
}

#[test]
fn beginner_and_casual_stand_for_their_nearest_levels() {
    let levels: [Level; 2] = serde_json::from_value(json!(["beginner", "casual"])).unwrap();
    assert_eq!(levels, [Level::Rung1, Level::Rung5]);
    let packed = Deal::plain(Position::START, None, None).pack();
    let level_of =
        |byte| Deal::unpack(&[&[packed[0], byte], &packed[2..]].concat())?.computer.map(|computer| computer.level);
    assert_eq!([1, 2, 3, 4].map(level_of), [Level::Rung1, Level::Rung5, Level::Strong, Level::Master].map(Some));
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
            let mut captures = Vec::new();
            position.for_each_capture(&mut |turn| captures.push(turn));
            captures.sort_by_key(|turn| (turn.from, turn.to));
            prop_assert_eq!(captures, position.turns().into_iter().filter(|turn| turn.taken != 0).collect::<Vec<_>>());
        }
        let read = json!(read_game(&notation::write(&history)).unwrap());
        prop_assert_eq!(&read["turns"][history.turns.len() - 1]["board"], &json!(history.position().board()));
    }
}
