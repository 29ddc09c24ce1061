//! The part of a picture that goes on the board.

use fast_image_resize::FilterType;
use image::Rgb;

use crate::picture::fit;
use crate::{Picture, PictureError};

/// Detail is measured on a copy that is this many pixels long.
const MEASURED_SIDE: u32 = 256;

/// The most that a crop is longer than it is wide.
const LONGEST: u32 = 5;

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

/// For each column of a picture, or else each row, how much its pixels differ from those to the left and above.
fn detail_of_lines(picture: &Picture, by_column: bool) -> Vec<u64> {
    let small = picture.resized(fit(picture.size(), MEASURED_SIDE), FilterType::Box).0;
    let lines = if by_column { small.width() } else { small.height() };
    let mut detail = vec![0; lines as usize];
    for (x, y, &pixel) in small.enumerate_pixels() {
        let left = small[(x.saturating_sub(1), y)];
        let above = small[(x, y.saturating_sub(1))];
        let line = if by_column { x } else { y };
        detail[line as usize] += difference(pixel, left) + difference(pixel, above);
    }
    detail
}

fn difference(one: Rgb<u8>, other: Rgb<u8>) -> u64 {
    (0..3).map(|channel| u64::from(one[channel].abs_diff(other[channel]))).sum()
}

/// Where the `kept` pixels with the most detail start, along a side of `length` pixels.
fn most_detailed_start(detail: &[u64], kept: u32, length: u32) -> u32 {
    let kept_lines = (detail.len() * kept as usize).div_ceil(length as usize);
    let spare_lines = (detail.len() - kept_lines).max(1) as u64;
    let score = |&first: &usize| {
        let amount: u64 = detail[first..][..kept_lines].iter().sum();
        // People frame their subject near the middle, so an end must hold a third more detail to win.
        let off_centre = (2 * first as u64).abs_diff(spare_lines);
        (1 + amount) * (4 * spare_lines - off_centre)
    };
    let first_line = (0..=detail.len() - kept_lines).max_by_key(score).unwrap_or(0);
    (u64::from(length - kept) * first_line as u64 / spare_lines) as u32
}

impl Region {
    pub fn whole((width, height): (u32, u32)) -> Self {
        Self { turns: 0, x: 0, y: 0, width, height }
    }

    /// The whole picture or, if that is longer than 5:1, the stretch with the most detail.
    pub fn best_of(picture: &Picture) -> Self {
        let (full_width, full_height) = picture.size();
        let mut best = Self::whole((full_width.min(LONGEST * full_height), full_height.min(LONGEST * full_width)));
        if (best.width, best.height) == picture.size() {
            return best;
        }
        let is_wide = best.width < full_width;
        let detail = detail_of_lines(picture, is_wide);
        if is_wide {
            best.x = most_detailed_start(&detail, best.width, full_width);
        } else {
            best.y = most_detailed_start(&detail, best.height, full_height);
        }
        best
    }

    /// The part of this size in its middle.
    pub(crate) fn middle(self, (width, height): (u32, u32)) -> Self {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Self { turns: self.turns, x, y, width, height }
    }

    /// The largest part in its middle that has this shape.
    pub fn middle_shaped(self, (wide, high): (u32, u32)) -> Self {
        let scaled = |length: u32, by: u32, over: u32| (u64::from(length) * u64::from(by)).div_ceil(over.into()) as u32;
        self.middle((self.width.min(scaled(self.height, wide, high)), self.height.min(scaled(self.width, high, wide))))
    }

    fn turned(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.turns.is_multiple_of(2) { (width, height) } else { (height, width) }
    }

    /// Where its pixels lie in a picture of this size that has not been turned.
    pub(crate) fn before_turning(self, size: (u32, u32)) -> Self {
        if self.turns == 0 {
            return self;
        }
        let (full_width, _) = self.turned(size);
        let from_right = full_width - self.x - self.width;
        Self { turns: self.turns - 1, x: self.y, y: from_right, width: self.height, height: self.width }
            .before_turning(size)
    }

    /// Whether it lies within a picture of this size.
    pub fn check(self, size: (u32, u32)) -> Result<(), PictureError> {
        let (width, height) = self.turned(size);
        let within = |start: u32, length: u32, side| length > 0 && start.saturating_add(length) <= side;
        let fits = self.turns < 4 && within(self.x, self.width, width) && within(self.y, self.height, height);
        if fits { Ok(()) } else { Err(PictureError::BadCrop) }
    }

    /// The same region on a copy of the picture at another size.
    pub fn scaled(self, from: (u32, u32), to: (u32, u32)) -> Self {
        let (from, to) = (self.turned(from), self.turned(to));
        let (x, y) = (self.x * to.0 / from.0, self.y * to.1 / from.1);
        let (width, height) = (self.width * to.0 / from.0, self.height * to.1 / from.1);
        Self { turns: self.turns, x, y, width: width.max(1), height: height.max(1) }
    }
}
