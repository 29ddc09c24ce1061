//! PNG, WebP, GIF, BMP and TIFF. Of an animation, the first frame.

use std::error::Error;
use std::io::{Cursor, ErrorKind};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Decoded, Limits, orientation};
use crate::PictureError;
use crate::colour::{Channels, flatten};

pub(super) fn decode(bytes: &[u8], format: ImageFormat, limits: Limits) -> Result<Decoded, PictureError> {
    let explain = |error| explain(error, format);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut memory = image::Limits::no_limits();
    memory.max_alloc = Some(u64::from(limits.whole_megapixels) * 9_000_000);
    reader.limits(memory);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let size = decoder.dimensions();
    limits.check(size, true)?;
    let icc = decoder.icc_profile().ok().flatten();
    let orientation = match format {
        ImageFormat::Tiff => decoder.orientation().map_err(explain)?,
        _ => orientation(decoder.exif_metadata().ok().flatten().as_deref()),
    };
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    let (channels, samples) = match (image.color().has_color(), image.has_alpha()) {
        (false, false) => (Channels::Grey, image.into_luma8().into_raw()),
        (false, true) => (Channels::Grey, flatten::<2>(image.into_luma_alpha8().into_raw())),
        (true, false) => (Channels::Rgb, image.into_rgb8().into_raw()),
        (true, true) => (Channels::Rgb, flatten::<4>(image.into_rgba8().into_raw())),
    };
    Ok(Decoded { size, channels, samples, icc, orientation })
}

fn explain(error: ImageError, format: ImageFormat) -> PictureError {
    let mut causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
    let ran_out = causes
        .any(|cause| cause.downcast_ref().is_some_and(|io: &std::io::Error| io.kind() == ErrorKind::UnexpectedEof));
    match error {
        _ if ran_out => PictureError::CutShort,
        ImageError::Unsupported(_) => PictureError::UnsupportedVariant { format: format!("{format:?}").to_uppercase() },
        other => PictureError::damaged(other),
    }
}
