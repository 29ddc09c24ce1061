//! Trains the judge on the solved game, by Adam on the squared error.
//!
//! Each batch is drawn afresh from the table. Its gradient is found by passing each position's error back through the
//! layers. Adam then moves each weight by the running mean of its gradient, over the root of the running mean of the
//! square, so that weights which are seldom used learn as fast as the rest.

use super::{Table, Value, random_position};
use crate::Chance;
use crate::flying::judge::{
    self, FIRST, FIRST_BIAS, OUTPUT_BIAS, OUTPUT_WEIGHTS, SECOND, SECOND_BIAS, SECOND_WEIGHTS, WEIGHTS, add_scaled,
};
use crate::flying::position::Position;

const BATCH: usize = 512;
const PEAK_RATE: f32 = 0.002;
/// The rate rises from nothing over so many batches, and falls back to nothing by the last.
const WARM_UP_BATCHES: f32 = 500.0;
/// A dot product is kept in so many running sums, because the compiler may not reorder one.
const LANES: usize = 8;
/// The counts that the pieces of the side to move are drawn from. Games are decided near even numbers.
const PIECES: [usize; 24] = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8, 8, 9];

/// The output that the judge should give. Quicker wins score higher, so that the computer makes progress in a won game.
fn target(value: Value) -> f32 {
    let worth = |plies: u8| 0.6 + 0.4 * libm::powf(0.96, plies.into());
    match value {
        Value::Win(plies) => worth(plies),
        Value::Loss(plies) => -worth(plies),
        Value::Draw => 0.0,
    }
}

/// A position to learn from. It offers no capture, because the search plays those out and does not rely on the judge there.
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

    let second_errors: [f32; SECOND] =
        std::array::from_fn(|unit| if pass.second[unit] > 0.0 { error * weights[OUTPUT_WEIGHTS + unit] } else { 0.0 });
    add_scaled(&mut gradient[SECOND_BIAS..], &second_errors, 1.0);

    let mut first_errors = [0.0; FIRST];
    for unit in pass.active[..pass.active_count].iter().map(|&unit| usize::from(unit)) {
        let row = SECOND_WEIGHTS + unit * SECOND;
        first_errors[unit] = dot_product(&weights[row..][..SECOND], &second_errors);
        add_scaled(&mut gradient[row..][..SECOND], &second_errors, pass.first[unit]);
    }
    for row in judge::rows(position).chain([FIRST_BIAS]) {
        add_scaled(&mut gradient[row..][..FIRST], &first_errors, 1.0);
    }
    error * error
}

#[inline]
fn dot_product(weights: &[f32], errors: &[f32; SECOND]) -> f32 {
    let (weights, _) = weights.as_chunks::<LANES>();
    let (errors, _) = errors.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (weights, errors) in weights.iter().zip(errors) {
        for lane in 0..LANES {
            sums[lane] += weights[lane] * errors[lane];
        }
    }
    sums.iter().sum()
}

/// For each weight, the running means of its gradient and of the square of that.
struct Adam {
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Adam {
    fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        let means = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, &slope), (momentum, variance)) in weights.iter_mut().zip(gradient).zip(means) {
            // The tiny terms keep a dead unit's averages from decaying into slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.998 * *variance + 0.002 * slope * slope + 1e-12;
            *weight -= rate * *momentum / variance.sqrt();
        }
    }
}

fn random_weights(chance: &mut Chance) -> Vec<f32> {
    let draw = |at: usize| {
        let spread = if at < FIRST_BIAS { 0.3 } else { 0.1 };
        let within_one = chance.below(2001) as f32 / 1000.0 - 1.0;
        within_one * spread
    };
    (0..WEIGHTS).map(draw).collect()
}

/// Returns the contents of `judge.f32`. `progress` is told the batches done, and the last one's mean squared error.
pub fn train(table: &Table, batches: usize, mut progress: impl FnMut(usize, f32)) -> Vec<u8> {
    let mut chance = Chance::new(5);
    let mut weights = random_weights(&mut chance);
    let mut adam = Adam { momentum: vec![0.0; WEIGHTS], variance: vec![1.0; WEIGHTS] };
    let mut gradient = vec![0.0; WEIGHTS];
    for batch in 0..batches {
        let positions: Vec<Position> = (0..BATCH).map(|_| sample(table, &mut chance)).collect();
        let values: Vec<Value> = positions.iter().map(|&position| table.value(position)).collect();
        gradient.fill(0.0);
        let mut squared_error = 0.0;
        for (position, value) in positions.into_iter().zip(values) {
            squared_error += learn(&weights, &mut gradient, position, target(value));
        }
        let share_left = 1.0 - batch as f32 / batches as f32;
        let warmth = (batch as f32 / WARM_UP_BATCHES).min(1.0);
        adam.step(&mut weights, &gradient, PEAK_RATE * share_left * warmth);
        progress(batch + 1, squared_error / BATCH as f32);
    }
    weights.into_iter().flat_map(f32::to_le_bytes).collect()
}
