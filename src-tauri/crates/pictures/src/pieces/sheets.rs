//! Packs sprites onto a few images, because a thousand requests would be slow.

use std::cmp::Reverse;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{GenericImage, RgbaImage};
use serde::Serialize;
use ts_rs::TS;

use super::Sprite;

/// A sheet is about this many pixels each way, unless one sprite is larger.
const SHEET_SIDE: u32 = 1024;

/// Where a piece is on its sheet, and where that rectangle belongs in the picture. All in pixels.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[ts(rename = "JigsawSprite")]
pub struct Placement {
    pub sheet: u32,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub left: i32,
    pub top: i32,
}

pub struct Sheet {
    pub size: (u32, u32),
    pub png: Vec<u8>,
}

/// Lays the sprites in rows, tallest first, so that little room is lost above the shorter ones.
pub(super) fn place(sprites: &[Sprite]) -> Vec<Placement> {
    let unplaced = |Sprite { left, top, image }: &Sprite| Placement {
        sheet: 0,
        x: 0,
        y: 0,
        width: image.width(),
        height: image.height(),
        left: *left,
        top: *top,
    };
    let mut placements: Vec<Placement> = sprites.iter().map(unplaced).collect();
    let mut tallest_first: Vec<&mut Placement> = placements.iter_mut().collect();
    tallest_first.sort_by_key(|placement| Reverse(placement.height));

    let (mut sheet, mut x, mut y, mut row_height) = (0, 0, 0, 0);
    for placement in tallest_first {
        if x > 0 && x + placement.width > SHEET_SIDE {
            x = 0;
            y += row_height;
            row_height = 0;
        }
        if y > 0 && y + placement.height > SHEET_SIDE {
            sheet += 1;
            y = 0;
        }
        *placement = Placement { sheet, x, y, ..*placement };
        x += placement.width;
        row_height = row_height.max(placement.height);
    }
    placements
}

pub(super) fn draw(sheet: u32, sprites: &[Sprite], placements: &[Placement]) -> Sheet {
    let on_sheet = || sprites.iter().zip(placements).filter(|(_, placement)| placement.sheet == sheet);
    let width = on_sheet().map(|(_, placement)| placement.x + placement.width).fold(1, u32::max);
    let height = on_sheet().map(|(_, placement)| placement.y + placement.height).fold(1, u32::max);
    let mut image = RgbaImage::new(width, height);
    for (sprite, placement) in on_sheet() {
        image.copy_from(&sprite.image, placement.x, placement.y).expect("the sheet was sized to hold it");
    }
    Sheet { size: (width, height), png: encode(&image) }
}

pub(super) fn encode(image: &RgbaImage) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
    image.write_with_encoder(encoder).expect("an image is never empty, and memory takes any write");
    png
}
