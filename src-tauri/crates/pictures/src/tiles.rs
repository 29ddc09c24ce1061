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
