//! Trains the judge on the solved game, by Adam on the squared error.

use super::{Table, Value, random_position};
use crate::Chance;
use crate::flying::judge::{
    self, FIRST, FIRST_BIAS, OUTPUT_BIAS, OUTPUT_WEIGHTS, SECOND, SECOND_BIAS, SECOND_WEIGHTS, WEIGHTS, add_scaled,
};
use crate::flying::position::Position;

const BATCH: usize = 512;
const PEAK_RATE: f32 = 0.002;
/// The pieces of the side to move. Games are decided near even numbers.
const PIECES: [usize; 24] = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8, 8, 9];

/// Quicker wins score higher, so that the computer makes progress in a won game.
fn target(value: Value) -> f32 {
    let worth = |plies: u8| 0.6 + 0.4 * libm::powf(0.96, plies.into());
    match value {
        Value::Win(plies) => worth(plies),
        Value::Loss(plies) => -worth(plies),
        Value::Draw => 0.0,
    }
}

/// The search plays captures out, so the judge meets only positions that offer none.
fn sample(table: &Table, chance: &mut Chance) -> Position {
    loop {
        let position = random_position(PIECES[chance.below(PIECES.len())], chance);
        if !position.can_capture() && !table.is_held_out(position) {
            return position;
        }
    }
}

/// Adds one position's gradient, and returns its squared error.
fn learn(weights: &[f32], gradient: &mut [f32], position: Position, wanted: f32) -> f32 {
    let pass = judge::forward(weights, position);
    let error = pass.output - wanted;
    gradient[OUTPUT_BIAS] += error;
    add_scaled(&mut gradient[OUTPUT_WEIGHTS..], &pass.second, error);
    let second: [f32; SECOND] =
        std::array::from_fn(|unit| if pass.second[unit] > 0.0 { error * weights[OUTPUT_WEIGHTS + unit] } else { 0.0 });
    add_scaled(&mut gradient[SECOND_BIAS..], &second, 1.0);
    let mut first = [0.0; FIRST];
    for unit in pass.active.0[..pass.active.1].iter().map(|&unit| usize::from(unit)) {
        let row = SECOND_WEIGHTS + unit * SECOND;
        // Eight running sums, because the compiler may not reorder one.
        let mut lanes = [0.0; 8];
        for (weights, errors) in weights[row..][..SECOND].as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
            (0..8).for_each(|lane| lanes[lane] += weights[lane] * errors[lane]);
        }
        first[unit] = lanes.iter().sum();
        add_scaled(&mut gradient[row..][..SECOND], &second, pass.first[unit]);
    }
    judge::rows(position).chain([FIRST_BIAS]).for_each(|row| add_scaled(&mut gradient[row..][..FIRST], &first, 1.0));
    error * error
}

/// Returns the contents of `judge.f32`. `progress` is told the batches done, and the last one's mean squared error.
pub fn train(table: &Table, batches: usize, mut progress: impl FnMut(usize, f32)) -> Vec<u8> {
    let mut chance = Chance::new(5);
    let spread = |at: usize| if at < FIRST_BIAS { 0.3 } else { 0.1 };
    let mut weights: Vec<f32> =
        (0..WEIGHTS).map(|at| (chance.below(2001) as f32 / 1000.0 - 1.0) * spread(at)).collect();
    let (mut momentum, mut variance, mut gradient) = (vec![0.0; WEIGHTS], vec![1.0f32; WEIGHTS], vec![0.0; WEIGHTS]);
    for batch in 0..batches {
        let positions: Vec<Position> = (0..BATCH).map(|_| sample(table, &mut chance)).collect();
        let wanted: Vec<Value> = positions.iter().map(|&position| table.value(position)).collect();
        let error: f32 = positions
            .into_iter()
            .zip(wanted)
            .map(|(position, value)| learn(&weights, &mut gradient, position, target(value)))
            .sum();
        let rate = PEAK_RATE * (1.0 - batch as f32 / batches as f32) * (batch as f32 / 500.0).min(1.0);
        for (((weight, momentum), variance), gradient) in
            weights.iter_mut().zip(&mut momentum).zip(&mut variance).zip(&mut gradient)
        {
            // The tiny terms keep a dead unit's averages from decaying into slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.998 * *variance + 0.002 * *gradient * *gradient + 1e-12;
            *weight -= rate * *momentum / variance.sqrt();
            *gradient = 0.0;
        }
        progress(batch + 1, error / BATCH as f32);
    }
    weights.into_iter().flat_map(f32::to_le_bytes).collect()
}
