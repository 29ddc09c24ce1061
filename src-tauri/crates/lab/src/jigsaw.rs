//! `jigsaw-cut`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use quintet_games::Chance;
use quintet_games::jigsaw::{Outlines, Pattern};
use quintet_pictures::Sprite;
use serde_json::json;

use crate::{lines, picture};

pub(crate) fn cut(input: &Path, folder: &Path, pieces: u32, seed: u64) -> Result<()> {
    let picture = picture::read(input)?;
    let (width, height) = picture.size();
    let pattern = Pattern::deal(pieces, (width, height), &mut Chance::new(seed))?;
    let most = pattern.pieces();
    ensure!(!pattern.falls_short_of(pieces), "a picture of {width}×{height} pixels has room for about {most} pieces");

    fs::create_dir_all(folder).with_context(|| format!("{folder:?}"))?;
    let mut listed = Vec::new();
    for (piece, polygon) in (0..).zip(Outlines::new(pattern).polygons((width, height))) {
        let sprite = Sprite::cut(&picture, &polygon);
        let name = format!("{piece}.png");
        let file = folder.join(&name);
        fs::write(&file, sprite.to_png()).with_context(|| format!("{file:?}"))?;
        let neighbours: Vec<u16> = pattern.neighbours(piece).collect();
        listed.push(json!({"file": name, "x": sprite.left, "y": sprite.top, "neighbours": neighbours}));
    }
    lines::print(&json!({"width": width, "height": height, "pieces": listed}).to_string())
}

#[cfg(test)]
mod tests {
    use quintet_pictures::Picture;

    use super::*;

    #[test]
    fn every_pixel_of_the_picture_goes_to_exactly_one_piece() {
        for (seed, (size, count)) in
            [((401, 263), 6), ((977, 613), 100), ((240, 2016), 200), ((2016, 1512), 1000)].into_iter().enumerate()
        {
            let colour_at = |x: u32, y: u32| [x as u8, y as u8, (x / 256 * 16 + y / 256) as u8];
            let picture = Picture::from_rgb(size.0, size.1, colour_at);
            let pattern = Pattern::deal(count, size, &mut Chance::new(seed as u64)).unwrap();
            let mut owners = vec![0; (size.0 * size.1) as usize];
            for polygon in Outlines::new(pattern).polygons(size) {
                let sprite = Sprite::cut(&picture, &polygon);
                let image = image::load_from_memory(&sprite.to_png()).unwrap().into_rgba8();
                for (x, y, pixel) in image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
                    let (x, y) = (x.strict_add_signed(sprite.left), y.strict_add_signed(sprite.top));
                    let [red, green, blue] = colour_at(x, y);
                    assert!(x < size.0 && y < size.1);
                    assert_eq!(pixel.0, [red, green, blue, 255]);
                    owners[(y * size.0 + x) as usize] += 1;
                }
            }
            assert!(owners.iter().all(|&owners| owners == 1), "{count} pieces");
        }
    }
}
