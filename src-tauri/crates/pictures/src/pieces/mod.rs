//! Cuts a picture into the pieces of a jigsaw. The outlines are given: this knows nothing of knobs.

mod mask;
mod sheets;
mod sprite;
mod tint;

use std::thread;

use fast_image_resize::FilterType;

pub use sheets::{Placement, Sheet};
use sprite::Lighting;
pub use sprite::Sprite;
pub use tint::Tint;

use crate::{Picture, PictureError, Region};

/// A smaller picture is enlarged to this many pixels on its long side, so that outlines stay crisp.
const LEAST_SIDE: u32 = 1400;

/// The loose pieces of a jigsaw, as the table shows them.
pub struct Pieces {
    pub sheets: Vec<Sheet>,
    /// These two have an entry for each piece.
    pub placements: Vec<Placement>,
    pub tints: Vec<Tint>,
    /// The pieces by tint, and within a tint from light to dark.
    pub by_colour: Vec<u16>,
}

/// Maps each item, sharing the work among the cores.
fn map_on_all_cores<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(cores).max(1));
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| share.iter().map(&work).collect::<Vec<U>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("cutting does not panic")).collect()
    })
}

impl Pieces {
    /// The picture of a jigsaw of this shape: the middle of a region, never stretched.
    pub fn face(picture: &Picture, region: Region, (wide, high): (u32, u32)) -> Result<Picture, PictureError> {
        region.check(picture.size())?;
        let scaled = |length: u32, by: u32, over: u32| (u64::from(length) * u64::from(by)).div_ceil(over.into()) as u32;
        let width = region.width.min(scaled(region.height, wide, high));
        let height = region.height.min(scaled(region.width, high, wide));
        let part = picture.part(region.middle((width, height)))?;
        if width.max(height) >= LEAST_SIDE {
            return Ok(part);
        }
        let enlarged = |side: u32| scaled(side, LEAST_SIDE, wide.max(high));
        Ok(part.resized((enlarged(wide), enlarged(high)), FilterType::CatmullRom))
    }

    /// What a jigsaw shows when it has no picture: a wash in which no two places have the same colour.
    pub fn plain_picture() -> Picture {
        Picture::from_rgb(160, 160, |x, y| [(80 + x) as u8, (190 - y / 2 - x / 4) as u8, (90 + y) as u8])
    }

    /// Each polygon runs clockwise, in the picture's pixels. `turns` says that the pieces can be turned.
    pub fn cut(picture: &Picture, polygons: &[Vec<[f32; 2]>], turns: bool) -> Self {
        let (width, height) = picture.size();
        let piece_side = (width as f32 * height as f32 / polygons.len() as f32).sqrt();
        let lighting = Lighting::new(piece_side, turns);
        let sprites = map_on_all_cores(polygons, |polygon| Sprite::shaded(&picture.0, polygon, lighting));

        let placements = sheets::place(&sprites);
        let last_sheet = placements.iter().map(|placement| placement.sheet).max().unwrap_or(0);
        let numbers: Vec<u32> = (0..=last_sheet).collect();
        let sheets = map_on_all_cores(&numbers, |&sheet| sheets::draw(sheet, &sprites, &placements));

        let colours: Vec<(Tint, f32)> = sprites.iter().map(tint::of).collect();
        let mut by_colour: Vec<u16> = (0..sprites.len() as u16).collect();
        by_colour.sort_by_key(|&piece| {
            let (tint, lightness) = colours[usize::from(piece)];
            (tint, (-1000.0 * lightness) as i32)
        });
        Self { sheets, placements, tints: colours.into_iter().map(|(tint, _)| tint).collect(), by_colour }
    }

    /// The pieces with no shading. Laid in their places, they are the picture.
    pub fn bare(picture: &Picture, polygons: &[Vec<[f32; 2]>]) -> Vec<Sprite> {
        map_on_all_cores(polygons, |polygon| Sprite::bare(&picture.0, polygon))
    }
}
