//! Raw files that are made of TIFF directories: DNG, CR2, NEF, ARW and RW2 among them.

use super::{Contents, Preview};
use crate::PictureError;
use crate::decode::tiff::code::{compression, photometric};
use crate::decode::tiff::{self, Directory, Tiff, tag};

const PANASONIC_SIGNATURE: &[u8] = b"IIU\0";
const OLYMPUS_SIGNATURES: [&[u8]; 3] = [b"IIRO", b"IIRS", b"MMOR"];
/// Tags whose value is a whole JPEG.
const PANASONIC_PREVIEWS: [u16; 2] = [0x2e, 0x127];

/// NEF and ARW have no signature. They start with a thumbnail, and keep sensor data where a TIFF has its page.
pub(super) fn is_raw(bytes: &[u8]) -> bool {
    if bytes.starts_with(PANASONIC_SIGNATURE) || OLYMPUS_SIGNATURES.iter().any(|start| bytes.starts_with(start)) {
        return true;
    }
    if !tiff::has_signature(bytes) {
        return false;
    }
    let Ok(first) = Tiff::open(bytes).and_then(Tiff::first_directory) else { return false };
    let is_cr2 = bytes.get(8..11) == Some(b"CR\x02");
    if is_cr2 || first.has(tag::DNG_VERSION) || is_sensor_data(first) {
        return true;
    }
    if first.is_page() {
        return false;
    }
    let Ok(directories) = first.tiff.directories() else { return false };
    let has_page = directories.iter().any(|directory| directory.is_page());
    !has_page || directories.into_iter().any(is_sensor_data)
}

pub(super) fn contents(bytes: &[u8]) -> Result<Contents<'_>, PictureError> {
    let tiff = Tiff::open(bytes)?;
    let first = tiff.first_directory()?;
    let mut contents = Contents { orientation: first.orientation(), ..Contents::default() };
    if bytes.starts_with(PANASONIC_SIGNATURE) {
        for tag in PANASONIC_PREVIEWS {
            contents.previews.extend(first.bytes(tag)?.map(Preview::Jpeg));
        }
        return Ok(contents);
    }
    for directory in tiff.directories()? {
        if is_sensor_data(directory) {
            contents.sensor_size = contents.sensor_size.or(directory.size().ok());
            continue;
        }
        contents.previews.extend(pointed_to(directory)?);
        contents.previews.extend(in_blocks(directory)?);
    }
    // A DNG lists all its previews, and may hold sensor data as ordinary JPEGs.
    if !first.has(tag::DNG_VERSION) {
        contents.previews.extend(unlisted(bytes));
    }
    Ok(contents)
}

/// Each maker's notes have a layout of their own, but a JPEG in them is known by its chain of markers.
fn unlisted(bytes: &[u8]) -> impl Iterator<Item = Preview<'_>> {
    const MOST_TRIED: usize = 4096;
    let starts =
        (0..bytes.len()).filter(|&at| matches!(bytes[at..], [0xff, 0xd8, 0xff, 0xc4 | 0xdb | 0xe0..=0xef, ..]));
    starts.take(MOST_TRIED).map(|at| Preview::Jpeg(&bytes[at..]))
}

fn is_sensor_data(directory: Directory) -> bool {
    let colours = directory.number(tag::PHOTOMETRIC);
    let coding = directory.number(tag::COMPRESSION);
    matches!(colours, Ok(Some(photometric::COLOUR_FILTER_ARRAY | photometric::LINEAR_RAW)))
        || matches!(coding, Ok(Some(coding)) if compression::OF_SENSORS.contains(&coding))
}

/// A JPEG given by its offset and length, as in NEF and ARW.
fn pointed_to(directory: Directory<'_>) -> Result<Option<Preview<'_>>, PictureError> {
    let offset = directory.number(tag::JPEG_OFFSET)?;
    let length = directory.number(tag::JPEG_LENGTH)?;
    let (Some(offset), Some(length)) = (offset, length) else { return Ok(None) };
    Ok(Some(Preview::Jpeg(directory.tiff.slice(offset, length)?)))
}

/// The directory's own picture, as in CR2 and DNG.
fn in_blocks(directory: Directory<'_>) -> Result<Option<Preview<'_>>, PictureError> {
    use compression::{DEFLATE, JPEG, JPEG_XL, LZW, NONE, OLD_JPEG};
    use photometric::{BLACK_IS_ZERO, RGB, YCBCR};
    let coding = directory.number(tag::COMPRESSION)?;
    let colours = directory.number(tag::PHOTOMETRIC)?;
    if coding == Some(JPEG_XL) && matches!(colours, Some(RGB | YCBCR)) {
        let size = directory.size()?;
        return Ok(only_strip(directory)?.map(|strip| Preview::JpegXl(strip, size)));
    }
    let has_eight_bits = directory.number(tag::BITS_PER_SAMPLE)? == Some(8);
    if matches!(coding, Some(NONE | LZW | DEFLATE)) && colours == Some(RGB) && has_eight_bits {
        return Ok(Some(Preview::Page(directory)));
    }
    // A DNG may also hold masks and depth maps as JPEGs.
    if !matches!(coding, Some(OLD_JPEG | JPEG)) || !matches!(colours, None | Some(BLACK_IS_ZERO | RGB | YCBCR)) {
        return Ok(None);
    }
    let needs_page = coding == Some(JPEG) && (directory.has(tag::JPEG_TABLES) || colours == Some(RGB));
    // A JPEG that stands alone can be shrunk while it is decoded.
    if !needs_page && let Some(strip) = only_strip(directory)? {
        return Ok(Some(Preview::Jpeg(strip)));
    }
    let is_ordinary = coding == Some(JPEG) && has_eight_bits;
    Ok(is_ordinary.then_some(Preview::Page(directory)))
}

fn only_strip(directory: Directory<'_>) -> Result<Option<&[u8]>, PictureError> {
    let is_one_tile =
        directory.number(tag::COMPRESSION)? == Some(compression::JPEG_XL) && directory.has(tag::TILE_OFFSETS);
    let (offsets, lengths) =
        if is_one_tile { (tag::TILE_OFFSETS, tag::TILE_LENGTHS) } else { (tag::STRIP_OFFSETS, tag::STRIP_LENGTHS) };
    let offsets = directory.numbers(offsets)?;
    let only_offset = offsets.filter(|offsets| offsets.count() == 1).and_then(|offsets| offsets.first());
    let length = directory.number(lengths)?;
    let (Some(offset), Some(length)) = (only_offset, length) else { return Ok(None) };
    Ok(Some(directory.tiff.slice(offset, length)?))
}
