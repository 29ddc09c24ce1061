//! How a page is cut into strips or tiles, and where their bytes are.

use super::code::compression;
use super::{Directory, tag};
use crate::PictureError;

const MAX_BLOCKS: u64 = 1 << 20;
/// What a small file is allowed beyond twice its due: pixels that its tiles cover, and bytes that its blocks read.
const SPARE_PIXELS: u64 = 4096 * 4096;
const SPARE_BYTES: u64 = 16_000_000;

/// One strip or tile.
pub(super) struct Block<'a> {
    pub(super) data: &'a [u8],
    pub(super) plane: usize,
    pub(super) left: usize,
    pub(super) top: usize,
    /// The part that is on the page. Blocks at the right and at the bottom may hold more.
    pub(super) columns: usize,
    pub(super) rows: usize,
}

pub(super) struct Grid<'a> {
    pub(super) block_width: usize,
    pub(super) block_height: usize,
    pub(super) blocks: Vec<Block<'a>>,
}

impl<'a> Grid<'a> {
    /// The page's size must have passed the limits.
    pub(super) fn read(directory: Directory<'a>, planes: usize) -> Result<Self, PictureError> {
        let (width, height) = directory.size()?;
        let (block_width, block_height) = block_size(directory)?;
        let across = width.div_ceil(block_width) as usize;
        let down = height.div_ceil(block_height) as usize;
        if across as u64 * down as u64 * planes as u64 > MAX_BLOCKS {
            return Err(PictureError::damaged("it has too many strips or tiles"));
        }
        let (block_width, block_height) = (block_width as usize, block_height as usize);
        let place = |(index, data): (usize, &'a [u8])| {
            let left = index % across * block_width;
            let top = index / across % down * block_height;
            let columns = block_width.min(width as usize - left);
            let rows = block_height.min(height as usize - top);
            Block { data, plane: index / (across * down), left, top, columns, rows }
        };
        let blocks = block_data(directory, across * down * planes)?.into_iter().enumerate().map(place).collect();
        Ok(Self { block_width, block_height, blocks })
    }
}

fn block_size(directory: Directory) -> Result<(u32, u32), PictureError> {
    let (width, height) = directory.size()?;
    if !directory.has(tag::TILE_WIDTH) {
        let rows = directory.number(tag::ROWS_PER_STRIP)?.filter(|rows| (1..height).contains(rows));
        return Ok((width, rows.unwrap_or(height)));
    }
    let tile = (directory.required(tag::TILE_WIDTH)?, directory.required(tag::TILE_HEIGHT)?);
    let misfit = || PictureError::damaged("its tiles do not fit the page");
    let covered_width = u64::from(width).checked_next_multiple_of(tile.0.into()).ok_or_else(misfit)?;
    let covered_height = u64::from(height).checked_next_multiple_of(tile.1.into()).ok_or_else(misfit)?;
    // Tiles may overhang, but not so far that a small page takes the work of a huge one.
    let allowed = 2 * u64::from(width) * u64::from(height) + SPARE_PIXELS;
    if covered_width.saturating_mul(covered_height) > allowed {
        return Err(misfit());
    }
    Ok(tile)
}

fn block_data(directory: Directory<'_>, count: usize) -> Result<Vec<&[u8]>, PictureError> {
    let (offsets, lengths) = if directory.has(tag::TILE_OFFSETS) {
        (directory.numbers(tag::TILE_OFFSETS)?, directory.numbers(tag::TILE_LENGTHS)?)
    } else {
        (directory.numbers(tag::STRIP_OFFSETS)?, directory.numbers(tag::STRIP_LENGTHS)?)
    };
    let lists = offsets.zip(lengths).filter(|(offsets, lengths)| offsets.count().min(lengths.count()) >= count);
    let Some((offsets, lengths)) = lists else {
        return Err(PictureError::damaged("strips or tiles are missing"));
    };
    let file = directory.tiff;
    let is_uncompressed = directory.number(tag::COMPRESSION)?.unwrap_or(compression::NONE) == compression::NONE;
    let mut total = 0;
    let mut blocks = Vec::with_capacity(count);
    for (offset, length) in offsets.iter().zip(lengths.iter()).take(count) {
        let data = match file.slice(offset, length) {
            // Some writers state a full length for a short last strip. One that lacks rows is noticed later.
            Err(_) if is_uncompressed => file.bytes.get(offset as usize..).unwrap_or_default(),
            data => data?,
        };
        total += data.len() as u64;
        blocks.push(data);
    }
    // Blank tiles may share their bytes, but a file must not have us read it over and over.
    if total > 2 * file.bytes.len() as u64 + SPARE_BYTES {
        return Err(PictureError::damaged("its strips or tiles overlap"));
    }
    Ok(blocks)
}
