//! Finds the tiles that a player could not tell apart.
//!
//! Each tile is reduced to a grid of patches, each with a mean colour in CIELAB and a roughness. Two tiles look
//! alike when they are close on the whole and no single patch, such as a bird in the sky, gives one of them away.

use fast_image_resize::FilterType;
use palette::{FromColor, Lab, Srgb};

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
    let mut sums = vec![[0.0; 4]; (PATCHES * PATCHES) as usize];
    for (x, y, pixel) in small.enumerate_pixels() {
        let Lab { l, a, b, .. } =
            Lab::from_color(palette::LinSrgb::from(pixel.0.map(|value| linear[usize::from(value)])));
        let sum = &mut sums[(y / PATCH_SIDE * PATCHES + x / PATCH_SIDE) as usize];
        sum.iter_mut().zip([l, a, b, l * l]).for_each(|(sum, value)| *sum += value / samples);
    }
    sums.into_iter().map(|[l, a, b, squares]: Patch| [l, a, b, (squares - l * l).max(0.0).sqrt()]).collect()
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

#[cfg(test)]
mod tests {
    use crate::{Picture, Region, Tiles, built_in};

    fn alike(colour_at: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
        let picture = Picture::from_rgb(800, 800, colour_at);
        Tiles::cut(&picture, Region::whole((800, 800)), 4, 4).unwrap().alike
    }

    /// A smooth sky with sensor noise over the lower half of a real photo.
    fn half_sky() -> impl Fn(u32, u32) -> [u8; 3] {
        let ground = Picture::open(built_in()[0].jpeg).unwrap().0;
        move |x, y| {
            let noise = ((x * 7919 + y * 104_729) % 7) as u8;
            if y < 400 {
                [110 + (y / 20) as u8 + noise, 160 + (x / 200) as u8, 230 - noise]
            } else {
                ground[(x + 100, y)].0
            }
        }
    }

    #[test]
    fn every_tile_of_a_flat_picture_is_marked() {
        assert_eq!(alike(|_, _| [200, 190, 180]), (0..16).collect::<Vec<_>>());
    }

    #[test]
    fn stripes_are_marked_where_they_repeat() {
        assert_eq!(alike(|x, _| [(x / 25 % 2 * 255) as u8; 3]).len(), 16);
        assert_eq!(alike(|_, y| [(y / 200 * 80) as u8, 90, 90]).len(), 16);
        let each_row_and_column_differs = |x: u32, y: u32| [(x / 200 * 80) as u8, (y / 200 * 80) as u8, 128];
        assert_eq!(alike(each_row_and_column_differs), [0u8; 0]);
    }

    #[test]
    fn only_the_sky_is_marked() {
        assert_eq!(alike(half_sky()), (0..8).collect::<Vec<_>>());
    }

    #[test]
    fn a_bird_or_a_texture_tells_a_tile_apart() {
        let sky = half_sky();
        let bird = |x: u32, y: u32| if (290..320).contains(&x) && (95..110).contains(&y) { [30; 3] } else { sky(x, y) };
        assert_eq!(alike(bird), [0, 2, 3, 4, 5, 6, 7]);
        let pinstripes = |x: u32, y: u32| [if x < 200 && y < 200 { (x / 5 % 2 * 200 + 28) as u8 } else { 128 }; 3];
        assert_eq!(alike(pinstripes), (1..16).collect::<Vec<_>>());
    }
}
