//! A tiling laid out as one board.

use super::tiling::{Point, Tiling};

pub(super) const MOST_TILES: u32 = 120;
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

/// Its top left corner is the origin.
pub(super) struct Mosaic {
    pub tiling: Tiling,
    pub columns: u32,
    pub rows: u32,
    /// Row by row.
    pub cells: Vec<Cell>,
    pub size: Point,
}

/// The top left and bottom right corners of the box around some points.
pub(super) fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    points.into_iter().fold([[f64::MAX; 2], [f64::MIN; 2]], |[least, most], [x, y]| {
        [[least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]]
    })
}

pub(super) fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    libm::hypot(one[0] - other[0], one[1] - other[1])
}

/// The width of a shape where it is narrowest.
fn least_width(outline: &[Point]) -> f64 {
    let width_from = |(from, to): (Point, Point)| {
        let height = |&[x, y]: &Point| [(to[0] - from[0]) * y - (to[1] - from[1]) * x, 0.0];
        let [least, most] = bounds(outline.iter().map(height));
        (most[0] - least[0]) / distance(from, to)
    };
    edges(outline).map(width_from).fold(f64::MAX, f64::min)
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
        let cell = |(kind, outline): (u8, Vec<Point>)| {
            let outline: Vec<Point> = outline.into_iter().map(from_corner).collect();
            let mean = |axis: usize| outline.iter().map(|point| point[axis]).sum::<f64>() / outline.len() as f64;
            Cell { centre: [mean(0), mean(1)], outline, kind }
        };
        Self { tiling, columns, rows, cells: placed.into_iter().map(cell).collect(), size: from_corner(most) }
    }

    /// The upright board with about so many tiles, or the largest whose tiles a finger can hit on a small phone.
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
        let sizes = (4..=MOST_IN_A_LINE).flat_map(|columns| (4..=MOST_IN_A_LINE).map(move |rows| (columns, rows)));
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
        let centres = self.cells.iter().map(|cell| cell.centre);
        let [least, most] = bounds(centres.clone());
        centres.map(|centre| [0, 1].map(|axis| (centre[axis] - least[axis]) / (most[axis] - least[axis]))).collect()
    }
}
