//! The part of a picture that goes on the board.

use fast_image_resize::FilterType;

use crate::picture::fit;
use crate::{Picture, PictureError};

/// In the picture's pixels after `turns` quarter turns clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub turns: u8,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// The largest size within `width` by `height` in which neither side of a cell of the grid is over 1.5 times the other.
pub(crate) fn playable_size((width, height): (u32, u32), (columns, rows): (u32, u32)) -> (u32, u32) {
    let widest = (height * 3 * columns).div_ceil(2 * rows);
    let tallest = (width * 3 * rows).div_ceil(2 * columns);
    (width.min(widest), height.min(tallest))
}

impl Region {
    pub fn whole((width, height): (u32, u32)) -> Self {
        Self { turns: 0, x: 0, y: 0, width, height }
    }

    /// The whole picture or, if that is longer than 3:2, the stretch with the most detail.
    pub fn best_of(picture: &Picture) -> Self {
        let size = picture.size();
        let (width, height) = playable_size(size, (1, 1));
        let small = picture.resized(fit(size, 256), FilterType::Box).0;
        let wide = width < size.0;
        let mut detail = vec![0u64; if wide { small.width() } else { small.height() } as usize];
        for (x, y, pixel) in small.enumerate_pixels() {
            let neighbours = [small[(x.saturating_sub(1), y)], small[(x, y.saturating_sub(1))]];
            let steps = neighbours.iter().flat_map(|other| other.0.into_iter().zip(pixel.0));
            detail[if wide { x } else { y } as usize] += steps.map(|(a, b)| u64::from(a.abs_diff(b))).sum::<u64>();
        }
        let (kept, long) = if wide { (width, size.0) } else { (height, size.1) };
        let span = (detail.len() * kept as usize).div_ceil(long as usize);
        let slack = (detail.len() - span).max(1) as u64;
        // People frame their subject near the middle, so an end must hold a third more detail to win.
        let score = |&(start, lines): &(usize, &[u64])| {
            (1 + lines.iter().sum::<u64>()) * (4 * slack - (2 * start as u64).abs_diff(slack))
        };
        let start = detail.windows(span).enumerate().max_by_key(score).map_or(0, |(start, _)| start);
        let offset = (u64::from(long - kept) * start as u64 / slack) as u32;
        Self { turns: 0, x: if wide { offset } else { 0 }, y: if wide { 0 } else { offset }, width, height }
    }

    fn turned(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.turns.is_multiple_of(2) { (width, height) } else { (height, width) }
    }

    /// Whether it lies within a picture of this size.
    pub fn check(self, size: (u32, u32)) -> Result<(), PictureError> {
        let (width, height) = self.turned(size);
        let within = |start: u32, length: u32, side| length > 0 && start.saturating_add(length) <= side;
        let fits = self.turns < 4 && within(self.x, self.width, width) && within(self.y, self.height, height);
        if fits { Ok(()) } else { Err(PictureError::BadCrop) }
    }

    /// The same region on a copy of the picture at another size.
    pub(crate) fn scaled(self, from: (u32, u32), to: (u32, u32)) -> Self {
        let (from, to) = (self.turned(from), self.turned(to));
        let (x, y) = (self.x * to.0 / from.0, self.y * to.1 / from.1);
        let (width, height) = (self.width * to.0 / from.0, self.height * to.1 / from.1);
        Self { turns: self.turns, x, y, width: width.max(1), height: height.max(1) }
    }
}
