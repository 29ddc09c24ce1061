//! Which tiles of a board are fixed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mosaic::Mosaic;

const MOST_KINDS: usize = 4;

/// Where a board's anchors lie. Every pattern holds the four corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaPattern")]
pub(crate) enum Pattern {
    Chequer,
    Border,
    Stripes,
    Columns,
    Cross,
    Diagonals,
    Dots,
    Sides,
    Corners,
}

impl Pattern {
    /// The patterns, from the most help to the least.
    pub(super) const ALL: [Self; 9] = [
        Self::Chequer,
        Self::Border,
        Self::Stripes,
        Self::Columns,
        Self::Cross,
        Self::Diagonals,
        Self::Dots,
        Self::Sides,
        Self::Corners,
    ];

    fn has_anchor_at(self, x: u32, y: u32, width: u32, height: u32) -> bool {
        // Distances are from the nearer edge, so that a pattern is symmetric on even boards too.
        let inward = x.min(width - 1 - x);
        let downward = y.min(height - 1 - y);
        let is_corner = inward == 0 && downward == 0;
        if is_corner {
            return true;
        }
        let middle_column = (width - 1) / 2;
        let middle_row = (height - 1) / 2;
        match self {
            Self::Chequer => (x + y).is_multiple_of(2),
            Self::Border => inward == 0 || downward == 0,
            Self::Stripes => downward.is_multiple_of(3),
            Self::Columns => inward.is_multiple_of(2),
            Self::Cross => inward == middle_column || downward == middle_row,
            Self::Diagonals => inward == divide_to_nearest(downward * middle_column, middle_row),
            Self::Dots => inward.is_multiple_of(2) && downward.is_multiple_of(2),
            Self::Sides => inward == 0,
            Self::Corners => false,
        }
    }

    /// The loose cells of each kind. `pinned` cells are fixed too, and so is a tile that has none to trade with.
    pub(super) fn loose_cells(self, mosaic: &Mosaic, pinned: &[u8]) -> Vec<Vec<u8>> {
        let Mosaic { columns, rows, .. } = *mosaic;
        let mut by_kind = vec![Vec::new(); MOST_KINDS];
        for (index, cell) in (0u8..).zip(&mosaic.cells) {
            let (x, y) = (u32::from(index) % columns, u32::from(index) / columns);
            if !self.has_anchor_at(x, y, columns, rows) && !pinned.contains(&index) {
                by_kind[usize::from(cell.kind)].push(index);
            }
        }
        by_kind.retain(|cells| cells.len() >= 2);
        by_kind
    }
}

/// A quotient rounded to the nearest whole number, with halves going up.
pub(super) fn divide_to_nearest(dividend: u32, divisor: u32) -> u32 {
    (dividend + divisor / 2) / divisor
}
