//! A sharp copy in small squares, so that a view which is zoomed in holds only the pixels that it shows.

use crate::decode::{Bands, contain_panic};
use crate::{Picture, PictureError, Region};

/// From one detail to the next, in pixels. Those along the right and the bottom of a region may be smaller.
pub const DETAIL_SIDE: u32 = 256;
/// Each runs on under its neighbours to the right and below, so that no line shows where enlarged ones meet.
const OVERLAP: u32 = 16;

/// The squares of a region, row by row.
fn squares_of(region: Region) -> impl Iterator<Item = Region> {
    let starts = |length: u32| (0..length).step_by(DETAIL_SIDE as usize);
    starts(region.height).flat_map(move |top| {
        starts(region.width).map(move |left| Region {
            turns: region.turns,
            x: region.x + left,
            y: region.y + top,
            width: (DETAIL_SIDE + OVERLAP).min(region.width - left),
            height: (DETAIL_SIDE + OVERLAP).min(region.height - top),
        })
    })
}

/// Cuts a region of a kept JPEG into JPEGs, row by row. It holds one band of the pixels at a time, and never all 36 MB.
pub fn cut_details(jpeg: &[u8], region: Region) -> Result<Vec<Vec<u8>>, PictureError> {
    let size = Picture::size_of(jpeg)?;
    region.check(size)?;
    let mut squares: Vec<_> = squares_of(region).map(|square| square.before_turning(size)).enumerate().collect();
    squares.sort_by_key(|(_, square)| square.y);
    contain_panic(|| {
        let mut bands = Bands::open(jpeg)?;
        let mut details = vec![Vec::new(); squares.len()];
        for &(index, square) in &squares {
            details[index] = bands.cut(square)?.turned(region.turns).to_sharp_jpeg();
        }
        Ok(details)
    })
}
