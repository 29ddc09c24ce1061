//! Cuts a picture into the tiles of a board.

use fast_image_resize::FilterType;

use crate::region::playable_size;
use crate::{Picture, PictureError, Region, alike};

const MOST_TILES_A_SIDE: u32 = 12;
/// A smaller picture is enlarged to at least this many pixels before it is cut, which keeps neighbouring tiles continuous.
const LEAST_SIDE: u32 = 720;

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
        if ![columns, rows].iter().all(|side| (1..=MOST_TILES_A_SIDE).contains(side)) {
            return Err(PictureError::BadCrop);
        }
        let (width, height) = playable_size((region.width, region.height), (columns, rows));
        let part = picture.part(region.middle((width, height)))?;
        let enlarge = LEAST_SIDE.div_ceil(width.max(height));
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
