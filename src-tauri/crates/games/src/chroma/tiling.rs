//! The shapes that a board can be cut into. Each is a grid of columns and rows, whose cells are moved and reshaped.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Across and down, in a unit that is about one tile.
pub(super) type Point = [f64; 2];

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
/// Half the side of a regular hexagon that is one unit wide.
const HALF_HEXAGON_SIDE: f64 = 0.25 / HALF_ROOT_3;
/// Half the side of the squares between octagons. Regular octagons would leave them too small for a finger.
const HALF_SMALL_SQUARE: f64 = 0.325;
const HALF_DIAMOND_HEIGHT: f64 = 0.7;
/// Half the short side of a Cairo pentagon.
const HALF_CAIRO_BASE: f64 = 0.21;
const STEPS_IN_A_QUARTER_CIRCLE: u32 = 12;

/// Codes use a tiling's place in this list, so a new one goes at the end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaTiling")]
pub enum Tiling {
    #[default]
    Square,
    Hexagon,
    Triangle,
    /// With small squares between.
    Octagon,
    Diamond,
    /// Fish scales.
    Scale,
    /// Cairo pentagons.
    Cairo,
    /// Rhombi that meet in threes.
    Cube,
}

impl Tiling {
    pub const ALL: [Self; 8] = [
        Self::Square,
        Self::Hexagon,
        Self::Triangle,
        Self::Octagon,
        Self::Diamond,
        Self::Scale,
        Self::Cairo,
        Self::Cube,
    ];

    pub(crate) fn is_square(&self) -> bool {
        *self == Self::Square
    }

    /// Tiles of one kind have one shape, and face the same way.
    pub(super) fn kind_at(self, column: u32, row: u32) -> u8 {
        let kind = match self {
            Self::Square | Self::Hexagon | Self::Diamond | Self::Scale => 0,
            Self::Triangle | Self::Octagon => (column + row) % 2,
            Self::Cairo => 2 * (row % 2) + (column + row / 2) % 2,
            Self::Cube => column % 3,
        };
        kind as u8
    }

    /// Where the origin of a cell's shape lies.
    pub(super) fn origin_at(self, column: u32, row: u32) -> Point {
        let (x, y) = (f64::from(column), f64::from(row));
        let stagger = f64::from(row % 2) / 2.0;
        match self {
            Self::Square | Self::Octagon => [x, y],
            Self::Hexagon => [x + stagger, y * HALF_ROOT_3],
            Self::Triangle => [x / 2.0, y * HALF_ROOT_3],
            Self::Diamond => [x + stagger, y * HALF_DIAMOND_HEIGHT],
            Self::Scale | Self::Cairo => [x + stagger, y / 2.0],
            Self::Cube => [f64::from(column / 3) + stagger, y * HALF_ROOT_3],
        }
    }

    /// The corners of a kind of tile, in order round it.
    pub(super) fn shape(self, kind: u8) -> Vec<Point> {
        match self {
            Self::Square => square(0.5),
            Self::Hexagon => hexagon().to_vec(),
            Self::Triangle => {
                let tip = if kind == 0 { -HALF_ROOT_3 / 2.0 } else { HALF_ROOT_3 / 2.0 };
                vec![[0.0, tip], [0.5, -tip], [-0.5, -tip]]
            }
            Self::Octagon if kind == 0 => octagon(),
            Self::Octagon => square(HALF_SMALL_SQUARE),
            Self::Diamond => vec![[0.0, -HALF_DIAMOND_HEIGHT], [0.5, 0.0], [0.0, HALF_DIAMOND_HEIGHT], [-0.5, 0.0]],
            Self::Scale => scale(),
            Self::Cairo => cairo_pentagon(kind),
            Self::Cube => {
                let [top, top_right, bottom_right, bottom, bottom_left, top_left] = hexagon();
                let middle = [0.0, 0.0];
                let left_face = [top_left, middle, bottom, bottom_left];
                let top_face = [top, top_right, middle, top_left];
                let right_face = [middle, top_right, bottom_right, bottom];
                [left_face, top_face, right_face][usize::from(kind)].to_vec()
            }
        }
    }

    /// How deep the notches in a board's edge are: at its sides, and at its top and bottom.
    pub(super) fn notches(self) -> Point {
        match self {
            Self::Square => [0.0, 0.0],
            Self::Hexagon | Self::Cube => [0.5, HALF_HEXAGON_SIDE],
            Self::Triangle => [0.5, 0.0],
            Self::Octagon => [1.0 - 2.0 * HALF_SMALL_SQUARE; 2],
            Self::Diamond => [0.5, HALF_DIAMOND_HEIGHT],
            Self::Scale => [0.5, 0.5],
            Self::Cairo => [0.5 + HALF_CAIRO_BASE; 2],
        }
    }

    /// Whether so many columns and rows make a tidy board, with whole cubes and with like ends.
    pub(super) fn suits(self, columns: u32, rows: u32) -> bool {
        match self {
            Self::Square => true,
            Self::Cube => columns.is_multiple_of(3),
            Self::Triangle => columns % 2 == 1,
            Self::Octagon => columns % 2 == 1 && rows % 2 == 1,
            Self::Hexagon | Self::Diamond | Self::Scale | Self::Cairo => rows % 2 == 1,
        }
    }
}

fn square(half: f64) -> Vec<Point> {
    vec![[-half, -half], [half, -half], [half, half], [-half, half]]
}

/// The corners of a hexagon, clockwise from its top.
fn hexagon() -> [Point; 6] {
    let (near, far) = (HALF_HEXAGON_SIDE, 2.0 * HALF_HEXAGON_SIDE);
    [[0.0, -far], [0.5, -near], [0.5, near], [0.0, far], [-0.5, near], [-0.5, -near]]
}

fn octagon() -> Vec<Point> {
    let (near, far) = (HALF_SMALL_SQUARE, 1.0 - HALF_SMALL_SQUARE);
    let right_half = [[near, -far], [far, -near], [far, near], [near, far]];
    right_half.into_iter().chain(right_half.map(|[x, y]| [-x, -y])).collect()
}

/// A fish scale: a half circle above, and below it the gap between the two scales of the next row.
fn scale() -> Vec<Point> {
    let quarter_circle = |[x, y]: Point, first_quarter: f64, direction: f64| {
        (0..STEPS_IN_A_QUARTER_CIRCLE).map(move |step| {
            let quarters = first_quarter + direction * f64::from(step) / f64::from(STEPS_IN_A_QUARTER_CIRCLE);
            let (sin, cos) = libm::sincos(quarters * std::f64::consts::FRAC_PI_2);
            [x + cos / 2.0, y + sin / 2.0]
        })
    };
    // Each arc has a centre, a start in quarter turns clockwise from the right, and a direction: 1 is clockwise.
    let arcs = [([0.0, 0.0], 2.0, 1.0), ([0.0, 0.0], 3.0, 1.0), ([0.5, 0.5], 3.0, -1.0), ([-0.5, 0.5], 0.0, -1.0)];
    arcs.into_iter().flat_map(|(centre, first, direction)| quarter_circle(centre, first, direction)).collect()
}

/// A pentagon of the Cairo tiling. The kinds point up, down, left and right.
fn cairo_pentagon(kind: u8) -> Vec<Point> {
    let half = HALF_CAIRO_BASE;
    let pointing_up = [[0.0, half - 0.5], [0.5, 0.0], [half, 0.5], [-half, 0.5], [-0.5, 0.0]];
    let turn = |[x, y]: Point| [[x, y], [-x, -y], [y, -x], [-y, x]][usize::from(kind)];
    pointing_up.map(turn).to_vec()
}
