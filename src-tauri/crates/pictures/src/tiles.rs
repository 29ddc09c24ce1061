//! Cuts a picture into the tiles of a board.

use fast_image_resize::FilterType;

use crate::region::playable_size;
use crate::{Picture, PictureError, Region, alike};

pub struct Tiles {
    /// The size of one tile, in pixels.
    pub tile_size: (u32, u32),
    /// A JPEG for each tile, row by row.
    pub tiles: Vec<Vec<u8>>,
    /// A JPEG of the finished board.
    pub whole: Vec<u8>,
    /// The tiles that cannot be told from some other tile.
    pub alike: Vec<u8>,
}

impl Tiles {
    /// The picture is never stretched. If the grid would make slivers of it, its middle is used.
    pub fn cut(picture: &Picture, region: Region, columns: u32, rows: u32) -> Result<Self, PictureError> {
        region.check(picture.size())?;
        if ![columns, rows].iter().all(|side| (1..=12).contains(side)) {
            return Err(PictureError::BadCrop);
        }
        let (width, height) = playable_size((region.width, region.height), (columns, rows));
        let (x, y) = (region.x + (region.width - width) / 2, region.y + (region.height - height) / 2);
        let part = picture.part(Region { x, y, width, height, ..region })?;
        // Enlarging a tiny picture before it is cut keeps neighbouring tiles continuous.
        let enlarge = 720u32.div_ceil(width.max(height));
        let tile_size = ((width * enlarge / columns).max(1), (height * enlarge / rows).max(1));
        let board = part.resized((tile_size.0 * columns, tile_size.1 * rows), FilterType::CatmullRom);
        let tile = |index: u32| {
            let (x, y) = (index % columns * tile_size.0, index / columns * tile_size.1);
            board.part(Region { x, y, ..Region::whole(tile_size) })
        };
        let tiles = (0..columns * rows).map(tile).collect::<Result<Vec<_>, _>>()?;
        Ok(Self {
            tile_size,
            alike: alike::find(&tiles),
            tiles: tiles.iter().map(Picture::to_jpeg).collect(),
            whole: board.to_jpeg(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUARTERS: [[u8; 3]; 4] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0]];

    fn colours(turns: u8) -> Vec<usize> {
        let picture = Picture::from_rgb(800, 800, |x, y| QUARTERS[(y / 400 * 2 + x / 400) as usize]);
        let cut = Tiles::cut(&picture, Region { turns, ..Region::whole((800, 800)) }, 2, 2).unwrap();
        let quarter = |jpeg: &Vec<u8>| {
            let pixel = Picture::open(jpeg).unwrap().0[(200, 200)].0;
            QUARTERS.iter().position(|colour| colour.iter().zip(pixel).all(|(a, b)| a.abs_diff(b) < 6)).unwrap()
        };
        cut.tiles.iter().map(quarter).collect()
    }

    #[test]
    fn tiles_come_row_by_row_and_turn_clockwise() {
        assert_eq!([0, 1, 2, 3].map(colours), [[0, 1, 2, 3], [2, 0, 3, 1], [3, 2, 1, 0], [1, 3, 0, 2]]);
    }

    #[test]
    fn tiles_take_the_shape_of_the_picture_but_never_become_slivers() {
        let picture = Picture::from_rgb(1200, 900, |_, _| [0; 3]);
        let size = |columns, rows| Tiles::cut(&picture, Region::whole((1200, 900)), columns, rows).unwrap().tile_size;
        assert_eq!([size(3, 3), size(4, 3), size(10, 2)], [(400, 300), (300, 300), (120, 180)]);
    }
}
