//! A kept JPEG, decoded from the top down in bands of rows.

use image::RgbImage;
use zune_jpeg::ScanlineReadStatus::RowsProcessed;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::{check_kept, jpeg};
use crate::PictureError;

pub(crate) struct Bands<'a> {
    decoder: jpeg::Decoder<'a>,
    width: u32,
}

impl<'a> Bands<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, PictureError> {
        let (mut decoder, size) = jpeg::read_headers(bytes)?;
        check_kept(size)?;
        decoder.set_options(jpeg::options().jpeg_set_out_colorspace(ColorSpace::RGB));
        Ok(Self { decoder, width: size.0 })
    }

    /// Each band must lie below the one before.
    pub(crate) fn read(&mut self, top: u32, height: u32) -> Result<RgbImage, PictureError> {
        let mut band = RgbImage::new(self.width, height);
        let (top, bottom, stride) = (top as usize, (top + height) as usize, 3 * self.width as usize);
        let mut rows = self.decoder.scanline_output();
        rows.start()?;
        while rows.output_scanline() < bottom {
            let status = match rows.output_scanline().checked_sub(top) {
                Some(filled) => rows.read_scanlines(&mut (*band)[filled * stride..], stride)?,
                None => rows.skip_scanlines(top - rows.output_scanline())?,
            };
            if !matches!(status, RowsProcessed { rows: 1.. }) {
                return Err(PictureError::CutShort);
            }
        }
        Ok(band)
    }
}
