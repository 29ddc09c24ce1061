//! Draws the challenges from the table, and grades them.

use super::{Table, Value, random_position};
use crate::flying::exercise::{CHALLENGES, FIRST_CHALLENGES};
use crate::flying::position::{Position, Turn};
use crate::flying::proof::Prover;
use crate::{Budget, Chance};

/// How many wins are added of each length, from a win in one.
const WINS: [usize; 5] = [30, 100, 110, 76, 12];
const DEFENCES: usize = 200;
/// Keeps the hint for any challenge well within a second.
const MOST_NODES: u64 = 1_500_000;
/// In a defence, there are at least so many turns, and all but one lose within so many plies.
const FEWEST_TURNS: usize = 8;
const SLOWEST_LOSS: u8 = 17;

/// The one turn that keeps the position's value, if there is just one.
fn only_good_turn(table: &Table, position: Position) -> Option<Turn> {
    let sign = table.value(position).merit().signum();
    let mut turns = position.turns();
    turns.retain(|&turn| table.value(position.after(turn)).merit().signum() == -sign);
    turns.first().copied().filter(|_| turns.len() == 1)
}

/// The plies within which every wrong turn of a defence loses.
fn slowest_loss(table: &Table, position: Position) -> u8 {
    let plies = |turn| if let Value::Win(plies) = table.value(position.after(turn)) { plies } else { 0 };
    position.turns().into_iter().map(plies).max().unwrap_or(0)
}

/// The row of a challenge. Its rating rises with its depth, with the turns to choose from, and when the answer is not
/// what anyone tries first: a capture, or a turn that leaves none.
fn row(table: &Table, position: Position) -> String {
    let answer = only_good_turn(table, position).expect("a challenge has one answer");
    let surprise = 150 * usize::from(answer.taken == 0) + 200 * usize::from(position.after(answer).can_capture());
    let choice = 4 * position.turns().len();
    match table.value(position) {
        Value::Win(plies) => {
            format!("{position}\t{}\t{}", plies.div_ceil(2), 100 + 130 * usize::from(plies) + surprise + choice)
        }
        _ => {
            let depth = 40 * usize::from(slowest_loss(table, position));
            format!("{position}\t{}-{}\t{}", answer.from, answer.to, 100 + depth + surprise + choice)
        }
    }
}

fn is_a_win_in(table: &Table, position: Position, turns: u8) -> bool {
    let mut prover = Prover::new(Budget::default());
    let has_one_answer =
        table.value(position) == Value::Win(2 * turns - 1) && only_good_turn(table, position).is_some();
    has_one_answer && prover.winning_turns(position, turns).count() == 1 && prover.nodes < MOST_NODES
}

fn is_a_defence(table: &Table, position: Position, slowest: u8) -> bool {
    let is_one_slide = |Turn { from, to, .. }| position.captures(from, to).count() < 2;
    table.value(position) == Value::Draw
        && position.turns().len() >= FEWEST_TURNS
        && only_good_turn(table, position).is_some_and(is_one_slide)
        && slowest_loss(table, position) <= slowest
}

/// Returns the contents of `challenges.tsv`. In each position, every first turn but one lets the win or the draw go.
pub fn compose_challenges(table: &Table) -> String {
    let mut chance = Chance::new(8);
    let mut positions: Vec<Position> =
        CHALLENGES[..FIRST_CHALLENGES].iter().map(|challenge| challenge.position).collect();
    let mut add = |fewest_stones: usize, is_wanted: &dyn Fn(Position) -> bool| loop {
        let position = random_position(fewest_stones + chance.below(3), &mut chance);
        if is_wanted(position) && !(0..8).any(|symmetry| positions.contains(&position.image(symmetry))) {
            return positions.push(position);
        }
    };
    for (turns, count) in (1u8..).zip(WINS) {
        // Fewer stones make a win less obvious, but a quick one needs more of them.
        (0..count).for_each(|_| add(if turns == 1 { 7 } else { 5 }, &|position| is_a_win_in(table, position, turns)));
    }
    for number in 0..DEFENCES {
        let slowest = SLOWEST_LOSS - 2 * (4 - 5 * number / DEFENCES) as u8;
        add(3, &|position| is_a_defence(table, position, slowest));
    }
    let rows = positions.into_iter().map(|position| row(table, position) + "\n");
    std::iter::once("position\twin in, or the slide that holds\trating\n".to_owned()).chain(rows).collect()
}
