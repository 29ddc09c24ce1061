//! The image of one piece: bare, or with its soft edge and shadow baked in.

use image::{RgbImage, RgbaImage};

use super::mask::Mask;

/// A piece with a transparent surround, and where its top left pixel belongs in the picture.
pub struct Sprite {
    pub left: i32,
    pub top: i32,
    pub(super) image: RgbaImage,
}

/// How a loose piece is lit.
#[derive(Clone, Copy)]
pub(super) struct Lighting {
    /// Of the blur that softens the edge and makes the shadow, in pixels.
    radius: usize,
    /// How far the light is to the top left. None for pieces that turn, whose shadow would tell which way is up.
    slant: usize,
}

impl Lighting {
    pub(super) fn new(piece_side: f32, turns: bool) -> Self {
        let radius = (piece_side / 70.0).round().clamp(1.0, 12.0) as usize;
        Self { radius, slant: if turns { 0 } else { radius } }
    }
}

/// The darkest that a shadow gets, out of 255.
const SHADOW: u32 = 190;
/// In sixteenths: how strongly an edge catches the light, and how much it darkens with a slanting light and without.
const GLINT: i32 = 9;
const SLANTED_RIM: i32 = 3;
const EVEN_RIM: i32 = 8;

/// The pixels of the picture that lie under one row of a mask. Beyond its border, the picture's last pixel goes on.
fn row_under<'a>(picture: &'a RgbImage, mask: &Mask, row: usize) -> impl Iterator<Item = [u8; 3]> + 'a {
    let y = (mask.top + row as i32).clamp(0, picture.height() as i32 - 1) as usize;
    let (pixels, _) = picture.as_raw().as_chunks::<3>();
    let line = &pixels[y * picture.width() as usize..][..picture.width() as usize];
    (mask.left..mask.left + mask.width as i32).map(|x| line[x.clamp(0, line.len() as i32 - 1) as usize])
}

impl Sprite {
    fn new(mask: &Mask, pixels: Vec<[u8; 4]>) -> Self {
        let image = RgbaImage::from_raw(mask.width as u32, mask.height as u32, pixels.into_flattened());
        Self { left: mask.left, top: mask.top, image: image.expect("there is a pixel for each of the mask's") }
    }

    /// Every pixel of the picture goes whole to one piece.
    pub(super) fn bare(picture: &RgbImage, polygon: &[[f32; 2]]) -> Self {
        let mask = Mask::new(polygon, 1, 0);
        let under = (0..mask.height).flat_map(|row| row_under(picture, &mask, row));
        let keep =
            |([red, green, blue], &cover): ([u8; 3], &u8)| if cover > 0 { [red, green, blue, 255] } else { [0; 4] };
        Self::new(&mask, under.zip(&mask.cover).map(keep).collect())
    }

    /// A blurred copy of the piece's shape does all the shading: shifted, it is the shadow, and its slope is the edge's.
    pub(super) fn shaded(picture: &RgbImage, polygon: &[[f32; 2]], Lighting { radius, slant }: Lighting) -> Self {
        let margin = 2 * radius + slant + 1;
        let mask = Mask::new(polygon, 4, margin as i32);
        let soft = mask.blurred(radius);
        // The margin is empty, so a step that wraps round to another row finds what it should.
        let towards_light = slant * mask.width + slant.div_ceil(2);
        let soft_at = |at: usize| soft.get(at).map_or(0, |&soft| i32::from(soft));
        let rim = if slant > 0 { SLANTED_RIM } else { EVEN_RIM };
        let shade = |(colour, at): ([u8; 3], usize)| {
            let lit_side = soft_at(at.wrapping_sub(towards_light));
            let far_side = soft_at(at + towards_light);
            let shadow = SHADOW * lit_side as u32 / 255;
            if mask.cover[at] == 0 {
                return [0, 0, 0, shadow as u8];
            }
            // The edge is rounded off: it catches the light on one side, and darkens all the way round.
            let glint = (far_side - lit_side) * GLINT / 16;
            let darkening = (255 - soft_at(at)) * rim / 16;
            over_shadow(colour.map(|channel| lit(channel, glint - darkening)), mask.cover[at], shadow)
        };

        let mut pixels = Vec::with_capacity(mask.cover.len());
        for row in 0..mask.height {
            pixels.extend(row_under(picture, &mask, row).zip(row * mask.width..).map(shade));
        }
        Self::new(&mask, pixels)
    }

    pub fn to_png(&self) -> Vec<u8> {
        super::sheets::encode(&self.image)
    }
}

/// Mixes white into a channel, or for a negative `light` black, by so many 256ths.
fn lit(channel: u8, light: i32) -> u8 {
    let channel = i32::from(channel);
    let room = if light > 0 { 255 - channel } else { channel };
    (channel + room * light / 256) as u8
}

fn over_shadow([red, green, blue]: [u8; 3], cover: u8, shadow: u32) -> [u8; 4] {
    if cover == 255 {
        return [red, green, blue, 255];
    }
    let cover = u32::from(cover);
    let alpha = cover + shadow * (255 - cover) / 255;
    let dim = |channel: u8| (u32::from(channel) * cover / alpha) as u8;
    [dim(red), dim(green), dim(blue), alpha as u8]
}
