//! The kinds of gradient. Each blends a few colours, its stops, and says how much of each goes into each cell.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mosaic::{Mosaic, distance, in_unit_square};
use super::tiling::Point;
use crate::Chance;

/// The stops on the rim of a wheel. It has one more at its hub.
pub(super) const STOPS_ROUND_THE_WHEEL: usize = 8;
/// Where a radial gradient may start: just outside the board, and the direction in which it then shines, in turns.
const SUNS: [(Point, f64); 6] = [
    ([0.5, 1.12], -0.25),
    ([0.5, -0.12], 0.25),
    ([-0.06, 1.06], -0.125),
    ([1.06, 1.06], -0.375),
    ([-0.06, -0.06], 0.125),
    ([1.06, -0.06], 0.375),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaGradient")]
pub(crate) enum Gradient {
    #[default]
    Corners,
    /// Rings round a point at the edge. Hue changes along each ring, or its tiles would be alike.
    Radial,
    /// Every hue, round the middle.
    Wheel,
    /// Four stops down each side.
    Stops,
}

/// For each cell, how much each stop counts in it.
pub(super) struct Blend(pub Vec<Vec<f64>>);

impl Gradient {
    /// How many pairs of stops it has. All but the wheel have their stops in pairs, like the rungs of a ladder.
    pub(super) fn rungs(self) -> usize {
        match self {
            Self::Corners | Self::Wheel => 2,
            Self::Radial => 3,
            Self::Stops => 4,
        }
    }

    pub(super) fn blend(self, mosaic: &Mosaic, chance: &mut Chance) -> Blend {
        let places = mosaic.places();
        let on_ladder = |place| ladder_weights(place, self.rungs());
        let weights: Vec<Vec<f64>> = match self {
            Self::Corners | Self::Stops => places.into_iter().map(on_ladder).collect(),
            Self::Radial => {
                let sun = SUNS[chance.below(SUNS.len())];
                fanned(&places, sun).into_iter().map(on_ladder).collect()
            }
            Self::Wheel => {
                let mut near_middle = || 0.4 + 0.05 * chance.below(5) as f64;
                let hub = [near_middle(), near_middle()];
                let reach = places.iter().map(|&place| distance(place, hub)).fold(0.0, f64::max);
                places.into_iter().map(|place| wheel_weights(place, hub, reach)).collect()
            }
        };
        Blend(weights)
    }
}

impl Blend {
    /// For each stop, the cell that says most about it beyond what the cells before have said. This is Gaussian
    /// elimination, so with these cells fixed, the gradient has one answer.
    pub(super) fn cells_at_stops(&self) -> Vec<u8> {
        let mut unexplained = self.0.clone();
        let mut cells = Vec::new();
        let stops = self.0[0].len();
        for stop in 0..stops {
            let share = |cell: usize| unexplained[cell][stop].abs();
            let cell = (0..self.0.len()).max_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap_or(0);
            cells.push(cell as u8);

            let pinned = unexplained[cell].clone();
            for weights in unexplained.iter_mut().filter(|weights| weights[stop] != 0.0) {
                let factor = weights[stop] / pinned[stop];
                for (weight, known) in weights.iter_mut().zip(&pinned) {
                    *weight -= factor * known;
                }
            }
        }
        cells
    }
}

/// How much each stop of a ladder counts at a place, with the stops in reading order.
///
/// The place lies between two rungs. It is a bilinear blend of their four stops, and the others count for nothing.
pub(super) fn ladder_weights([across, down]: Point, rungs: usize) -> Vec<f64> {
    let height = down * (rungs - 1) as f64;
    let rung_above = (height as usize).min(rungs - 2);
    let down = height - rung_above as f64;
    let (left, up) = (1.0 - across, 1.0 - down);
    let around = [left * up, across * up, left * down, across * down];
    let first_stop = 2 * rung_above;
    let mut weights = vec![0.0; 2 * rungs];
    weights[first_stop..first_stop + around.len()].copy_from_slice(&around);
    weights
}

/// Each place as seen from a sun: how far to the side it is, and how far away, both from 0 to 1.
fn fanned(places: &[Point], (sun, facing): (Point, f64)) -> Vec<Point> {
    let (sin, cos) = libm::sincos(facing * TAU);
    let seen = |&place: &Point| {
        let (x, y) = (place[0] - sun[0], place[1] - sun[1]);
        let angle = libm::atan2(y * cos - x * sin, x * cos + y * sin);
        let away = distance(place, sun);
        // Far rings hold more tiles, and so need more of the range.
        [angle * (away + 0.15).min(0.75), away]
    };
    let seen: Vec<Point> = places.iter().map(seen).collect();
    in_unit_square(&seen)
}

/// How much each stop of a wheel counts at a place, with the hub's stop last.
///
/// The place's direction from the hub blends two neighbours on the rim, and its distance blends those with the hub.
fn wheel_weights(place: Point, hub: Point, reach: f64) -> Vec<f64> {
    let turns = libm::atan2(place[1] - hub[1], place[0] - hub[0]) / TAU + 1.0;
    let round = turns * STOPS_ROUND_THE_WHEEL as f64;
    let outwards = distance(place, hub) / reach;
    let stop_before = round as usize % STOPS_ROUND_THE_WHEEL;
    let stop_after = (stop_before + 1) % STOPS_ROUND_THE_WHEEL;
    let mut weights = vec![0.0; STOPS_ROUND_THE_WHEEL + 1];
    weights[stop_before] = outwards * (1.0 - round.fract());
    weights[stop_after] = outwards * round.fract();
    weights[STOPS_ROUND_THE_WHEEL] = 1.0 - outwards;
    weights
}
