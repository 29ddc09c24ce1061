//! The tile protocol. Its keys are flat, because the webview's URL encodes slashes.
//!
//! | Key | Image |
//! |---|---|
//! | `PICTURE` | the uncropped picture |
//! | `PICTURE_TURNS_X_Y_WIDTH_HEIGHT` | a thumbnail of that crop |
//! | `…_SIDE` | that crop, at most so many pixels long |
//! | `…_COLUMNS_ROWS` | that crop as a finished board |
//! | `…_COLUMNS_ROWS_TILE` | one tile of that board |
//! | `detail-…_SIDE_DETAIL` | one small square of that crop on the sharp copy, where it is `SIDE` pixels long |
//! | `cloth-NAME` | the texture of a jigsaw's table |

use std::collections::VecDeque;
use std::sync::Arc;

use quintet_games::{Artwork, Crop};
use quintet_pictures::{Cloth, Picture, Region, Tiles, cut_details};
use serde::Serialize;
use ts_rs::TS;

use super::{Library, to_region};
use crate::error::{Fault, Result};

/// Android does not cache custom schemes, and every tile of a board is asked for on its own.
pub(super) type RecentCuts = VecDeque<(String, Arc<Tiles>)>;
const CUTS_KEPT: usize = 3;
/// The details of the last jigsaw that needed any, with their crop and its side. They take about as much as the sharp copy's file.
pub(super) type RecentDetails = Option<((Artwork, u32), Vec<Vec<u8>>)>;
/// The most that a JPEG can have.
const LONGEST_SIDE: u32 = u16::MAX as u32;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Cut {
    /// Keys of the tile protocol.
    pub whole: String,
    pub tiles: Vec<String>,
    /// The width of a tile over its height.
    tile_aspect: f32,
    /// The tiles that need a number, because they look like some other tile.
    alike: Vec<u8>,
}

fn board_key(artwork: &Artwork, columns: u32, rows: u32) -> String {
    format!("{}_{columns}_{rows}", artwork.key())
}

impl Library {
    pub fn cut(&self, artwork: &Artwork, columns: u32, rows: u32) -> Result<Cut> {
        let cut = self.tiles(artwork, columns, rows)?;
        let whole = board_key(artwork, columns, rows);
        Ok(Cut {
            tiles: (0..cut.tiles.len()).map(|tile| format!("{whole}_{tile}")).collect(),
            whole,
            tile_aspect: cut.tile_size.0 as f32 / cut.tile_size.1 as f32,
            alike: cut.alike.clone(),
        })
    }

    /// The lock is held while cutting, so that a board's many requests share one cut.
    fn tiles(&self, artwork: &Artwork, columns: u32, rows: u32) -> Result<Arc<Tiles>> {
        let key = board_key(artwork, columns, rows);
        let mut recent = self.recent_cuts.lock();
        if let Some((_, tiles)) = recent.iter().find(|(known, _)| *known == key) {
            return Ok(tiles.clone());
        }
        let picture = Picture::open(&self.read(&artwork.picture)?)?;
        let tiles = Arc::new(Tiles::cut(&picture, to_region(artwork.crop), columns, rows)?);
        recent.push_front((key, tiles.clone()));
        recent.truncate(CUTS_KEPT);
        Ok(tiles)
    }

    /// The lock is held while cutting, as for tiles.
    fn detail(&self, artwork: Artwork, side: u32, index: u32) -> Result<Option<Vec<u8>>> {
        let wanted = (artwork, side);
        let mut recent = self.recent_details.lock();
        if recent.as_ref().is_none_or(|(known, _)| *known != wanted) {
            let (Artwork { picture, crop }, _) = &wanted;
            let Some((sharp, region)) = self.sharp_copy(picture, to_region(*crop)) else { return Ok(None) };
            *recent = Some((wanted, cut_details(&sharp, region)?));
        }
        Ok(recent.as_ref().and_then(|(_, details)| details.get(index as usize).cloned()))
    }

    /// It reads the sharp copy only if the working one has too few pixels.
    pub(crate) fn excerpt_at(&self, picture: &str, region: Region, long_side: u32) -> Result<Picture> {
        if long_side > region.width.max(region.height)
            && let Some((sharp, region)) = self.sharp_copy(picture, region)
        {
            return Ok(Picture::excerpt(&sharp, region, long_side)?);
        }
        Ok(Picture::excerpt(&self.read_or_plain(picture)?, region, long_side)?)
    }

    pub fn image(&self, key: &str) -> Result<Vec<u8>> {
        if let Some(cloth) = key.strip_prefix("cloth-").and_then(Cloth::named) {
            return Ok(cloth.weave().to_screen_jpeg());
        }
        let (is_detail, key) = key.strip_prefix("detail-").map_or((false, key), |rest| (true, rest));
        let Some((picture, numbers)) = key.split_once('_') else { return Ok(self.read(key)?.into()) };
        let numbers: Option<Vec<u32>> = numbers.split('_').map(|number| number.parse().ok()).collect();
        let Some(&[turns @ 0..4, x, y, width, height, ref grid @ ..]) = numbers.as_deref() else {
            return Err(Fault::MissingPicture.into());
        };
        let artwork = Artwork { picture: picture.into(), crop: Crop { turns: turns as u8, x, y, width, height } };
        let image = match *grid {
            [side, index] if is_detail => self.detail(artwork, side, index)?,
            [] => Some(Picture::thumbnail(&self.read(picture)?, to_region(artwork.crop))?),
            [side @ 1..=LONGEST_SIDE] => {
                Some(self.excerpt_at(picture, to_region(artwork.crop), side)?.to_screen_jpeg())
            }
            [columns, rows] => Some(self.tiles(&artwork, columns, rows)?.whole.clone()),
            [columns, rows, tile] => self.tiles(&artwork, columns, rows)?.tiles.get(tile as usize).cloned(),
            _ => None,
        };
        Ok(image.ok_or(Fault::MissingPicture)?)
    }
}
