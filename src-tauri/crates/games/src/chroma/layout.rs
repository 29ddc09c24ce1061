//! From the plan of a board to its colours and its shuffle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::anchors::Pattern;
use super::blend::Gradient;
use super::colour::{Rgb, first_gradient};
use super::gradient::{Brief, LEAST_GAP, shortfall};
use super::mosaic::{MOST_TILES, Mosaic};
use super::sketch::{Palette, Tone};
use super::{Deal, Tiling, Vision};
use crate::arrangement::Arrangement;
use crate::{Chance, Refusal};

pub(super) const LEAST_SIDE: u32 = 5;
const MOST_SIDE: u32 = 12;
const LEAST_TILES: u32 = LEAST_SIDE * LEAST_SIDE;
/// With fewer, a pattern gives way to the next sparser one.
const LEAST_LOOSE_TILES: usize = 6;

/// The number of hues that free play draws from.
const FREE_HUES: usize = 1000;
/// The difference in colour to aim for along a board's longer side. A colour deficiency leaves less room.
const TYPICAL_SPAN: f64 = 25.0;
const DEFICIENT_SPAN: f64 = 20.0;
const BOLD_SPAN_FACTOR: f64 = 1.25;
/// Rings and wheels change faster in some parts of the board than in others.
const UNEVEN_SPAN_FACTOR: f64 = 0.7;

/// How often a board is attempted before it is made smaller, and how often when it cannot be.
const FEW_ATTEMPTS: usize = 3;
const MANY_ATTEMPTS: usize = 300;
/// The most tiles to try for a colour deficiency, in a gradient that is not of four corners.
const MOST_TILES_IN_LITTLE_ROOM: u32 = 72;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaSubtlety")]
pub(crate) enum Subtlety {
    Bold,
    #[default]
    Balanced,
    Subtle,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "ChromaLayout")]
pub(crate) struct Layout {
    /// Of a board of squares. Another tiling gets about as many tiles.
    pub width: u32,
    pub height: u32,
    pub pattern: Pattern,
    #[serde(default)]
    pub tiling: Tiling,
    #[serde(default)]
    pub gradient: Gradient,
    #[serde(default)]
    pub subtlety: Subtlety,
}

/// A solved board.
pub(super) struct Painting {
    pub mosaic: Mosaic,
    pub colours: Vec<Rgb>,
    /// The cells that are fixed whatever the pattern.
    pub pinned: Vec<u8>,
}

impl Layout {
    /// Squares, blended from four corners.
    pub(super) fn plain(width: u32, height: u32, pattern: Pattern) -> Self {
        Self {
            width,
            height,
            pattern,
            tiling: Tiling::Square,
            gradient: Gradient::Corners,
            subtlety: Subtlety::Balanced,
        }
    }

    /// A board of free play, whose hue is left to chance.
    pub(super) fn deal(self, visions: &[Vision], chance: &mut Chance) -> Result<Deal, Refusal> {
        let family = chance.below(FREE_HUES) as f64 / FREE_HUES as f64;
        let painting = self.paint(Palette { family, tone: Tone::Full }, visions, chance)?;
        Ok(painting.deal(self.pattern, None, chance))
    }

    /// The fixed colours of round 1, unless they are too close on this tiling.
    pub(super) fn paint_first_round(self, vision: Vision, chance: &mut Chance) -> Result<Painting, Refusal> {
        let mosaic = self.mosaic();
        let colours = first_gradient(&mosaic);
        if self.tiling.is_square() || shortfall(&colours, vision, LEAST_GAP, true) == 0.0 {
            return Ok(Painting { mosaic, colours, pinned: Vec::new() });
        }
        self.paint(Palette { family: 0.5, tone: Tone::Full }, &[vision], chance)
    }

    /// Finds fair colours for the board.
    ///
    /// Where the colours have no room for so many tiles, the board gets a fifth fewer, and is tried again. Only four
    /// corners on squares always have room.
    pub(super) fn paint(self, palette: Palette, visions: &[Vision], chance: &mut Chance) -> Result<Painting, Refusal> {
        Refusal::require_size(self.width, self.height, LEAST_SIDE, MOST_SIDE)?;
        let mut tiles = self.width * self.height;
        Refusal::require(tiles <= MOST_TILES, "a gradient has at most 120 tiles")?;
        let is_of_corners = self.gradient == Gradient::Corners;
        let mut mosaic = self.mosaic();
        if !is_of_corners && visions != [Vision::Typical] && tiles > MOST_TILES_IN_LITTLE_ROOM {
            tiles = MOST_TILES_IN_LITTLE_ROOM;
            mosaic = Mosaic::with_about(self.tiling, tiles);
        }
        loop {
            let is_final = tiles <= LEAST_TILES || (is_of_corners && self.tiling.is_square());
            let blend = self.gradient.blend(&mosaic, chance);
            let gap = self.wanted_gap(&mosaic, visions);
            let is_subtle = self.subtlety == Subtlety::Subtle;
            let brief = Brief { gradient: self.gradient, blend: &blend, palette, visions, gap, is_subtle };
            let attempts = if is_final { MANY_ATTEMPTS } else { FEW_ATTEMPTS };
            if let Some(colours) = brief.paint(attempts, chance) {
                return Ok(Painting { mosaic, colours, pinned: blend.cells_at_stops() });
            }
            Refusal::require(!is_final, "no fair gradient of this size was found")?;
            let too_many = tiles.min(mosaic.cells.len() as u32);
            tiles = (too_many * 4 / 5).max(LEAST_TILES);
            mosaic = Mosaic::with_about(self.tiling, tiles);
        }
    }

    fn mosaic(self) -> Mosaic {
        match self.tiling {
            Tiling::Square => Mosaic::new(Tiling::Square, self.width, self.height),
            shape => Mosaic::with_about(shape, self.width * self.height),
        }
    }

    /// The difference in colour to aim for between neighbours.
    fn wanted_gap(self, mosaic: &Mosaic, visions: &[Vision]) -> f64 {
        let mut span = if visions == [Vision::Typical] { TYPICAL_SPAN } else { DEFICIENT_SPAN };
        if self.subtlety == Subtlety::Bold {
            span *= BOLD_SPAN_FACTOR;
        }
        if matches!(self.gradient, Gradient::Radial | Gradient::Wheel) {
            span *= UNEVEN_SPAN_FACTOR;
        }
        let gaps = mosaic.columns.max(mosaic.rows) - 1;
        (span / f64::from(gaps)).max(LEAST_GAP)
    }
}

impl Painting {
    /// The loose cells of each kind, with this pattern or else the next that leaves enough of them.
    pub(super) fn loose_cells(&self, pattern: Pattern) -> Vec<Vec<u8>> {
        let loose_with = |pattern: &Pattern| pattern.loose_cells(&self.mosaic, &self.pinned);
        let mut sparser = Pattern::ALL[pattern as usize..].iter().map(loose_with);
        let enough = sparser.find(|loose| loose.concat().len() >= LEAST_LOOSE_TILES);
        enough.unwrap_or_else(|| loose_with(&Pattern::Corners))
    }

    /// Shuffles the loose tiles, each among its own kind. `round` is None in free play.
    pub(super) fn deal(self, pattern: Pattern, round: Option<u32>, chance: &mut Chance) -> Deal {
        let mut shuffled = Arrangement::solved(self.colours.len());
        for cells in self.loose_cells(pattern) {
            shuffled.derange(&cells, chance);
        }
        let start = shuffled.tiles().to_vec();
        let anchors = (0..start.len() as u8).filter(|&cell| start[usize::from(cell)] == cell).collect();
        let Mosaic { columns: width, rows: height, tiling, .. } = self.mosaic;
        Deal { width, height, colours: self.colours, anchors, start, round, tiling }
    }
}
