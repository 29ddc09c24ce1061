//! A small neural network that judges quiet positions. It is trained on the solved game by `quintet-lab flying-train`.
//!
//! There is an input for each side on each point, then two layers whose units are cut off at zero, then one output.
//! Only ten inputs are ever on, so the first layer is just the sum of their rows of weights and the biases. A unit of
//! it that is off adds nothing to the second, so only the rows of those that are on are read.

use std::sync::LazyLock;

use super::geometry::{POINTS, points_of};
use super::position::{PIECES, Position};

/// The units of each layer.
pub(super) const FIRST: usize = 256;
pub(super) const SECOND: usize = 32;
/// Where each layer's weights start: a row for each piece on each point, a row of biases, and so on upwards.
pub(super) const FIRST_BIAS: usize = 2 * POINTS * FIRST;
pub(super) const SECOND_WEIGHTS: usize = FIRST_BIAS + FIRST;
pub(super) const SECOND_BIAS: usize = SECOND_WEIGHTS + FIRST * SECOND;
pub(super) const OUTPUT_WEIGHTS: usize = SECOND_BIAS + SECOND;
pub(super) const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + SECOND;
pub(super) const WEIGHTS: usize = OUTPUT_BIAS + 1;

/// The first layer is summed so many units at a time, so that their sums stay in registers.
const STRETCH: usize = 32;

static TRAINED: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let (numbers, _) = include_bytes!("judge.f32").as_chunks();
    numbers.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
});

/// Everything that one pass computes, which training needs too.
pub(super) struct Pass {
    pub first: [f32; FIRST],
    /// The units of the first layer that are on fill the first `active_count` places.
    pub active: [u8; FIRST],
    pub active_count: usize,
    pub second: [f32; SECOND],
    /// Near 1 for a quick win of the side to move, 0.6 for a slow one, 0 for a draw, and the negatives for losses.
    pub output: f32,
}

/// The start of each piece's row of weights.
pub(super) fn rows(position: Position) -> impl Iterator<Item = usize> {
    let own = points_of(position.own).map(usize::from);
    let other = points_of(position.other).map(|point| POINTS + usize::from(point));
    own.chain(other).map(|input| input * FIRST)
}

#[inline]
pub(super) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}

pub(super) fn forward(weights: &[f32], position: Position) -> Pass {
    // The pieces' rows fill all places but the last, which keeps the biases.
    let mut starts = [FIRST_BIAS; PIECES + 1];
    starts.iter_mut().zip(rows(position)).for_each(|(start, row)| *start = row);
    let mut first = [0.0; FIRST];
    let (stretches, _) = first.as_chunks_mut::<STRETCH>();
    for (stretch, units) in stretches.iter_mut().enumerate() {
        let mut sums = [0.0; STRETCH];
        starts.iter().for_each(|start| add_scaled(&mut sums, &weights[start + stretch * STRETCH..][..STRETCH], 1.0));
        *units = sums;
    }

    // Every unit is written, and one that is off is then overwritten. That needs no branch, and `%` no bounds check.
    let mut active = [0; FIRST];
    let mut active_count = 0;
    for (unit, &sum) in first.iter().enumerate() {
        active[active_count % FIRST] = unit as u8;
        active_count += usize::from(sum > 0.0);
    }

    let mut second = [0.0; SECOND];
    second.copy_from_slice(&weights[SECOND_BIAS..][..SECOND]);
    for unit in active[..active_count].iter().map(|&unit| usize::from(unit)) {
        add_scaled(&mut second, &weights[SECOND_WEIGHTS + unit * SECOND..][..SECOND], first[unit]);
    }
    let second = second.map(|sum| sum.max(0.0));

    let terms = second.iter().zip(&weights[OUTPUT_WEIGHTS..]).map(|(unit, weight)| unit * weight);
    let output = weights[OUTPUT_BIAS] + terms.sum::<f32>();
    Pass { first, active, active_count, second, output }
}

/// The trained network's output for a position, in thousandths.
pub(super) fn judge(position: Position) -> i32 {
    (forward(&TRAINED, position).output.clamp(-2.0, 2.0) * 1000.0) as i32
}
