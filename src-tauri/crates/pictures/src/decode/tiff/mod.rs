//! TIFF, as scanners and editors write it. Of several pages, the first.
//!
//! A page is a directory of tags that points to strips or tiles, both called blocks here. Each block is decompressed,
//! its samples are brought to 8 bits and put in their place, and then the whole is turned into colours.

pub(super) mod code;
mod colours;
mod compression;
mod directory;
mod fax;
mod grid;
mod jpeg_block;
mod page;
mod samples;
pub(super) mod tag;

pub(super) use directory::{Directory, Tiff};

use super::{Decoded, Limits, exif};
use crate::PictureError;

/// Whether the file starts as TIFF or BigTIFF does.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    matches!(bytes, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

pub(super) fn decode(bytes: &[u8], limits: Limits) -> Result<Decoded, PictureError> {
    decode_page(first_page(Tiff::open(bytes)?)?, limits)
}

pub(super) fn decode_page(directory: Directory, limits: Limits) -> Result<Decoded, PictureError> {
    let size = directory.size()?;
    let samples_per_pixel = directory.number(tag::SAMPLES_PER_PIXEL)?.unwrap_or(1).clamp(3, 8);
    // The page, and one of its blocks, which may be all of it.
    limits.check(size, 2.0 * samples_per_pixel as f32)?;
    let page = page::Page::read(directory, limits)?;
    let (channels, samples) = page.colours.apply(page.samples()?);
    let icc = directory.bytes(tag::ICC_PROFILE).ok().flatten().map(<[u8]>::to_vec);
    let camera_icc = exif::profile(directory.tiff.bytes);
    let orientation = directory.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    Ok(Decoded { size, channels, samples, icc, camera_icc, orientation })
}

/// Looks further only if the file starts with a thumbnail, so damage to later pages does not matter.
fn first_page(tiff: Tiff<'_>) -> Result<Directory<'_>, PictureError> {
    let first = tiff.first_directory()?;
    if first.is_page() {
        return Ok(first);
    }
    let page = tiff.directories()?.into_iter().find(|directory| directory.is_page());
    page.ok_or_else(|| PictureError::damaged("it has no page"))
}

fn unsupported() -> PictureError {
    PictureError::unsupported_variant("TIFF")
}
