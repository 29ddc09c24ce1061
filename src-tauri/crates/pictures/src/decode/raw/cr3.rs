//! Canon's CR3, which is made of boxes as MP4 is.
//!
//! It has three JPEGs: a thumbnail beside the metadata, a preview in a box of its own, and one of full size as the
//! first track. The other tracks are sensor data.

use super::{Contents, Preview, number_at, slice};
use crate::PictureError;
use crate::decode::tiff::Tiff;

const METADATA_UUID: [u8; 16] = 0x85c0b687_820f_11e0_8111_f4ce462b6a48_u128.to_be_bytes();
const PREVIEW_UUID: [u8; 16] = 0xeaf42b5e_1c98_4b88_b9fb_b7dc406e4d16_u128.to_be_bytes();
const MAX_BOXES: usize = 64;

pub(super) fn contents(file: &[u8]) -> Result<Contents<'_>, PictureError> {
    let movie = find(file, b"moov", &[]).ok_or(PictureError::CutShort)?;
    let metadata = find(movie, b"uuid", &METADATA_UUID).unwrap_or_default();
    let thumbnail = find(metadata, b"THMB", &[]);
    // Eight bytes come between the UUID and the box inside.
    let preview = find(file, b"uuid", &PREVIEW_UUID).and_then(|body| find(body.get(8..)?, b"PRVW", &[]));
    // In both, the JPEG follows 16 bytes that give its size.
    let small_jpegs = [thumbnail, preview].into_iter().filter_map(|body| body?.get(16..));
    let mut previews: Vec<_> = small_jpegs.map(Preview::Jpeg).collect();
    for (_, track) in boxes(movie).filter(|&(name, _)| name == b"trak") {
        if let Some((offset, length)) = first_sample(track) {
            previews.push(Preview::Jpeg(slice(file, offset, length)?));
        }
    }
    let exif = find(metadata, b"CMT1", &[]).and_then(|exif| Tiff::open(exif).ok());
    let orientation = exif.and_then(|exif| exif.first_directory().ok()?.orientation());
    Ok(Contents { previews, orientation, sensor_size: None, exif: find(metadata, b"CMT2", &[]) })
}

/// The offset in the file and the length of a track's first sample.
fn first_sample(track: &[u8]) -> Option<(u64, u64)> {
    let media = find(track, b"mdia", &[])?;
    let information = find(media, b"minf", &[])?;
    let table = find(information, b"stbl", &[])?;
    // The offsets follow a version and a count, of four bytes each.
    let offsets = find(table, b"co64", &[])?;
    let offset = number_at(offsets, 8, 8).ok()?;
    let lengths = find(table, b"stsz", &[])?;
    // One length for all samples, or 0 and then a list.
    let length = match number_at(lengths, 4, 4).ok()? {
        0 => number_at(lengths, 12, 4).ok()?,
        shared => shared,
    };
    Some((offset, length))
}

/// What follows `prefix` in the first box of that name that starts with it.
fn find<'a>(parent: &'a [u8], name: &[u8; 4], prefix: &[u8]) -> Option<&'a [u8]> {
    boxes(parent).filter(|&(found, _)| found == name).find_map(|(_, body)| body.strip_prefix(prefix))
}

/// The name and the body of each box, up to the first that does not fit.
fn boxes(mut rest: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let next = move || {
        // A length of 0 means all the rest, and 1 that a longer number follows the name.
        let (header, length) = match number_at(rest, 0, 4).ok()? {
            0 => (8, rest.len() as u64),
            1 => (16, number_at(rest, 8, 8).ok()?),
            length => (8, length),
        };
        let whole = slice(rest, 0, length).ok()?;
        rest = &rest[whole.len()..];
        Some((whole.get(4..8)?, whole.get(header..)?))
    };
    std::iter::from_fn(next).take(MAX_BOXES)
}
