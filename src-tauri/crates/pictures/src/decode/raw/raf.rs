//! Fujifilm's RAF. Its header points to one JPEG, whose own EXIF data holds the orientation.

use super::{Contents, Preview, number_at, slice};
use crate::PictureError;

pub(super) const SIGNATURE: &[u8] = b"FUJIFILMCCD-RAW";

pub(super) fn contents(bytes: &[u8]) -> Result<Contents<'_>, PictureError> {
    let offset = number_at(bytes, 84, 4)?;
    let length = number_at(bytes, 88, 4)?;
    let preview = Preview::Jpeg(slice(bytes, offset, length)?);
    Ok(Contents { previews: vec![preview], ..Contents::default() })
}
