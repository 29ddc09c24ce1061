//! Fujifilm's RAF. Its header points to one JPEG, whose own EXIF data holds the orientation.

use super::{Contents, Preview, number_at, slice};
use crate::PictureError;

pub(super) const SIGNATURE: &[u8] = b"FUJIFILMCCD-RAW";
/// Where the header has these two numbers.
const JPEG_OFFSET_AT: usize = 84;
const JPEG_LENGTH_AT: usize = 88;

pub(super) fn contents(bytes: &[u8]) -> Result<Contents<'_>, PictureError> {
    let offset = number_at(bytes, JPEG_OFFSET_AT, 4)?;
    let length = number_at(bytes, JPEG_LENGTH_AT, 4)?;
    let preview = Preview::Jpeg(slice(bytes, offset, length)?);
    Ok(Contents { previews: vec![preview], ..Contents::default() })
}
