//! PNG, WebP, GIF and BMP. Of an animation, the first frame.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Decoded, Limits, orientation};
use crate::PictureError;
use crate::colour::{Channels, flatten};

pub(super) fn decode(bytes: &[u8], format: ImageFormat, limits: Limits) -> Result<Decoded, PictureError> {
    let mut file = Cursor::new(bytes);
    read(&mut file, format, limits).map_err(|error| match error {
        Failure::Limit(error) => error,
        Failure::Decoder(ImageError::Unsupported(_)) => {
            PictureError::unsupported_variant(format!("{format:?}").to_uppercase())
        }
        // Each decoder has its own words for running out of bytes, but all of them stop at the end.
        Failure::Decoder(_) if file.position() >= bytes.len() as u64 => PictureError::CutShort,
        Failure::Decoder(error) => PictureError::damaged(error),
    })
}

enum Failure {
    Limit(PictureError),
    Decoder(ImageError),
}

fn read(file: &mut Cursor<&[u8]>, format: ImageFormat, limits: Limits) -> Result<Decoded, Failure> {
    let mut reader = ImageReader::with_format(file, format);
    let mut memory = image::Limits::no_limits();
    memory.max_alloc = Some(limits.most_bytes());
    reader.limits(memory);
    let mut decoder = reader.into_decoder().map_err(Failure::Decoder)?;
    let size = decoder.dimensions();
    limits.check(size, true).map_err(Failure::Limit)?;
    let icc = decoder.icc_profile().ok().flatten();
    let exif = decoder.exif_metadata().ok().flatten();
    let orientation = orientation(exif.as_deref());
    let image = DynamicImage::from_decoder(decoder).map_err(Failure::Decoder)?;
    let (channels, samples) = match (image.color().has_color(), image.has_alpha()) {
        (false, false) => (Channels::Grey, image.into_luma8().into_raw()),
        (false, true) => (Channels::Grey, flatten::<2>(image.into_luma_alpha8().into_raw())),
        (true, false) => (Channels::Rgb, image.into_rgb8().into_raw()),
        (true, true) => (Channels::Rgb, flatten::<4>(image.into_rgba8().into_raw())),
    };
    Ok(Decoded { size, channels, samples, icc, orientation })
}
