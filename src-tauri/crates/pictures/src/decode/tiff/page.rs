//! Puts a page together from its blocks.

use super::code::planar_configuration::SEPARATE_PLANES;
use super::colours::Colours;
use super::compression::Compression;
use super::grid::{Block, Grid};
use super::samples::SampleFormat;
use super::{Directory, tag, unsupported};
use crate::PictureError;
use crate::decode::Limits;

const MAX_SAMPLES_PER_PIXEL: usize = 8;

pub(super) struct Page<'a> {
    pub(super) colours: Colours,
    width: usize,
    grid: Grid<'a>,
    compression: Compression<'a>,
    format: SampleFormat,
}

impl<'a> Page<'a> {
    pub(super) fn read(directory: Directory<'a>, limits: Limits) -> Result<Self, PictureError> {
        let samples_per_pixel = directory.number(tag::SAMPLES_PER_PIXEL)?.unwrap_or(1) as usize;
        if !(1..=MAX_SAMPLES_PER_PIXEL).contains(&samples_per_pixel) {
            return Err(unsupported());
        }
        let is_planar = directory.number(tag::PLANAR_CONFIGURATION)? == Some(SEPARATE_PLANES);
        let planes = if is_planar { samples_per_pixel } else { 1 };
        let colours = Colours::read(directory, samples_per_pixel)?;
        let format = SampleFormat::read(directory, samples_per_pixel / planes, colours.has_palette())?;
        let compression = Compression::read(directory, &format)?;
        let grid = Grid::read(directory, planes)?;
        let block_bytes = format.row_bytes(grid.block_width).saturating_mul(grid.block_height);
        if block_bytes as u64 > limits.most_bytes() {
            return Err(unsupported());
        }
        Ok(Self { colours, width: directory.size()?.0 as usize, grid, compression, format })
    }

    /// The samples that `colours` needs, interleaved, at 8 bits.
    pub(super) fn samples(&self) -> Result<Vec<u8>, PictureError> {
        let channels = self.colours.channels();
        let row_length = self.width * channels;
        let mut page = Vec::new();
        let mut narrowed = Vec::new();
        for block in self.grid.blocks.iter().filter(|block| block.plane < channels) {
            let mut stored = self.compression.expand(block, &self.grid, &self.format)?;
            // The page grows as blocks prove readable, so a false size alone takes no memory.
            page.resize(page.len().max((block.top + block.rows) * row_length), 0);
            let stored_rows = stored.chunks_exact_mut(self.format.row_bytes(self.grid.block_width));
            let page_rows = page[block.top * row_length..].chunks_exact_mut(row_length);
            for (stored_row, page_row) in stored_rows.zip(page_rows).take(block.rows) {
                self.place(self.format.narrow(stored_row, &mut narrowed), block, page_row);
            }
        }
        Ok(page)
    }

    /// Copies one row of a block into a row of the page, without its overhang and its unused samples.
    fn place(&self, row: &[u8], block: &Block, page_row: &mut [u8]) {
        let channels = self.colours.channels();
        let target = &mut page_row[block.left * channels..][..block.columns * channels];
        if self.format.per_pixel == channels {
            target.copy_from_slice(&row[..target.len()]);
            return;
        }
        let kept = self.format.per_pixel.min(channels);
        for (pixel, stored) in target.chunks_exact_mut(channels).zip(row.chunks_exact(self.format.per_pixel)) {
            pixel[block.plane..][..kept].copy_from_slice(&stored[..kept]);
        }
    }
}
