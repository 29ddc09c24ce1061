//! A solved board, drawn to fill a screen.

use super::colour::Rgb;
use super::mosaic::{Mosaic, edges};
use super::tiling::Point;
use super::{Chroma, Deal};
use crate::Refusal;
use crate::play::Game;

const LEAST_SIDE: u32 = 16;
const MOST_SIDE: u32 = 8192;
/// Each row of pixels is the mean of so many lines, which smooths slanting edges.
const LINES_IN_A_ROW: u32 = 4;

/// The pixels, row by row, of a stored deal on a screen of this size.
///
/// Level lines are run across the screen. Each enters and leaves the tiles that it meets, and every stretch in between
/// adds its tile's colour to the pixels under it.
pub fn draw_wallpaper(stored_deal: &str, width: u32, height: u32) -> Result<Vec<[u8; 3]>, Refusal> {
    Refusal::require_size(width, height, LEAST_SIDE, MOST_SIDE)?;
    let deal: Deal = serde_json::from_str(stored_deal).map_err(Refusal::malformed)?;
    let Chroma { deal, .. } = Chroma::start(deal)?;
    let outlines = on_screen(&deal.mosaic(), [width.into(), height.into()]);
    let mut pixels = Vec::with_capacity((width * height) as usize);
    for row in 0..height {
        let mut sums = vec![[0.0; 3]; width as usize];
        for line in 0..LINES_IN_A_ROW {
            let y = f64::from(row) + (f64::from(line) + 0.5) / f64::from(LINES_IN_A_ROW);
            for (outline, &colour) in outlines.iter().zip(&deal.colours) {
                for &[from, to] in crossings(outline, y).as_chunks().0 {
                    add_span(&mut sums, from, to, colour);
                }
            }
        }
        pixels.extend(sums.iter().map(|sum| sum.map(rounded_mean)));
    }
    Ok(pixels)
}

/// A channel of a pixel, from its sum over the lines of a row.
fn rounded_mean(sum: f32) -> u8 {
    (sum / LINES_IN_A_ROW as f32 + 0.5) as u8
}

/// The outlines in pixels. The board is turned to lie as the screen does, and grown until its notches are out of sight.
fn on_screen(mosaic: &Mosaic, screen: Point) -> Vec<Vec<Point>> {
    let is_turned = (screen[0] > screen[1]) != (mosaic.size[0] > mosaic.size[1]);
    let turn = |[x, y]: Point| if is_turned { [y, x] } else { [x, y] };
    let (size, notches) = (turn(mosaic.size), turn(mosaic.tiling.notches()));
    let mut zoom = [0, 1].map(|axis| screen[axis] / (size[axis] - 2.0 * notches[axis]));
    // Squares may be drawn out, as they are in play. Other shapes are cropped.
    if !mosaic.tiling.is_square() {
        zoom = [zoom[0].max(zoom[1]); 2];
    }
    let place = |&point: &Point| {
        let turned = turn(point);
        [0, 1].map(|axis| {
            let from_middle = turned[axis] - size[axis] / 2.0;
            from_middle * zoom[axis] + screen[axis] / 2.0
        })
    };
    mosaic.cells.iter().map(|cell| cell.outline.iter().map(place).collect()).collect()
}

/// Where a level line enters and leaves a shape, from the left.
fn crossings(outline: &[Point], y: f64) -> Vec<f64> {
    // An edge that lay exactly on the line could be rounded into both of its tiles, or neither.
    let y = y + 1e-5;
    let mut places: Vec<f64> = Vec::new();
    for ([from_x, from_y], [to_x, to_y]) in edges(outline) {
        let is_crossed = (from_y <= y) != (to_y <= y);
        if is_crossed {
            places.push(from_x + (to_x - from_x) * (y - from_y) / (to_y - from_y));
        }
    }
    places.sort_by(f64::total_cmp);
    places
}

/// Adds a stretch of one colour to a row. Each pixel gets the share that the stretch covers, so neighbouring tiles add
/// up to one and leave no seam.
fn add_span(sums: &mut [[f32; 3]], from: f64, to: f64, Rgb(colour): Rgb) {
    let first = from.max(0.0) as usize;
    let end = (to.ceil().max(0.0) as usize).min(sums.len());
    let touched = first..end;
    for x in touched {
        let share = (to.min(x as f64 + 1.0) - from.max(x as f64)) as f32;
        for (sum, channel) in sums[x].iter_mut().zip(colour) {
            *sum += share * f32::from(channel);
        }
    }
}
