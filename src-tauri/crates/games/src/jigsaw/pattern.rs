//! How a picture is divided: into how many rows and columns, and by which seed's knobs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::point::Point;
use crate::{Chance, Refusal};

/// The height of a piece without its knobs, in the table's units.
pub(super) const CELL_HEIGHT: u32 = 400;
const FEWEST_PIECES: u32 = 6;
const MOST_PIECES: u32 = 1000;
/// A code has one byte for each side.
const MOST_ALONG_A_SIDE: u32 = 255;
/// Each side of a piece shows at least this much of the photo.
const LEAST_PIXELS: u32 = 40;
/// The most that a piece's long side may be, over its short side.
const MOST_OBLONG: f64 = 1.5;
/// A piece may be this much more oblong, because its width is rounded.
const ROUNDING_ALLOWANCE: f64 = 0.005;
/// How much worse a count that is off by some factor is than pieces that are oblong by that factor.
const COUNT_WEIGHT: f64 = 1.5;
/// The counts that are on offer, as a box would give them.
const BOX_COUNTS: [u32; 8] = [6, 12, 24, 50, 100, 200, 500, 1000];
/// How far the true count may be from the one on the box.
const BOX_ALLOWANCE_PERCENT: u32 = 12;

/// A piece is known by its place in the picture, row by row.
pub(crate) type PieceId = u16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JigsawPattern")]
pub struct Pattern {
    pub columns: u32,
    pub rows: u32,
    /// In the table's units. It is even, so that a piece's centre is a whole point.
    pub cell_width: u32,
    pub seed: u32,
}

/// How many times the larger is the smaller.
fn disparity(one: f64, other: f64) -> f64 {
    one.max(other) / one.min(other)
}

impl Pattern {
    /// The pattern nearest to a count of pieces, for a picture of this size in pixels.
    pub fn deal(pieces: u32, size: (u32, u32), chance: &mut Chance) -> Result<Self, Refusal> {
        if !(FEWEST_PIECES..=MOST_PIECES).contains(&pieces) {
            return Err(Refusal::PieceCount { min: FEWEST_PIECES, max: MOST_PIECES });
        }
        let nearest = Self::nearest(pieces, size).ok_or(Refusal::TooSmallToCut { pixels: LEAST_PIXELS })?;
        Ok(Self { seed: chance.bits() as u32, ..nearest })
    }

    /// The counts that a picture of this size has pixels for.
    pub fn counts(size: (u32, u32)) -> Vec<u32> {
        let can_be_cut = |&count: &u32| Self::nearest(count, size).is_some_and(|pattern| pattern.box_count() == count);
        BOX_COUNTS.into_iter().filter(can_be_cut).collect()
    }

    /// The round count that it goes by, or its true count if none is near.
    pub(super) fn box_count(self) -> u32 {
        let is_near = |&count: &u32| 100 * count.abs_diff(self.pieces()) <= BOX_ALLOWANCE_PERCENT * count;
        BOX_COUNTS.into_iter().find(is_near).unwrap_or(self.pieces())
    }

    /// The best pattern for a count, with no seed yet.
    ///
    /// It tries every grid that the picture has pixels for, and weighs a count that is off against pieces that are not
    /// square.
    fn nearest(pieces: u32, (width, height): (u32, u32)) -> Option<Self> {
        let along = |pixels: u32| 1..=(pixels / LEAST_PIXELS).min(MOST_ALONG_A_SIDE);
        let grids = along(width).flat_map(|columns| along(height).map(move |rows| (columns, rows)));
        let patterns = grids.map(|(columns, rows)| {
            let aspect = f64::from(width) * f64::from(rows) / (f64::from(height) * f64::from(columns));
            let half_width = (aspect * f64::from(CELL_HEIGHT) / 2.0).round() as u32;
            Self { columns, rows, cell_width: half_width.saturating_mul(2), seed: 0 }
        });
        let cost = |pattern: &Self| {
            let off_in_count = disparity(pattern.pieces().into(), pieces.into());
            COUNT_WEIGHT * off_in_count + pattern.oblongness()
        };
        patterns.filter(|pattern| pattern.check().is_ok()).min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// Whether a picture of this size has the pixels for about this many pieces.
    pub fn has_room_for(pieces: u32, (width, height): (u32, u32)) -> bool {
        u64::from(width / LEAST_PIXELS) * u64::from(height / LEAST_PIXELS) >= u64::from(pieces)
    }

    /// Whether it has too few pieces to pass for the count that was asked for: under four fifths of it.
    pub fn falls_short_of(self, asked: u32) -> bool {
        5 * self.pieces() < 4 * asked
    }

    /// Checks the size and the shape of the pieces, because a pattern may come from a damaged file.
    pub fn check(self) -> Result<(), Refusal> {
        Refusal::require_size(self.columns, self.rows, 1, MOST_ALONG_A_SIDE)?;
        if !(FEWEST_PIECES..=MOST_PIECES).contains(&self.pieces()) {
            return Err(Refusal::PieceCount { min: FEWEST_PIECES, max: MOST_PIECES });
        }
        let is_near_square = self.oblongness() <= MOST_OBLONG + ROUNDING_ALLOWANCE;
        Refusal::require(is_near_square && self.cell_width.is_multiple_of(2), "the pieces are not near square")
    }

    fn oblongness(self) -> f64 {
        disparity(self.cell_width.into(), CELL_HEIGHT.into())
    }

    pub fn pieces(self) -> u32 {
        self.columns * self.rows
    }

    /// The width and height of the finished picture, in the table's units.
    pub fn size(self) -> (u32, u32) {
        (self.columns * self.cell_width, self.rows * CELL_HEIGHT)
    }

    pub(super) fn ids(self) -> std::ops::Range<PieceId> {
        0..self.pieces() as PieceId
    }

    pub(super) fn column_and_row(self, piece: PieceId) -> (u32, u32) {
        (u32::from(piece) % self.columns, u32::from(piece) / self.columns)
    }

    /// The centre of a piece in the finished picture.
    pub(super) fn home(self, piece: PieceId) -> Point {
        let (column, row) = self.column_and_row(piece);
        let centre = |index: u32, side: u32| (index * side + side / 2) as i32;
        Point { x: centre(column, self.cell_width), y: centre(row, CELL_HEIGHT) }
    }

    /// The pieces above, right of, below and left of this one, as far as there are any.
    pub fn neighbours(self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let (column, row) = self.column_and_row(piece);
        let columns = self.columns as PieceId;
        let above = (row > 0).then(|| piece - columns);
        let right = (column + 1 < self.columns).then(|| piece + 1);
        let below = (row + 1 < self.rows).then(|| piece + columns);
        let left = (column > 0).then(|| piece - 1);
        [above, right, below, left].into_iter().flatten()
    }

    pub(super) fn is_edge(self, piece: PieceId) -> bool {
        self.neighbours(piece).count() < 4
    }
}
