//! Camera raw files, through the largest preview that they embed. The sensor data is never read.

mod cr3;
mod raf;
mod tiff_based;

use image::metadata::Orientation;

use super::tiff::{self, Directory};
use super::{Decoded, Limits, Sizing, exif, jpeg, jpeg_markers, jxl};
use crate::PictureError;

/// A preview that is no longer than this, of a sensor that is far larger, is a thumbnail and no photo.
const THUMBNAIL_SIDE: u32 = 320;

#[derive(Clone, Copy)]
pub(super) enum Container {
    /// DNG, CR2, NEF, ARW, RW2 and others.
    TiffBased,
    Cr3,
    Raf,
}

/// What a raw file holds for us.
#[derive(Default)]
struct Contents<'a> {
    previews: Vec<Preview<'a>>,
    orientation: Option<Orientation>,
    sensor_size: Option<(u32, u32)>,
    /// The camera's notes, where the file is not a TIFF itself.
    exif: Option<&'a [u8]>,
}

/// Something that may be a preview.
#[derive(Clone, Copy)]
enum Preview<'a> {
    Jpeg(&'a [u8]),
    JpegXl(&'a [u8], (u32, u32)),
    /// A TIFF page.
    Page(Directory<'a>),
}

/// The kind of raw file that this is, if it is one.
pub(super) fn container(bytes: &[u8]) -> Option<Container> {
    if bytes.starts_with(raf::SIGNATURE) {
        return Some(Container::Raf);
    }
    if bytes.get(4..12) == Some(b"ftypcrx ") {
        return Some(Container::Cr3);
    }
    tiff_based::is_raw(bytes).then_some(Container::TiffBased)
}

pub(super) fn decode(
    bytes: &[u8],
    container: Container,
    limits: Limits,
    sizing: Sizing,
) -> Result<Decoded, PictureError> {
    let contents = match container {
        Container::TiffBased => tiff_based::contents(bytes)?,
        Container::Cr3 => cr3::contents(bytes)?,
        Container::Raf => raf::contents(bytes)?,
    };
    let usable = contents.previews.iter().filter_map(|&preview| Some((preview, preview.size()?)));
    let Some((largest, size)) = usable.max_by_key(|&(_, (width, height))| u64::from(width) * u64::from(height)) else {
        return Err(PictureError::unsupported_variant("RAW"));
    };
    let long_side = |(width, height): (u32, u32)| width.max(height);
    if long_side(size) <= THUMBNAIL_SIDE
        && contents.sensor_size.is_some_and(|sensor| long_side(sensor) > THUMBNAIL_SIDE)
    {
        return Err(PictureError::unsupported_variant("RAW"));
    }
    let mut decoded = match largest {
        Preview::Jpeg(bytes) => jpeg::decode_within(bytes, limits, sizing)?,
        Preview::JpegXl(bytes, _) => jxl::decode(bytes, limits)?,
        Preview::Page(directory) => tiff::decode_page(directory, limits)?,
    };
    decoded.camera_icc = decoded.camera_icc.or_else(|| exif::profile(contents.exif.unwrap_or(bytes)));
    // A preview may repeat the file's orientation, so the one replaces the other.
    if let Some(orientation) = contents.orientation_of(size) {
        decoded.orientation = orientation;
    }
    Ok(decoded)
}

impl Preview<'_> {
    /// `None` if it is not a picture to look at.
    fn size(self) -> Option<(u32, u32)> {
        match self {
            Self::Jpeg(bytes) => {
                jpeg_markers::frame(bytes, true).filter(|frame| frame.is_ordinary).map(|frame| frame.size)
            }
            Self::JpegXl(_, size) => Some(size),
            Self::Page(directory) => directory.size().ok(),
        }
    }
}

impl Contents<'_> {
    /// A preview usually lies as the sensor does. One that stands across the sensor has had its quarter turn already.
    fn orientation_of(&self, (width, height): (u32, u32)) -> Option<Orientation> {
        use Orientation::{NoTransforms, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let sensor_is_wide = self.sensor_size.is_some_and(|(width, height)| width > height);
        match self.orientation? {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH if sensor_is_wide && height > width => {
                Some(NoTransforms)
            }
            orientation => Some(orientation),
        }
    }
}

/// The big-endian number of `size` bytes at `offset`.
fn number_at(bytes: &[u8], offset: usize, size: u64) -> Result<u64, PictureError> {
    let digits = slice(bytes, offset as u64, size)?;
    Ok(digits.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

fn slice(bytes: &[u8], offset: u64, length: u64) -> Result<&[u8], PictureError> {
    let end = offset.checked_add(length).filter(|&end| end <= bytes.len() as u64).ok_or(PictureError::CutShort)?;
    Ok(&bytes[offset as usize..end as usize])
}
