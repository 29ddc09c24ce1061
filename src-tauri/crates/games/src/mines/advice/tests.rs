use proptest::prelude::*;

use super::explain::Rule;
use super::*;
use crate::Chance;
use crate::mines::{Grid, scatter};
use crate::play::testing::cases;

/// Opens some safe cells of a random layout, without spreading.
fn random_position(width: usize, height: usize, count: usize, one_in: usize, seed: u64) -> (Position, Grid) {
    let mut chance = Chance::new(seed);
    let mines = scatter(width, height, count, &[], &mut chance);
    let face = |cell| if !mines.has(cell) && chance.below(one_in) == 0 { mines.count_around(cell) } else { COVERED };
    (Position { width, faces: (0..width * height).map(face).collect(), mines: count, beyond: 0 }, mines)
}

/// Every layout that fits the chosen numbers, and the total if there is one.
fn layouts(position: &Position, numbers: &[usize], total: Option<usize>) -> Vec<u32> {
    let covered: u32 = position.covered().map(|cell| 1 << cell).sum();
    let around: Vec<u32> = numbers.iter().map(|&cell| position.around(cell).map(|other| 1 << other).sum()).collect();
    let subsets = std::iter::successors(Some(covered), |&set| set.checked_sub(1).map(|set| set & covered));
    let fits = |set: &u32| {
        numbers
            .iter()
            .zip(&around)
            .all(|(&cell, around)| (set & around).count_ones() == u32::from(position.faces[cell]))
    };
    subsets.filter(|set| total.is_none_or(|total| set.count_ones() as usize == total)).filter(fits).collect()
}

fn hint(text: &str, mines: usize, flags: &[usize]) -> Deduction {
    let position = Position::parse(text, mines).unwrap();
    let flagged: Vec<bool> = (0..position.faces.len()).map(|cell| flags.contains(&cell)).collect();
    position.hint(&flagged, 0, &Budget::default()).unwrap().unwrap()
}

#[test]
fn a_hint_takes_the_simplest_rule_that_helps() {
    let brief = |deduction: Deduction| (deduction.rule, deduction.cells, deduction.are_mines);
    assert_eq!(brief(hint("1?1?", 1, &[])), (Rule::Single { number: 1 }, vec![1], true));
    assert_eq!(brief(hint("1?1?", 1, &[1])), (Rule::Single { number: 1 }, vec![3], false));
    assert_eq!(brief(hint("????/1111", 2, &[])), (Rule::Pair { first: 1, second: 1, shared: 1 }, vec![2], false));
    assert_eq!(brief(hint("?1??", 1, &[])), (Rule::Total { left: 1 }, vec![3], false));
}

#[test]
fn a_wrong_flag_is_pointed_out_and_never_trusted() {
    let wrong = hint("1?1?", 1, &[3]);
    assert_eq!((wrong.cells, wrong.wrong_flags), (vec![3], true));
    assert_eq!(hint("?1?", 1, &[0, 2]).rule, Rule::Crowded { number: 1 });
    let unproven = Position::parse("?1?", 1).unwrap().hint(&[true, false, false], 0, &Budget::default());
    assert!(unproven.unwrap().is_err(), "the flag may be right, but nothing follows from it");
}

#[test]
fn impossible_or_misspelt_positions_are_refused() {
    for (text, mines) in [("2?", 1), ("1?1?", 3), ("10", 0), ("??", 3), ("1?/?", 1), ("9?", 1), ("", 0)] {
        assert!(
            Position::parse(text, mines).and_then(|position| position.advise(&Budget::default())).is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_tangled_position_gets_a_marked_estimate_that_claims_nothing_false() {
    let (position, mines) = random_position(70, 70, 1500, 3, 1);
    let advice = position.advise(&Budget::default()).unwrap();
    assert!(!advice.exact);
    assert!(advice.safe.iter().all(|&cell| !mines.has(cell)) && advice.mines.iter().all(|&cell| mines.has(cell)));
    let error = |guess: &dyn Fn(usize) -> f64| {
        position.covered().map(|cell| (guess(cell) - f64::from(mines.has(cell))).powi(2)).sum::<f64>()
    };
    assert!(error(&|cell| advice.odds[cell]) < 0.75 * error(&|_| 0.4), "the estimate must beat the plain density");
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn odds_equal_brute_force(seed: u64, width in 2..=6usize, count in 1..=7usize, one_in in 2..5usize) {
        let (position, _) = random_position(width, 20 / width, count, one_in, seed);
        let numbers: Vec<usize> = (0..position.faces.len()).filter(|&cell| position.faces[cell] != COVERED).collect();
        let all = layouts(&position, &numbers, Some(count));
        let advice = position.advise(&Budget::default()).unwrap();
        prop_assert!(advice.exact);
        for (cell, odds) in advice.odds.iter().enumerate() {
            let mined = all.iter().filter(|&&set| set >> cell & 1 == 1).count();
            prop_assert!((odds - mined as f64 / all.len() as f64).abs() < 1e-9);
            prop_assert_eq!(advice.safe.contains(&cell), mined == 0 && position.faces[cell] == COVERED);
            prop_assert_eq!(advice.mines.contains(&cell), mined == all.len());
        }
        prop_assert!(advice.best.is_none_or(|cell| position.faces[cell] == COVERED && advice.odds[cell] < 1.0));
    }

    #[test]
    fn a_hint_follows_from_the_numbers_that_it_names(seed: u64, count in 2..=7usize) {
        let (position, _) = random_position(5, 4, count, 2, seed);
        if let Ok(deduction) = position.hint(&[false; 20], 0, &Budget::default()).unwrap() {
            let total = matches!(deduction.rule, Rule::Total { .. }).then_some(count);
            for set in layouts(&position, &deduction.numbers, total) {
                prop_assert!(deduction.cells.iter().all(|cell| (set >> cell & 1 == 1) == deduction.are_mines));
            }
        }
    }
}
