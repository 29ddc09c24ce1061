//! Which pixels a polygon covers.
//!
//! Two polygons that share an edge work out the same crossings of it, so every pixel belongs to exactly one of them.

use std::collections::BTreeMap;
use std::ops::Range;

/// Each stretch of a row whose pixels have their centres inside the polygon, with the number of that row.
pub(super) fn stretches(polygon: &[[f32; 2]]) -> Vec<(u32, Range<u32>)> {
    let from_centre = |place: &[f32; 2]| place.map(|length| f64::from(length) - 0.5);
    let mut crossings: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (upper, lower) = if from[1] < to[1] { (from, to) } else { (to, from) };
        let ([x0, y0], [x1, y1]) = (from_centre(upper), from_centre(lower));
        for row in y0.ceil() as u32..y1.ceil() as u32 {
            let column = x0 + (x1 - x0) * (f64::from(row) - y0) / (y1 - y0);
            crossings.entry(row).or_default().push(column.ceil() as u32);
        }
    }
    let mut inside = Vec::new();
    for (row, mut columns) in crossings {
        columns.sort_unstable();
        inside.extend(columns.chunks_exact(2).map(|pair| (row, pair[0]..pair[1])));
    }
    inside
}
