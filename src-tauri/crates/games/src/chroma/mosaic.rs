//! A tiling laid out as one board.

use super::tiling::{Point, Tiling};

pub(super) const MOST_TILES: u32 = 120;
const LEAST_IN_A_LINE: u32 = 4;
pub(super) const MOST_IN_A_LINE: u32 = 24;
/// The room on a 360×640 phone, counted in tiles of 29 px.
const PHONE_ROOM: Point = [11.4, 13.2];
/// The width over the height that boards aim for.
const UPRIGHT: f64 = 0.86;

pub(super) struct Cell {
    pub outline: Vec<Point>,
    pub centre: Point,
    pub kind: u8,
}

/// The cells of a board. Its top left corner is the origin.
pub(super) struct Mosaic {
    pub tiling: Tiling,
    pub columns: u32,
    pub rows: u32,
    /// Row by row.
    pub cells: Vec<Cell>,
    pub size: Point,
}

/// The top left and bottom right corners of the box around some points.
fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let mut least = [f64::MAX; 2];
    let mut most = [f64::MIN; 2];
    for [x, y] in points {
        least = [least[0].min(x), least[1].min(y)];
        most = [most[0].max(x), most[1].max(y)];
    }
    [least, most]
}

/// The points, moved and scaled to run from 0 to 1 each way.
pub(super) fn in_unit_square(points: &[Point]) -> Vec<Point> {
    let [[left, top], [right, bottom]] = bounds(points.iter().copied());
    points.iter().map(|&[x, y]| [(x - left) / (right - left), (y - top) / (bottom - top)]).collect()
}

pub(super) fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    libm::hypot(one[0] - other[0], one[1] - other[1])
}

/// The width of a shape where it is narrowest.
///
/// The shape is stood on each of its edges in turn. The cross product of that edge with a corner is the corner's
/// height times the length of the edge.
fn least_width(outline: &[Point]) -> f64 {
    let width_from = |(from, to): (Point, Point)| {
        let height = |&[x, y]: &Point| [(to[0] - from[0]) * y - (to[1] - from[1]) * x, 0.0];
        let [least, most] = bounds(outline.iter().map(height));
        (most[0] - least[0]) / distance(from, to)
    };
    edges(outline).map(width_from).fold(f64::MAX, f64::min)
}

impl Cell {
    fn new(kind: u8, outline: Vec<Point>) -> Self {
        let mean = |axis: usize| outline.iter().map(|point| point[axis]).sum::<f64>() / outline.len() as f64;
        let centre = [mean(0), mean(1)];
        Self { outline, centre, kind }
    }
}

impl Mosaic {
    pub(super) fn new(tiling: Tiling, columns: u32, rows: u32) -> Self {
        let place = |cell: u32| {
            let (column, row) = (cell % columns, cell / columns);
            let kind = tiling.kind_at(column, row);
            let [left, top] = tiling.origin_at(column, row);
            let outline: Vec<Point> = tiling.shape(kind).iter().map(|[x, y]| [left + x, top + y]).collect();
            (kind, outline)
        };
        let placed: Vec<_> = (0..columns * rows).map(place).collect();
        let [least, most] = bounds(placed.iter().flat_map(|(_, outline)| outline).copied());
        let from_corner = |[x, y]: Point| [x - least[0], y - least[1]];
        let mut cells = Vec::with_capacity(placed.len());
        for (kind, outline) in placed {
            cells.push(Cell::new(kind, outline.into_iter().map(from_corner).collect()));
        }
        Self { tiling, columns, rows, cells, size: from_corner(most) }
    }

    /// The upright board with about so many tiles, or the largest whose tiles a finger can hit on a small phone.
    ///
    /// Every count of columns and rows is tried. None is laid out: its size follows from that of a 3×3 sample. The one
    /// that is off by the least factor wins, with shape counting twice as much as the number of tiles.
    pub(super) fn with_about(tiling: Tiling, tiles: u32) -> Self {
        let sample = Self::new(tiling, 3, 3);
        let narrowest = sample.narrowest_tile();
        let size_of = |columns: u32, rows: u32| {
            let grown = tiling.origin_at(columns - 1, 0)[0] - tiling.origin_at(2, 0)[0];
            let deepened = tiling.origin_at(0, rows - 1)[1] - tiling.origin_at(0, 2)[1];
            [sample.size[0] + grown, sample.size[1] + deepened]
        };
        let fits = |&(columns, rows): &(u32, u32)| {
            let [width, height] = size_of(columns, rows);
            let fits_phone = width / narrowest <= PHONE_ROOM[0] && height / narrowest <= PHONE_ROOM[1];
            fits_phone && columns * rows <= MOST_TILES && tiling.suits(columns, rows)
        };
        let mismatch = |&(columns, rows): &(u32, u32)| {
            let [width, height] = size_of(columns, rows);
            let off_in_count = libm::log(f64::from(columns * rows) / f64::from(tiles));
            let off_in_shape = libm::log(width / height / UPRIGHT);
            off_in_count * off_in_count + 2.0 * off_in_shape * off_in_shape
        };
        let counts = || LEAST_IN_A_LINE..=MOST_IN_A_LINE;
        let sizes = counts().flat_map(|columns| counts().map(move |rows| (columns, rows)));
        let best = sizes.filter(fits).min_by(|one, other| mismatch(one).total_cmp(&mismatch(other)));
        let (columns, rows) = best.expect("a test lays out every tiling");
        Self::new(tiling, columns, rows)
    }

    pub(super) fn narrowest_tile(&self) -> f64 {
        self.cells.iter().map(|cell| least_width(&cell.outline)).fold(f64::MAX, f64::min)
    }

    /// The side of a square as large as the average tile.
    pub(super) fn step(&self) -> f64 {
        libm::sqrt(self.size[0] * self.size[1] / self.cells.len() as f64)
    }

    /// The centres of the cells, scaled to run from 0 to 1 each way.
    pub(super) fn places(&self) -> Vec<Point> {
        let centres: Vec<Point> = self.cells.iter().map(|cell| cell.centre).collect();
        in_unit_square(&centres)
    }
}
