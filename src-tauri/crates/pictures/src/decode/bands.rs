//! A kept JPEG, decoded from the top down, of which only one band of rows is held.

use image::RgbImage;
use zune_jpeg::ScanlineReadStatus::RowsProcessed;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::{check_kept, jpeg};
use crate::{Picture, PictureError, Region};

pub(crate) struct Bands<'a> {
    decoder: jpeg::Decoder<'a>,
    /// The samples of the rows that were decoded last.
    band: Vec<u8>,
    /// How many samples one row has.
    stride: usize,
}

impl<'a> Bands<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, PictureError> {
        let (mut decoder, size) = jpeg::read_headers(bytes)?;
        check_kept(size)?;
        decoder.set_options(jpeg::options().jpeg_set_out_colorspace(ColorSpace::RGB));
        Ok(Self { decoder, band: Vec::new(), stride: 3 * size.0 as usize })
    }

    /// The region must be unturned, and must start no higher than the one before.
    pub(crate) fn cut(&mut self, Region { x, y, width, height, .. }: Region) -> Result<Picture, PictureError> {
        self.move_to(y as usize, (y + height) as usize)?;
        let rows = self.band.chunks(self.stride).take(height as usize);
        let parts: Vec<&[u8]> = rows.map(|row| &row[3 * x as usize..][..3 * width as usize]).collect();
        Ok(Picture(RgbImage::from_raw(width, height, parts.concat()).expect("three samples a pixel")))
    }

    /// Makes the band start at the row `top`, and reach at least to `bottom`.
    fn move_to(&mut self, top: usize, bottom: usize) -> Result<(), PictureError> {
        let Self { decoder, band, stride } = self;
        let mut rows = decoder.scanline_output();
        rows.start()?;
        let still_wanted = rows.output_scanline().saturating_sub(top) * *stride;
        band.drain(..band.len() - still_wanted);
        band.resize(still_wanted.max((bottom - top) * *stride), 0);
        while rows.output_scanline() < bottom {
            let status = match rows.output_scanline().checked_sub(top) {
                Some(filled) => rows.read_scanlines(&mut band[filled * *stride..], *stride)?,
                None => rows.skip_scanlines(top - rows.output_scanline())?,
            };
            if !matches!(status, RowsProcessed { rows: 1.. }) {
                return Err(PictureError::CutShort);
            }
        }
        Ok(())
    }
}
