//! A small neural network that judges quiet positions. It is trained on the solved game by `quintet-lab flying-train`.

use std::sync::LazyLock;

use super::geometry::{POINTS, points_of};
use super::position::Position;

pub(super) const FIRST: usize = 256;
pub(super) const SECOND: usize = 32;
/// Where each layer's weights start: a row for each piece on each point, a row of biases, and so on upwards.
pub(super) const FIRST_BIAS: usize = 2 * POINTS * FIRST;
pub(super) const SECOND_WEIGHTS: usize = FIRST_BIAS + FIRST;
pub(super) const SECOND_BIAS: usize = SECOND_WEIGHTS + FIRST * SECOND;
pub(super) const OUTPUT_WEIGHTS: usize = SECOND_BIAS + SECOND;
pub(super) const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + SECOND;
pub(super) const WEIGHTS: usize = OUTPUT_BIAS + 1;

static TRAINED: LazyLock<Vec<f32>> = LazyLock::new(|| {
    include_bytes!("judge.f32").as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
});

/// Everything that one pass computes, which training needs too.
pub(super) struct Pass {
    pub first: [f32; FIRST],
    /// The units of the first layer that are on, and how many there are.
    pub active: ([u8; FIRST], usize),
    pub second: [f32; SECOND],
    /// Near 1 for a quick win of the side to move, 0.6 for a slow one, 0 for a draw, and the negatives for losses.
    pub output: f32,
}

/// The start of each piece's row of weights.
pub(super) fn rows(position: Position) -> impl Iterator<Item = usize> {
    let own = points_of(position.own).map(usize::from);
    own.chain(points_of(position.other).map(|point| POINTS + usize::from(point))).map(|input| input * FIRST)
}

#[inline]
pub(super) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}

pub(super) fn forward(weights: &[f32], position: Position) -> Pass {
    let mut starts = [FIRST_BIAS; 11];
    starts.iter_mut().zip(rows(position)).for_each(|(start, row)| *start = row);
    let mut first = [0.0; FIRST];
    // A stretch at a time, so that its sums stay in registers.
    for (stretch, units) in first.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let mut sums = [0.0; 32];
        starts.iter().for_each(|start| add_scaled(&mut sums, &weights[start + stretch * 32..][..32], 1.0));
        *units = sums;
    }
    let (mut active, mut count) = ([0; FIRST], 0);
    for (unit, &sum) in first.iter().enumerate() {
        active[count % FIRST] = unit as u8;
        count += usize::from(sum > 0.0);
    }
    let mut second = [0.0; SECOND];
    second.copy_from_slice(&weights[SECOND_BIAS..][..SECOND]);
    for unit in active[..count].iter().map(|&unit| usize::from(unit)) {
        add_scaled(&mut second, &weights[SECOND_WEIGHTS + unit * SECOND..][..SECOND], first[unit]);
    }
    let second = second.map(|sum| sum.max(0.0));
    let output = weights[OUTPUT_BIAS]
        + second.iter().zip(&weights[OUTPUT_WEIGHTS..]).map(|(unit, weight)| unit * weight).sum::<f32>();
    Pass { first, active: (active, count), second, output }
}

/// In thousandths.
pub(super) fn judge(position: Position) -> i32 {
    (forward(&TRAINED, position).output.clamp(-2.0, 2.0) * 1000.0) as i32
}
