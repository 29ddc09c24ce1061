//! Cuts a picture into the pieces of a jigsaw. The outlines are given: this knows nothing of knobs.

mod cover;
mod drawing;
mod tint;

use std::io::Cursor;

use image::{ImageFormat, Pixel, Rgb, RgbaImage};

pub use drawing::Lying;
pub use tint::Tint;

use crate::Picture;

/// What colour each piece of a jigsaw is.
pub struct Colours {
    pub tints: Vec<Tint>,
    /// The pieces by tint, and within a tint from light to dark.
    pub by_colour: Vec<u16>,
}

/// A piece with a transparent surround, and where its top left pixel belongs in the picture.
pub struct Sprite {
    pub left: i32,
    pub top: i32,
    image: RgbaImage,
}

/// The pixels of the picture inside a polygon, each with its column and row.
fn pixels_in<'a>(picture: &'a Picture, polygon: &[[f32; 2]]) -> impl Iterator<Item = (u32, u32, Rgb<u8>)> + 'a {
    let places = cover::stretches(polygon).into_iter().flat_map(|(y, columns)| columns.map(move |x| (x, y)));
    places.filter_map(|(x, y)| Some((x, y, *picture.0.get_pixel_checked(x, y)?)))
}

impl Colours {
    /// Each polygon is a piece, in the picture's pixels.
    pub fn of(picture: &Picture, polygons: &[Vec<[f32; 2]>]) -> Self {
        let colour_of = |polygon: &Vec<[f32; 2]>| tint::of(pixels_in(picture, polygon).map(|(.., pixel)| pixel));
        let colours: Vec<(Tint, f32)> = polygons.iter().map(colour_of).collect();
        let mut by_colour: Vec<u16> = (0..colours.len() as u16).collect();
        by_colour.sort_by_key(|&piece| {
            let (tint, lightness) = colours[usize::from(piece)];
            (tint, (-1000.0 * lightness) as i32)
        });
        Self { tints: colours.into_iter().map(|(tint, _)| tint).collect(), by_colour }
    }
}

impl Sprite {
    /// Every pixel of the picture goes whole to one piece. The polygon is in the picture's pixels.
    pub fn cut(picture: &Picture, polygon: &[[f32; 2]]) -> Self {
        let extent = |axis: usize| {
            let places = polygon.iter().map(|place| place[axis]);
            let start = places.clone().fold(f32::MAX, f32::min).floor() as i32;
            let end = places.fold(f32::MIN, f32::max).ceil() as i32;
            (start, (end - start) as u32)
        };
        let ((left, width), (top, height)) = (extent(0), extent(1));
        let mut image = RgbaImage::new(width, height);
        for (x, y, pixel) in pixels_in(picture, polygon) {
            image.put_pixel((x as i32 - left) as u32, (y as i32 - top) as u32, pixel.to_rgba());
        }
        Self { left, top, image }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut png = Cursor::new(Vec::new());
        self.image.write_to(&mut png, ImageFormat::Png).expect("a piece is never empty, and memory takes any write");
        png.into_inner()
    }
}
