//! Draws the challenges from the table, and grades them.

use super::{Table, Value, random_position};
use crate::flying::exercise::{CHALLENGES, FIRST_CHALLENGES};
use crate::flying::geometry::SYMMETRIES;
use crate::flying::position::{Position, Turn};
use crate::flying::proof::Prover;
use crate::{Budget, Chance};

/// How many wins are added of each length, from a win in one.
const WINS: [usize; 5] = [30, 100, 110, 76, 12];
const DEFENCES: usize = 200;
/// The most nodes that a proof may take, which keeps the hint for any challenge well within a second.
const MOST_NODES: u64 = 1_500_000;
/// In a defence, there are at least so many turns, and all but one lose within so many plies.
const FEWEST_TURNS: usize = 8;
const SLOWEST_LOSS: u8 = 17;
/// The defences come in so many grades. Each allows losses that are a turn slower than the one before.
const DEFENCE_GRADES: usize = 5;

/// The parts of a rating.
const BASE_RATING: usize = 100;
const PER_PLY_OF_A_WIN: usize = 130;
const PER_PLY_OF_A_DEFENCE: usize = 40;
const PER_TURN_ON_OFFER: usize = 4;
const FOR_A_QUIET_ANSWER: usize = 150;
const FOR_ALLOWING_A_CAPTURE: usize = 200;

/// The one turn that keeps the position's value, if there is just one.
fn only_good_turn(table: &Table, position: Position) -> Option<Turn> {
    let sign = table.value(position).merit().signum();
    let mut turns = position.turns();
    turns.retain(|&turn| table.value(position.after(turn)).merit().signum() == -sign);
    let [turn] = turns[..] else { return None };
    Some(turn)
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
    let (task, for_depth) = match table.value(position) {
        Value::Win(plies) => (plies.div_ceil(2).to_string(), PER_PLY_OF_A_WIN * usize::from(plies)),
        _ => {
            let plies = slowest_loss(table, position);
            (format!("{}-{}", answer.from, answer.to), PER_PLY_OF_A_DEFENCE * usize::from(plies))
        }
    };
    let mut rating = BASE_RATING + for_depth + PER_TURN_ON_OFFER * position.turns().len();
    if answer.taken == 0 {
        rating += FOR_A_QUIET_ANSWER;
    }
    if position.after(answer).can_capture() {
        rating += FOR_ALLOWING_A_CAPTURE;
    }
    format!("{position}\t{task}\t{rating}\n")
}

fn is_a_win_in(table: &Table, position: Position, turns: u8) -> bool {
    if table.value(position) != Value::Win(2 * turns - 1) || only_good_turn(table, position).is_none() {
        return false;
    }
    let mut prover = Prover::new(Budget::default());
    let answers = prover.winning_turns(position, turns).count();
    answers == 1 && prover.nodes < MOST_NODES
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
    for (turns, count) in (1u8..).zip(WINS) {
        // Fewer stones make a win less obvious, but a quick one needs more of them.
        let fewest_stones = if turns == 1 { 7 } else { 5 };
        for _ in 0..count {
            let win = draw_new(&positions, fewest_stones, &mut chance, |position| is_a_win_in(table, position, turns));
            positions.push(win);
        }
    }
    for number in 0..DEFENCES {
        let grade = DEFENCE_GRADES * number / DEFENCES;
        let grades_above = DEFENCE_GRADES - 1 - grade;
        let slowest = SLOWEST_LOSS - 2 * grades_above as u8;
        let defence = draw_new(&positions, 3, &mut chance, |position| is_a_defence(table, position, slowest));
        positions.push(defence);
    }
    let mut text = "position\twin in, or the slide that holds\trating\n".to_owned();
    text.extend(positions.into_iter().map(|position| row(table, position)));
    text
}

/// Draws positions until one is wanted, and is no image of a known one.
fn draw_new(
    known: &[Position],
    fewest_stones: usize,
    chance: &mut Chance,
    is_wanted: impl Fn(Position) -> bool,
) -> Position {
    let is_known = |position: Position| (0..SYMMETRIES).any(|symmetry| known.contains(&position.image(symmetry)));
    loop {
        let stones = fewest_stones + chance.below(3);
        let position = random_position(stones, chance);
        if is_wanted(position) && !is_known(position) {
            return position;
        }
    }
}
