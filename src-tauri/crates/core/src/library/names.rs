//! What a photo may be called.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, GraphemeExtend};

use crate::error::{Fault, Result};

const MOST_LETTERS: usize = 120;
/// Only these are taken off a file's name, because what follows a dot may be part of it, as in `Trip 12.05.2024`.
pub const PICTURE_EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "gif", "bmp", "webp", "tif", "tiff", "heic", "heif", "hif", "avif", "jxl",
    "dng", "cr2", "cr3", "nef", "arw", "raf", "rw2", "pef", "orf", "srw", "nrw", "sr2", "srf", "rwl", "raw", "3fr",
    "erf", "mef", "iiq", "dcr", "kdc", "apng", "dib",
];
const BLANK_BRAILLE: char = '\u{2800}';

fn is_visible(letter: char) -> bool {
    let is_blank = letter.is_whitespace() || letter.is_control() || letter == BLANK_BRAILLE;
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
    let needs_a_base = CodePointSetData::new::<GraphemeExtend>().contains(letter);
    !is_blank && !is_ignorable && !needs_a_base
}

/// The name on one line, or nothing if none of it can be seen.
fn tidy(name: &str) -> String {
    if !name.chars().any(is_visible) {
        return String::new();
    }
    name.replace(char::is_control, " ").trim().into()
}

/// A name that the player typed.
pub(crate) fn typed(name: &str) -> Result<String> {
    let name = tidy(name);
    if !(1..=MOST_LETTERS).contains(&name.chars().count()) {
        return Err(Fault::NameLength { max: MOST_LETTERS as u32 }.into());
    }
    Ok(name)
}

fn without_extension(file_name: &str) -> Option<&str> {
    let (name, extension) = file_name.rsplit_once('.')?;
    PICTURE_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension.trim())).then_some(name)
}

pub(super) fn has_picture_extension(file_name: &str) -> bool {
    without_extension(file_name).is_some()
}

/// A folder's name, as that of an album.
pub(crate) fn from_folder(name: &str) -> String {
    tidy(&name.chars().take(MOST_LETTERS).collect::<String>())
}

/// The name that a file gives its photo. If it is empty, the UI has a word for it.
pub(super) fn from_file(file_name: &str) -> String {
    from_folder(without_extension(file_name).unwrap_or(file_name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pictures_extension_is_taken_off() {
        let files = ["Trip 12.05.2024", "Trip 12.05.2024.JPG", "St. Ives", "a.b.heic", "\u{200b}.png"];
        assert_eq!(files.map(from_file), ["Trip 12.05.2024", "Trip 12.05.2024", "St. Ives", "a.b", ""]);
    }

    #[test]
    fn a_name_needs_something_that_can_be_seen() {
        for invisible in ["", " \u{3000}", "\u{200b}\u{feff}", "\u{3164}", "\u{2800}", "\u{202e}\u{301}", "\u{7}"] {
            assert!(typed(invisible).is_err(), "{invisible:?}");
        }
        let family = "👨\u{200d}👩\u{200d}👧 ❤\u{fe0f}";
        assert_eq!((typed(family).unwrap(), typed(" two\nlines ").unwrap()), (family.into(), "two lines".into()));
    }
}
