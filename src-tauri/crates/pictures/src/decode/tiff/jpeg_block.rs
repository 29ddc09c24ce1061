//! Blocks that are each a small JPEG.

use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::code::photometric;
use super::grid::{Block, Grid};
use super::{Directory, tag, unsupported};
use crate::PictureError;
use crate::decode::jpeg::{self, END_OF_IMAGE, START_OF_IMAGE};
use crate::decode::rows::with_row_length;

/// Room for every table that a JPEG can have. They are read again for each block.
const MAX_TABLE_BYTES: usize = 4096;

pub(super) struct Jpeg<'a> {
    /// The segments that the blocks share, and leave out.
    tables: &'a [u8],
    /// The page says this. The blocks have no marker for it, so a decoder would guess.
    is_ycbcr: bool,
    channels: usize,
}

impl<'a> Jpeg<'a> {
    pub(super) fn read(directory: Directory<'a>, channels: usize) -> Result<Self, PictureError> {
        let tables = directory.bytes(tag::JPEG_TABLES)?.unwrap_or_default();
        let tables = tables.strip_prefix(&START_OF_IMAGE).unwrap_or_default();
        let tables = tables.strip_suffix(&END_OF_IMAGE).unwrap_or(tables);
        let is_ycbcr = directory.number(tag::PHOTOMETRIC)? == Some(photometric::YCBCR);
        if tables.len() > MAX_TABLE_BYTES || (is_ycbcr && channels != 3) {
            return Err(unsupported());
        }
        Ok(Self { tables, is_ycbcr, channels })
    }

    pub(super) fn expand(&self, block: &Block, grid: &Grid) -> Result<Vec<u8>, PictureError> {
        let misfit = || PictureError::damaged("a JPEG inside does not fit its strip or tile");
        let body = block.data.strip_prefix(&START_OF_IMAGE).ok_or_else(misfit)?;
        let whole = [&START_OF_IMAGE, self.tables, body, &END_OF_IMAGE].concat();
        let (mut decoder, (width, height)) = jpeg::read_headers(&whole)?;
        let (width, height) = (width as usize, height as usize);
        // Writers differ on whether a block at the edge is padded. No JPEG pads by more than 32 pixels.
        let fits_across = (block.columns..=grid.block_width.next_multiple_of(32)).contains(&width);
        let fits_down = (block.rows..=grid.block_height.next_multiple_of(32)).contains(&height);
        let stored = decoder.input_colorspace().ok_or_else(misfit)?;
        if !fits_across || !fits_down || stored.num_components() != self.channels {
            return Err(misfit());
        }
        // Asking for what the decoder takes to be stored gives the samples unconverted.
        let output = if self.is_ycbcr { ColorSpace::RGB } else { stored };
        decoder.set_options(jpeg::options().jpeg_set_out_colorspace(output));
        let samples = decoder.decode()?;
        Ok(with_row_length(samples, width * self.channels, grid.block_width * self.channels))
    }
}
