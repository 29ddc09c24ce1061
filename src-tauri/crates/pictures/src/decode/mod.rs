//! From the bytes of a file to a picture: tell the format, decode, shrink, convert and turn upright.

mod av1;
mod avif;
mod common;
mod container;
mod heif;
mod jpeg;
mod jxl;
mod raw;
mod rows;
mod sniff;
mod tiff;
mod upright;

use std::io::Read;

use fast_image_resize::FilterType;
use image::RgbImage;
use image::metadata::Orientation;

pub(crate) use jpeg::size as jpeg_size;
use sniff::Format;
use upright::upright;

use crate::colour::{Channels, to_srgb};
use crate::picture::{LONG_SIDE, fit, resample};
use crate::{Picture, PictureError};

const MIN_SIDE: u32 = 32;
const MAX_MEGABYTES: u32 = 200;
const MAX_MEGAPIXELS: u32 = 256;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// For formats that cannot be shrunk while they are decoded.
    whole_megapixels: u32,
}

impl Limits {
    pub const DESKTOP: Self = Self { whole_megapixels: MAX_MEGAPIXELS };
    pub const PHONE: Self = Self { whole_megapixels: 64 };
    /// Large pictures would take up all of a fuzzer's time.
    pub const FUZZING: Self = Self { whole_megapixels: 1 };

    fn check(self, (width, height): (u32, u32), decoded_whole: bool) -> Result<(), PictureError> {
        let megapixels = if decoded_whole { self.whole_megapixels } else { MAX_MEGAPIXELS };
        // Cameras sold as 64 MP make 9248×6936, a little over, so the count is rounded down.
        let pixels = u64::from(width) * u64::from(height);
        if pixels / 1_000_000 > megapixels.into() || pixels > u64::from(MAX_MEGAPIXELS) * 1_000_000 {
            return Err(PictureError::TooManyPixels { megapixels });
        }
        if width.min(height) < MIN_SIDE {
            return Err(PictureError::PictureTooSmall { pixels: MIN_SIDE });
        }
        Ok(())
    }

    /// The most memory that a decoder may take: eight bytes a pixel, as 16-bit RGBA has, and one to spare.
    fn most_bytes(self) -> u64 {
        u64::from(self.whole_megapixels) * 9_000_000
    }
}

/// Samples as the file holds them, without alpha.
struct Decoded {
    size: (u32, u32),
    channels: Channels,
    samples: Vec<u8>,
    icc: Option<Vec<u8>>,
    orientation: Orientation,
}

impl Decoded {
    /// Shrinks first, so that the later steps have less to do.
    fn finish(self) -> Picture {
        let size = fit(self.size, LONG_SIDE);
        let samples = if size == self.size {
            self.samples
        } else {
            resample(&self.samples, self.size, size, FilterType::CatmullRom)
        };
        let srgb = to_srgb(samples, self.channels, self.icc.as_deref());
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

/// The photo as the library keeps it: upright, in sRGB, on white, and at most 2016 pixels long.
pub fn import(bytes: &[u8], limits: Limits) -> Result<Picture, PictureError> {
    contain_panic(|| {
        let decoded = match sniff::format(bytes)? {
            Format::Jpeg => jpeg::decode(bytes, LONG_SIDE, |size, whole| limits.check(size, whole)),
            Format::Heif => heif::decode(bytes, limits),
            Format::Avif => avif::decode(bytes, limits),
            Format::JpegXl => jxl::decode(bytes, limits),
            Format::Tiff => tiff::decode(bytes, limits),
            Format::Raw(container) => raw::decode(bytes, container, limits),
            Format::Common(format) => common::decode(bytes, format, limits),
        };
        decoded.map(Decoded::finish)
    })
}

/// A kept JPEG, at the smallest scale that is at least `long_side` long.
pub(crate) fn stored(bytes: &[u8], long_side: u32) -> Result<Picture, PictureError> {
    let check = |(width, height): (u32, u32), _| {
        if width.max(height) <= LONG_SIDE { Ok(()) } else { Err(PictureError::damaged("it is not the library's copy")) }
    };
    contain_panic(|| jpeg::decode(bytes, long_side, check).map(Decoded::finish))
}

fn contain_panic(
    work: impl FnOnce() -> Result<Picture, PictureError> + std::panic::UnwindSafe,
) -> Result<Picture, PictureError> {
    std::panic::catch_unwind(work).unwrap_or_else(|_| Err(PictureError::damaged("the decoder gave up")))
}

/// Some writers leave the JPEG segment's name in front of the EXIF data of other formats.
fn orientation(exif: Option<&[u8]>) -> Orientation {
    let tiff = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    tiff.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}
