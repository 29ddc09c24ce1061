//! The spots around the frame on which loose pieces wait, and the size of the table.
//!
//! The spots are a grid with a hole for the frame. It grows by a row above and below, or a column on either side,
//! whichever keeps it nearer the shape of a wide screen. Saved moves and codes rest on it, so it must not change.

use rustc_hash::FxHashSet;

use super::pattern::{CELL_HEIGHT, Pattern};
use super::point::{Bounds, Point};

/// From one spot to the next, in hundredths of a piece's long side: room for a knob on either side.
const PITCH_PERCENT: i32 = 164;
/// The width and height of the screen that the spread aims to fill.
const SCREEN: (i32, i32) = (16, 9);

pub(super) struct Spread {
    /// Nearest to the frame first. There are more than pieces, because groups may lie on some.
    pub spots: Vec<Point>,
    /// Where the centre of a piece may be.
    pub table: Bounds,
    pitch: i32,
}

impl Spread {
    pub(super) fn new(pattern: Pattern) -> Self {
        let pitch = pattern.cell_width.max(CELL_HEIGHT) as i32 * PITCH_PERCENT / 200 * 2;
        let (width, height) = (pattern.size().0 as i32, pattern.size().1 as i32);
        let centre = Point { x: width / 2, y: height / 2 };
        let spots_over = |length: i32| (length + pitch - 1) / pitch;
        let (mut across, mut down) = (spots_over(width), spots_over(height));
        let wanted = pattern.pieces() as usize * 3 / 2 + 24;

        let mut spots = Vec::new();
        while spots.len() < wanted {
            let widens = across * SCREEN.1 < down * SCREEN.0;
            let (grown, length) = if widens { (&mut across, down) } else { (&mut down, across) };
            *grown += 2;
            let out = (*grown - 1) * pitch / 2;
            let mut along: Vec<i32> = (0..length).map(|index| (2 * index + 1 - length) * pitch / 2).collect();
            // From the middle outwards, so that a line that is not full is still symmetrical.
            along.sort_by_key(|along| along.abs());
            for (along, out) in along.into_iter().flat_map(|along| [(along, -out), (along, out)]) {
                spots.push(centre + if widens { Point { x: out, y: along } } else { Point { x: along, y: out } });
            }
        }
        // The whole picture fits on the table whichever way it is turned.
        let half = Point { x: width.max(height) / 2 + pitch, y: width.max(height) / 2 + pitch };
        let table = Bounds::around(spots.iter().copied().chain([centre - half, centre + half]));
        Self { spots, table, pitch }
    }

    /// The spots that are clear of pieces at these points, and after them the rest.
    pub(super) fn clear_first(&self, taken: impl Iterator<Item = Point>) -> Vec<Point> {
        let origin = self.spots[0];
        let on_either_side = |length: i32| {
            let before = length.div_euclid(self.pitch) * self.pitch;
            [before, if before == length { before } else { before + self.pitch }]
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
