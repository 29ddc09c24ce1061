//! From the bytes of a file to a picture: tell the format, decode, shrink, convert and turn upright.

mod av1;
mod avif;
mod bands;
mod common;
mod container;
mod exif;
mod heif;
mod jpeg;
mod jpeg_markers;
mod jxl;
mod limits;
mod png_colours;
mod raw;
mod rows;
mod sniff;
mod tiff;
mod upright;

use std::io::Read;

use fast_image_resize::FilterType;
use image::RgbImage;
use image::metadata::Orientation;

pub(crate) use bands::Bands;
pub use exif::taken_at;
pub(crate) use jpeg::size as jpeg_size;
pub use limits::Limits;
use sniff::Format;
use upright::upright;

use crate::colour::{Channels, to_srgb};
use crate::picture::{SHARP_SIDE, WORKING_SIDE, fit, kept_size, resample};
use crate::{Picture, PictureError};

const MAX_MEGABYTES: u32 = 200;

/// Samples as the file holds them, without alpha.
struct Decoded {
    size: (u32, u32),
    channels: Channels,
    samples: Vec<u8>,
    icc: Option<Vec<u8>>,
    /// The profile that the camera's notes stand for. It counts only where the file has none.
    camera_icc: Option<Vec<u8>>,
    orientation: Orientation,
}

impl Decoded {
    /// Shrinks first, so that the later steps have less to do.
    fn finish(self, size: (u32, u32)) -> Picture {
        let samples = if size == self.size {
            self.samples
        } else {
            // Moved here, so that the full size is let go at once.
            let full = self.samples;
            resample(&full, self.size, size, FilterType::CatmullRom)
        };
        let srgb = to_srgb(samples, self.channels, self.icc.or(self.camera_icc).as_deref());
        let image = RgbImage::from_raw(size.0, size.1, srgb).expect("three samples a pixel");
        Picture(upright(image, self.orientation))
    }
}

/// Reads a whole file, unless it is over the limit. `stated_length` may be 0 for a stream.
pub fn read_limited(file: impl Read, stated_length: u64) -> Result<Vec<u8>, PictureError> {
    let limit = u64::from(MAX_MEGABYTES) * 1_000_000;
    let too_large = PictureError::FileTooLarge { megabytes: MAX_MEGABYTES };
    if stated_length > limit {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(stated_length as usize);
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    if length as u64 > limit {
        return Err(too_large);
    }
    Ok(bytes)
}

/// Gives the size to keep of a picture of some size.
type Sizing = fn((u32, u32)) -> (u32, u32);

/// The photo as the library keeps it: upright, in sRGB, on white, and at most 4032 pixels long unless it is a panorama.
pub fn import(bytes: &[u8], limits: Limits) -> Result<Picture, PictureError> {
    let sizing = |size| kept_size(size, SHARP_SIDE);
    contain_panic(|| {
        let decoded = decode(bytes, limits, sizing)?;
        let size = sizing(decoded.size);
        Ok(decoded.finish(size))
    })
}

/// The photo as formats 1 and 2 kept it, by which it is known in a library from then. They ignored a camera's colour space.
pub fn import_at_working_size(bytes: &[u8], limits: Limits) -> Result<Picture, PictureError> {
    let sizing = |size| fit(size, WORKING_SIDE);
    contain_panic(|| {
        let decoded = Decoded { camera_icc: None, ..decode(bytes, limits, sizing)? };
        let size = sizing(decoded.size);
        Ok(decoded.finish(size))
    })
}

fn decode(bytes: &[u8], limits: Limits, sizing: Sizing) -> Result<Decoded, PictureError> {
    let limits = limits.beside(bytes);
    match sniff::format(bytes)? {
        Format::Jpeg => jpeg::decode_within(bytes, limits, sizing),
        Format::Heif => heif::decode(bytes, limits, sizing),
        Format::Avif => avif::decode(bytes, limits, sizing),
        Format::JpegXl => jxl::decode(bytes, limits),
        Format::Tiff => tiff::decode(bytes, limits),
        Format::Raw(container) => raw::decode(bytes, container, limits, sizing),
        Format::Common(format) => common::decode(bytes, format, limits),
    }
}

/// A kept JPEG, at the smallest scale that is at least `long_side` long.
pub(crate) fn stored(bytes: &[u8], long_side: u32) -> Result<Picture, PictureError> {
    contain_panic(|| {
        let decoded = jpeg::decode(bytes, long_side, |size, _| check_kept(size))?;
        let size = decoded.size;
        Ok(decoded.finish(size))
    })
}

fn check_kept((width, height): (u32, u32)) -> Result<(), PictureError> {
    let is_kept = width * height <= SHARP_SIDE * SHARP_SIDE && width.max(height) <= 4 * SHARP_SIDE;
    if is_kept { Ok(()) } else { Err(PictureError::damaged("it is not the library's copy")) }
}

pub(crate) fn contain_panic<T>(
    work: impl FnOnce() -> Result<T, PictureError> + std::panic::UnwindSafe,
) -> Result<T, PictureError> {
    std::panic::catch_unwind(work).unwrap_or_else(|_| Err(PictureError::damaged("the decoder gave up")))
}

/// Some writers leave the JPEG segment's name in front of the EXIF data of other formats.
fn orientation(exif: Option<&[u8]>) -> Orientation {
    let tiff = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    tiff.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}
