//! PNG, WebP, GIF and BMP. Of an animation, the first frame.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Decoded, Limits, orientation, png_colours};
use crate::PictureError;
use crate::colour::{Channels, ColourTags, flatten};
use crate::hdr::Hdr;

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
    let png = png_colours::read_info(file.get_ref());
    let mut reader = ImageReader::with_format(file, format);
    let mut memory = image::Limits::no_limits();
    memory.max_alloc = Some(limits.most_bytes());
    reader.limits(memory);
    let mut decoder = reader.into_decoder().map_err(Failure::Decoder)?;
    let size = decoder.dimensions();
    let embedded = decoder.icc_profile().ok().flatten();
    let tags = png.as_ref().and_then(png_colours::tags);
    let hdr = tags.or_else(|| ColourTags::in_profile(embedded.as_ref()?)).and_then(Hdr::from_tags);
    let icc = match (hdr, tags) {
        (Some(_), _) => None,
        (None, Some(tags)) => tags.to_icc(),
        (None, None) => embedded.or_else(|| png_colours::profile(png.as_ref()?)),
    };
    // Deep samples are copied at 8 bits, and some decoders hold planes of their own.
    let stored = f32::from(decoder.color_type().bytes_per_pixel());
    let is_copied = format != ImageFormat::Png || hdr.is_some() || stored > 4.0;
    limits
        .check(
            size,
            stored.max(3.0)
                + if hdr.is_some() {
                    12.0
                } else if is_copied {
                    4.0
                } else {
                    1.0
                },
        )
        .map_err(Failure::Limit)?;
    let exif = decoder.exif_metadata().ok().flatten();
    let orientation = orientation(exif.as_deref());
    let image = DynamicImage::from_decoder(decoder).map_err(Failure::Decoder)?;
    if let Some(hdr) = hdr {
        let samples = flatten::<4>(hdr.tone_map::<4>(&image.into_rgba16(), u16::MAX));
        return Ok(Decoded { size, channels: Channels::Rgb, samples, icc, camera_icc: None, orientation });
    }
    let (channels, samples) = match (image.color().has_color(), image.has_alpha()) {
        (false, false) => (Channels::Grey, image.into_luma8().into_raw()),
        (false, true) => (Channels::Grey, flatten::<2>(image.into_luma_alpha8().into_raw())),
        (true, false) => (Channels::Rgb, image.into_rgb8().into_raw()),
        (true, true) => (Channels::Rgb, flatten::<4>(image.into_rgba8().into_raw())),
    };
    Ok(Decoded { size, channels, samples, icc, camera_icc: None, orientation })
}
