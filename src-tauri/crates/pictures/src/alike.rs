//! Finds the tiles that a player could not tell apart.
//!
//! Each tile is reduced to a grid of patches, each with a mean colour in CIELAB and a roughness. Two tiles look
//! alike when they are close on the whole and no single patch, such as a bird in the sky, gives one of them away.

use fast_image_resize::FilterType;
use palette::{FromColor, Lab, LinSrgb, Srgb};

use crate::Picture;

const PATCHES: u32 = 10;
const PATCH_SIDE: u32 = 6;
/// Tiles lie apart and among others, so it takes about twice the just-noticeable difference of 2.3 to tell them.
const MEAN_LIMIT: f32 = 4.5;
const PATCH_LIMIT: f32 = 14.0;

/// L, a, b, and the standard deviation of L.
type Patch = [f32; 4];

fn patches(tile: &Picture) -> Vec<Patch> {
    let small = tile.resized((PATCHES * PATCH_SIDE, PATCHES * PATCH_SIDE), FilterType::Box).0;
    let linear: Vec<f32> = (0..=255u8).map(|value| Srgb::new(value, 0, 0).into_linear::<f32>().red).collect();
    let samples = (PATCH_SIDE * PATCH_SIDE) as f32;
    // For each patch, the means of L, a, b and the square of L.
    let mut means = vec![[0.0; 4]; (PATCHES * PATCHES) as usize];
    for (x, y, pixel) in small.enumerate_pixels() {
        let light = LinSrgb::from(pixel.0.map(|value| linear[usize::from(value)]));
        let Lab { l, a, b, .. } = Lab::from_color(light);
        let patch = (y / PATCH_SIDE * PATCHES + x / PATCH_SIDE) as usize;
        for (mean, value) in means[patch].iter_mut().zip([l, a, b, l * l]) {
            *mean += value / samples;
        }
    }
    means.into_iter().map(|[l, a, b, squares]: Patch| [l, a, b, (squares - l * l).max(0.0).sqrt()]).collect()
}

fn look_alike(first: &[Patch], second: &[Patch]) -> bool {
    let distance = |(a, b): (&Patch, &Patch)| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
    let distances = || first.iter().zip(second).map(distance);
    distances().all(|distance| distance < PATCH_LIMIT) && distances().sum::<f32>() < MEAN_LIMIT * first.len() as f32
}

pub(crate) fn find(tiles: &[Picture]) -> Vec<u8> {
    let looks: Vec<_> = tiles.iter().map(patches).collect();
    let has_twin =
        |&tile: &usize| (0..looks.len()).any(|other| other != tile && look_alike(&looks[tile], &looks[other]));
    (0..looks.len()).filter(has_twin).map(|tile| tile as u8).collect()
}
