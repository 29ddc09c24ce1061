//! The depth of logic that boards need, and the answers of drills.

use proptest::sample::select;

use super::reasoner::Reasoner;
use super::*;
use crate::mines::drill::{DrillChoice, Pattern};

fn reasoner(mines: &Grid, is_known: impl Fn(usize) -> bool) -> Reasoner {
    let cells = || 0..mines.cells();
    Reasoner {
        width: mines.width,
        is_mine: cells().map(|cell| mines.has(cell)).collect(),
        is_known: cells().map(is_known).collect(),
    }
}

fn dealt(seed: u64, (width, height, mines): (u32, u32, u32), logic: Logic) -> (Deal, Reasoner) {
    let deal =
        Deal::with_any_start(Options { width, height, mines, fair: true, logic }, &mut Dealer::seeded(seed)).unwrap();
    let Layout { mines, start } = deal.layout.as_ref().unwrap();
    let reasoner = reasoner(mines, |cell| cell == *start as usize);
    assert_eq!(
        Deal::unpack(&deal.pack().unwrap()).map(|deal| (deal.options.fair, deal.options.logic)),
        Some((true, logic))
    );
    (deal, reasoner)
}

fn apply_the_three_rules(reasoner: &mut Reasoner) {
    while reasoner.apply(Reasoner::by_one) || reasoner.apply(Reasoner::by_two) || reasoner.apply(Reasoner::by_none_left)
    {
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn an_easy_board_falls_to_single_numbers(seed: u64, board in select(&[(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)][..])) {
        let (_, mut reasoner) = dealt(seed, board, Logic::Easy);
        while reasoner.apply(Reasoner::by_one) {}
        prop_assert!(reasoner.is_finished());
    }

    #[test]
    fn a_standard_board_falls_to_the_three_rules(seed: u64, board in select(&[(9, 9, 10), (16, 16, 40), (30, 16, 99)][..])) {
        let (_, mut reasoner) = dealt(seed, board, Logic::Standard);
        apply_the_three_rules(&mut reasoner);
        prop_assert!(reasoner.is_finished());
    }

    #[test]
    fn a_hard_board_needs_more_twice_and_never_a_guess(seed: u64, board in select(&[(9, 9, 10), (10, 10, 13), (16, 16, 40), (14, 12, 35)][..])) {
        let (_, mut reasoner) = dealt(seed, board, Logic::Hard);
        let mut moments = 0;
        apply_the_three_rules(&mut reasoner);
        while !reasoner.is_finished() {
            prop_assert!(reasoner.apply(|reasoner| reasoner.by_all(true)), "it needs a guess");
            moments += 1;
            apply_the_three_rules(&mut reasoner);
        }
        prop_assert!(moments >= 2);
    }

    #[test]
    fn a_drills_answer_is_what_every_layout_agrees_on(seed: u64, is_lesson: bool) {
        for pattern in Pattern::ALL {
            let deal = Deal::drill(DrillChoice { pattern, is_lesson }, &mut Dealer::seeded(seed)).unwrap();
            let (mines, drill) = (deal.layout.clone().unwrap().mines, deal.drill.clone().unwrap());
            // The flags that it starts with are not taken on trust.
            let mut certain = reasoner(&mines, |cell| drill.open.has(cell)).by_all(true);
            let mut answer: Vec<usize> = drill.flags.members().chain(drill.safe.clone()).chain(drill.mines.clone()).collect();
            certain.sort_unstable();
            answer.sort_unstable();
            prop_assert_eq!(certain, answer);

            let flagged = reasoner(&mines, |cell| drill.open.has(cell) || drill.flags.has(cell));
            let clues: Vec<_> = drill.numbers.iter().map(|&cell| flagged.clue(cell)).collect();
            let by_pattern = if pattern == Pattern::Total { flagged.by_all(true) } else { flagged.by_trial(&clues, false) };
            prop_assert!(by_pattern.iter().any(|&cell| mines.has(cell) == (pattern == Pattern::Full)));
            prop_assert_eq!(flagged.by_one().is_empty(), drill.numbers.len() != 1);
            prop_assert!(pattern != Pattern::Total || flagged.by_all(false).iter().all(|&cell| mines.has(cell)));

            for cell in (0..mines.cells()).filter(|&cell| !flagged.is_known[cell]) {
                let mut game = Mines::start(deal.clone()).unwrap();
                let (click, right) = if pattern == Pattern::Full { (Click::Flag(cell as u32), &drill.mines) } else { (Click::Open(cell as u32), &drill.safe) };
                game.play(&click.into()).unwrap();
                prop_assert_eq!(game.outcome(), Some(if right.contains(&cell) { Outcome::Won } else { Outcome::Lost }));
            }
        }
    }
}

#[test]
fn a_code_that_claims_more_logic_than_its_board_needs_is_plain() {
    let mut code = dealt(1, (9, 9, 10), Logic::Easy).0.pack().unwrap();
    code[6] = 3;
    assert!(!Deal::unpack(&code).unwrap().options.fair);
}

#[test]
fn a_days_expert_board_never_changes() {
    assert_eq!(crc32fast::hash(&Kind::Mines.deal_extra(20_819, Vec::new()).unwrap().packed().unwrap()), 2_915_717_703);
}
