//! The spots around the frame on which loose pieces wait, and the size of the table.
//!
//! The spots are a grid with a hole for the frame. It grows by a row above and below, or a column on either side,
//! whichever keeps it nearer the shape of the screen. Saved moves and codes rest on it, so it must not change.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::pattern::{CELL_HEIGHT, Pattern};
use super::point::{Bounds, Point};
use crate::Room;

/// From one spot to the next, in hundredths of a piece's long side: room for a knob on either side.
const PITCH_PERCENT: i32 = 164;
/// There are half as many spots again as pieces, and at least so many more.
const SPARE_SPOTS: usize = 24;

/// The shape that a spread aims to fill: its width, where its height is 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shape(pub u8);

impl Shape {
    const HEIGHT: i32 = 9;
    const NARROWEST: u8 = 4;
    const WIDEST: u8 = 27;

    pub(super) fn of(Room { width, height }: Room) -> Self {
        let ninths = f64::from(width) * f64::from(Self::HEIGHT) / f64::from(height.max(1));
        Self((ninths.round() as u8).clamp(Self::NARROWEST, Self::WIDEST))
    }

    pub(super) fn is_allowed(self) -> bool {
        (Self::NARROWEST..=Self::WIDEST).contains(&self.0)
    }
}

/// Whether a grid of spots grows in width next, and not in height.
fn widens(across: i32, down: i32, shape: Option<Shape>) -> bool {
    match shape {
        // Whichever leaves it smaller once it is fitted to the shape.
        Some(Shape(width)) => (across + 2) * Shape::HEIGHT <= (down + 2) * i32::from(width),
        // A game or a code that names no shape is spread for a wide screen.
        None => across * 9 < down * 16,
    }
}

pub(super) struct Spread {
    /// Nearest to the frame first. There are more than pieces, because groups may lie on some.
    pub spots: Vec<Point>,
    /// Where the centre of a piece may be.
    pub table: Bounds,
    pitch: i32,
}

/// The places of a line of spots, measured from its middle. They go from the middle outwards, so that a line that is
/// not full is still symmetrical.
fn line_of_spots(count: i32, pitch: i32) -> Vec<i32> {
    let mut places: Vec<i32> = (0..count).map(|index| (2 * index + 1 - count) * pitch / 2).collect();
    places.sort_by_key(|place| place.abs());
    places
}

impl Spread {
    pub(super) fn new(pattern: Pattern, shape: Option<Shape>) -> Self {
        let long_side = pattern.cell_width.max(CELL_HEIGHT) as i32;
        // The pitch is even, so that half of it is whole.
        let pitch = long_side * PITCH_PERCENT / 200 * 2;
        let (width, height) = (pattern.size().0 as i32, pattern.size().1 as i32);
        let centre = Point { x: width / 2, y: height / 2 };
        let spots_over = |length: i32| (length + pitch - 1) / pitch;
        let (mut across, mut down) = (spots_over(width), spots_over(height));
        let wanted = pattern.pieces() as usize * 3 / 2 + SPARE_SPOTS;

        let mut spots: Vec<Point> = Vec::new();
        while spots.len() < wanted {
            if widens(across, down, shape) {
                across += 2;
                let x = (across - 1) * pitch / 2;
                for y in line_of_spots(down, pitch) {
                    spots.extend([centre + Point { x: -x, y }, centre + Point { x, y }]);
                }
            } else {
                down += 2;
                let y = (down - 1) * pitch / 2;
                for x in line_of_spots(across, pitch) {
                    spots.extend([centre + Point { x, y: -y }, centre + Point { x, y }]);
                }
            }
        }
        // The whole picture fits on the table whichever way it is turned.
        let reach = width.max(height) / 2 + pitch;
        let half = Point { x: reach, y: reach };
        let table = Bounds::around(spots.iter().copied().chain([centre - half, centre + half]));
        Self { spots, table, pitch }
    }

    /// The spots that are clear of pieces at these points, and after them the rest.
    ///
    /// A piece covers the spots at the corners of the grid's square that it lies in: four, or fewer if it is on a line.
    pub(super) fn clear_first(&self, taken: impl Iterator<Item = Point>) -> Vec<Point> {
        let origin = self.spots[0];
        let on_either_side = |length: i32| {
            let before = length.div_euclid(self.pitch) * self.pitch;
            let after = if before == length { before } else { before + self.pitch };
            [before, after]
        };
        let mut covered = FxHashSet::default();
        for Point { x, y } in taken.map(|point| point - origin) {
            for x in on_either_side(x) {
                covered.extend(on_either_side(y).map(|y| origin + Point { x, y }));
            }
        }
        let mut spots = self.spots.clone();
        spots.sort_by_key(|spot| covered.contains(spot));
        spots
    }
}
