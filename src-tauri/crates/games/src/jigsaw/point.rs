//! Places on the table. The frame's top left corner is the origin, and a piece is `CELL_HEIGHT` units high.

use std::ops::{Add, Sub};

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, TS)]
#[ts(rename = "JigsawPoint")]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The point after some quarter turns clockwise about the origin.
    pub(super) fn turned(self, turns: u8) -> Self {
        (0..turns).fold(self, |Self { x, y }, _| Self { x: -y, y: x })
    }

    pub(super) fn squared_length(self) -> i64 {
        i64::from(self.x).pow(2) + i64::from(self.y).pow(2)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x.saturating_add(other.x), y: self.y.saturating_add(other.y) }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x.saturating_sub(other.x), y: self.y.saturating_sub(other.y) }
    }
}

/// A rectangle, from its top left corner to its bottom right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JigsawBounds")]
pub(crate) struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    /// The smallest that holds the points, of which there must be one.
    pub(super) fn around(points: impl Iterator<Item = Point>) -> Self {
        let each = points.map(|point| Self { least: point, most: point });
        each.reduce(Self::joined).expect("there is a point")
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            least: Point { x: self.least.x.min(other.least.x), y: self.least.y.min(other.least.y) },
            most: Point { x: self.most.x.max(other.most.x), y: self.most.y.max(other.most.y) },
        }
    }

    /// As much of the step `wanted` as leaves `inner` inside. `inner` is no larger than `self`.
    pub(super) fn allow(self, inner: Self, wanted: Point) -> Point {
        let (least, most) = (self.least - inner.least, self.most - inner.most);
        Point { x: wanted.x.min(most.x).max(least.x), y: wanted.y.min(most.y).max(least.y) }
    }
}
