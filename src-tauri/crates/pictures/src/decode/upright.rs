//! Turning a decoded picture the way that its file asks.

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};

pub(super) fn upright(image: RgbImage, orientation: Orientation) -> RgbImage {
    if orientation == Orientation::Rotate90 {
        return turned_clockwise(&image);
    }
    let mut image = DynamicImage::from(image);
    image.apply_orientation(orientation);
    image.into_rgb8()
}

/// The turn of every photo from a phone held upright. Working in small squares keeps them in the processor's cache.
fn turned_clockwise(image: &RgbImage) -> RgbImage {
    const SIDE: usize = 32;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut turned = RgbImage::new(image.height(), image.width());
    let (source, target) = (image.as_chunks::<3>().0, turned.as_chunks_mut::<3>().0);
    for (down, turned_band) in target.chunks_mut(SIDE * height).enumerate() {
        // The bottom band of rows becomes the leftmost columns.
        for (across, band) in source.rchunks(SIDE * width).enumerate() {
            for (line, turned_row) in turned_band.chunks_exact_mut(height).enumerate() {
                // It climbs one column of the band.
                let mut place = band.len() + down * SIDE + line;
                for pixel in &mut turned_row[across * SIDE..][..band.len() / width] {
                    place -= width;
                    *pixel = band[place];
                }
            }
        }
    }
    turned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_by_squares_is_the_plain_one() {
        for (width, height) in [(1, 1), (32, 32), (33, 70), (100, 31), (5, 64)] {
            let image = RgbImage::from_fn(width, height, |x, y| [x as u8, y as u8, 7].into());
            assert_eq!(turned_clockwise(&image), image::imageops::rotate90(&image));
        }
    }
}
