//! What a camera says of its photo. None of it is kept.

use moxcms::ColorProfile;

use super::tiff::{Directory, Tiff};

const EXIF_DIRECTORY: u16 = 0x8769;
const INTEROPERABILITY_DIRECTORY: u16 = 0xa005;
const INTEROPERABILITY_INDEX: u16 = 1;
const COLOUR_SPACE: u16 = 0xa001;
const ADOBE_RGB: u32 = 2;
const DATE_TAKEN: u16 = 0x9003;
const FRACTION_OF_SECOND: u16 = 0x9291;

/// A CR3 has it as a TIFF of its own.
fn camera_directory(tiff: &[u8]) -> Option<Directory<'_>> {
    let first = Tiff::open(tiff).ok()?.first_directory().ok()?;
    Some(first.child(EXIF_DIRECTORY).unwrap_or(first))
}

/// A camera that is set to Adobe RGB embeds no profile. It says so with the index R03, or with a colour space of its own.
pub(super) fn profile(tiff: &[u8]) -> Option<Vec<u8>> {
    let camera = camera_directory(tiff)?;
    let index = camera.child(INTEROPERABILITY_DIRECTORY).and_then(|directory| directory.text(INTEROPERABILITY_INDEX));
    let is_adobe = index == Some("R03") || camera.number(COLOUR_SPACE) == Ok(Some(ADOBE_RGB));
    is_adobe.then(|| ColorProfile::new_adobe_rgb().encode().ok())?
}

/// When a photo was taken, as text that sorts by time.
pub fn taken_at(file: &[u8]) -> Option<String> {
    let when = |tiff: &[u8]| {
        let camera = camera_directory(tiff)?;
        Some(format!("{}.{}", camera.text(DATE_TAKEN)?, camera.text(FRACTION_OF_SECOND).unwrap_or_default()))
    };
    // A raw file is a TIFF itself. Every other format embeds one, most of them near the start and the rest at the end.
    const REACH: usize = 1 << 20;
    let near_an_end = (0..file.len().min(REACH)).chain(file.len().saturating_sub(REACH).max(REACH)..file.len());
    let mut headers =
        near_an_end.filter(|&at| at == 0 || matches!(file[at..], [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..]));
    headers.find_map(|at| when(&file[at..]))
}
