//! Which pixels a polygon covers.
//!
//! Each pixel is looked at in a grid of points. Wherever an edge crosses a row of them, all the points to its right
//! are counted in or out, so a running sum along each row of pixels gives how many are inside. Two polygons that share
//! an edge work out the same crossings, so every point belongs to exactly one of them.

pub(super) struct Mask {
    /// Where its top left pixel is in the picture.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub height: usize,
    /// From 0 to 255 for each pixel, row by row.
    pub cover: Vec<u8>,
}

impl Mask {
    /// `polygon` runs clockwise. Each pixel is looked at in `fineness` points each way, and `margin` pixels stay empty.
    pub(super) fn new(polygon: &[[f32; 2]], fineness: i32, margin: i32) -> Self {
        let (left, width) = extent(polygon.iter().map(|&[x, _]| x), margin);
        let (top, height) = extent(polygon.iter().map(|&[_, y]| y), margin);

        // Two to spare in each row, for a crossing on the right border.
        let stride = width + 2;
        // For each pixel, how many more of its points are inside than of the pixel to its left.
        let mut changes = vec![0i16; stride * height];
        let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        for (from, to) in edges {
            // Going clockwise, an edge that runs down has the outside to its right.
            let (upper, lower, sign) = if from[1] < to[1] { (from, to, -1) } else { (to, from, 1) };
            let [x0, y0] = in_points(upper, fineness);
            let [x1, y1] = in_points(lower, fineness);
            for row in y0.ceil() as i32..y1.ceil() as i32 {
                let column = (x0 + (x1 - x0) * (f64::from(row) - y0) / (y1 - y0)).ceil() as i32;
                let x = column.div_euclid(fineness) - left;
                let y = row.div_euclid(fineness) - top;
                let pixel = y as usize * stride + x as usize;
                let points_before = column.rem_euclid(fineness);
                changes[pixel] += (sign * (fineness - points_before)) as i16;
                changes[pixel + 1] += (sign * points_before) as i16;
            }
        }

        let full = (fineness * fineness) as i16;
        let shades: Vec<u8> = (0..=full).map(|inside| (inside * 255 / full) as u8).collect();
        let mut cover = vec![0; width * height];
        for (y, row) in changes.chunks(stride).enumerate() {
            let mut inside = 0;
            for (shade, change) in cover[y * width..][..width].iter_mut().zip(row) {
                inside += change;
                *shade = shades[inside.clamp(0, full) as usize];
            }
        }
        Self { left, top, width, height, cover }
    }

    /// The cover, with each pixel the mean of those within `radius` of it, twice over.
    pub(super) fn blurred(&self, radius: usize) -> Vec<u8> {
        let (width, height) = (self.width, self.height);
        let blur_twice = |values: &[u8], width| blur_columns(&blur_columns(values, width, radius), width, radius);
        let down = blur_twice(&self.cover, width);
        transposed(&blur_twice(&transposed(&down, width), height), height)
    }
}

/// The first pixel and the count of pixels that hold these places along one axis, with a margin at both ends.
fn extent(places: impl Iterator<Item = f32> + Clone, margin: i32) -> (i32, usize) {
    let start = places.clone().fold(f32::MAX, f32::min).floor() as i32 - margin;
    let end = places.fold(f32::MIN, f32::max).ceil() as i32 + margin;
    (start, (end - start) as usize)
}

/// A place in pixels, counted in the points that are looked at, from the first of them.
fn in_points(place: &[f32; 2], fineness: i32) -> [f64; 2] {
    place.map(|length| f64::from(length) * f64::from(fineness) - 0.5)
}

/// Makes each value the mean of those within `radius` above and below it. Whole rows are added at a time, which the
/// compiler does many pixels at once.
fn blur_columns(values: &[u8], width: usize, radius: usize) -> Vec<u8> {
    let rows: Vec<&[u8]> = values.chunks(width).collect();
    // In 65,536ths, so that the mean needs no division.
    let share = (u32::from(u16::MAX) + 1).div_ceil(2 * radius as u32 + 1);
    let mut sums = vec![0u16; width];
    let mut blurred = Vec::with_capacity(values.len());
    for entering in 0..rows.len() + radius {
        if let Some(row) = rows.get(entering) {
            sums.iter_mut().zip(*row).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        if let Some(leaving) = entering.checked_sub(2 * radius + 1) {
            sums.iter_mut().zip(rows[leaving]).for_each(|(sum, &value)| *sum -= u16::from(value));
        }
        if entering >= radius {
            blurred.extend(sums.iter().map(|&sum| ((u32::from(sum) * share) >> 16) as u8));
        }
    }
    blurred
}

fn transposed(values: &[u8], width: usize) -> Vec<u8> {
    let mut turned = Vec::with_capacity(values.len());
    for column in 0..width {
        turned.extend(values[column..].iter().step_by(width));
    }
    turned
}
