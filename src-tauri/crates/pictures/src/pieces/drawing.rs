//! Pictures of a jigsaw itself: finished, with its seams, and as it lies on the table.

use image::{Rgb, RgbImage};

use super::pixels_in;
use crate::Picture;

/// Where a piece lies, in pixels.
pub struct Lying<'a> {
    /// Its outline and its centre in the picture.
    pub outline: &'a [[f32; 2]],
    pub home: [f32; 2],
    /// Its centre on the table.
    pub at: [f32; 2],
    /// Quarter turns clockwise.
    pub turns: u8,
}

/// For each pixel, how much of it the lines of this width cover.
fn coverage((width, height): (u32, u32), outlines: &[Vec<[f32; 2]>], line_width: f32) -> Vec<u8> {
    let mut covered = vec![0; width as usize * height as usize];
    let reach = line_width / 2.0 + 0.5;
    for (&[x0, y0], &[x1, y1]) in outlines.iter().flat_map(|outline| outline.iter().zip(outline.iter().cycle().skip(1)))
    {
        let steps = (2.0 * (x1 - x0).hypot(y1 - y0)).ceil().max(1.0);
        for share in (0..steps as u32).map(|step| step as f32 / steps) {
            let (x, y) = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share);
            let near = |centre: f32, side: u32| (centre - reach) as u32..((centre + reach) as u32 + 1).min(side);
            for (column, row) in near(y, height).flat_map(|row| near(x, width).map(move |column| (column, row))) {
                let distance = (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y);
                let cover = &mut covered[(row * width + column) as usize];
                *cover = (*cover).max((255.0 * (reach - distance)) as u8);
            }
        }
    }
    covered
}

impl Picture {
    /// Presses the pieces' outlines in, as grooves that are lit from the top left.
    pub fn with_seams(mut self, outlines: &[Vec<[f32; 2]>]) -> Self {
        let (width, height) = self.size();
        let piece_side = (width as f32 * height as f32 / outlines.len() as f32).sqrt();
        let line_width = (piece_side / 90.0).clamp(1.0, 5.0);
        let grooves = coverage((width, height), outlines, line_width);
        let to_lit_edge = (line_width as usize) * (width as usize + 1);
        for (place, pixel) in self.0.pixels_mut().enumerate() {
            let shade = 0.5 * f32::from(grooves[place]) / 255.0;
            let light = 0.25 * f32::from(grooves[place.saturating_sub(to_lit_edge)]) / 255.0;
            pixel.0 = pixel.0.map(f32::from).map(|value| ((value + (255.0 - value) * light) * (1.0 - shade)) as u8);
        }
        self
    }

    /// A table of this size and colour with pieces of this picture on it, the first at the bottom.
    pub fn laid_out(&self, (width, height): (u32, u32), cloth: [u8; 3], pieces: &[Lying]) -> Self {
        let mut table = RgbImage::from_pixel(width, height, Rgb(cloth));
        for Lying { outline, home, at, turns } in pieces {
            for (x, y, pixel) in pixels_in(self, outline) {
                let from_centre = (x as f32 + 0.5 - home[0], y as f32 + 0.5 - home[1]);
                let (across, down) = (0..*turns).fold(from_centre, |(across, down), _| (-down, across));
                let (x, y) = (at[0] + across, at[1] + down);
                if let Some(place) = table.get_pixel_mut_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0) {
                    *place = pixel;
                }
            }
        }
        Self(table)
    }
}
