//! The container that HEIC and AVIF share: where it ends, and what it says about the picture's colours.

use fast_image_resize::FilterType;
use heifer::Image;
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{self, BoxIter, HeifFile, ItemId};
use image::metadata::Orientation;

use super::{Decoded, Sizing};
use crate::PictureError;
use crate::colour::{Channels, ColourTags, flatten, flatten_premultiplied};
use crate::hdr::Hdr;
use crate::picture::resample;

/// Enough for the largest grid, of 256 by 256 tiles, with its alpha and more.
const MAX_PARTS: usize = 1 << 18;
/// What a small file may have us read, beyond twice its length.
const SPARE_BYTES: u64 = 16_000_000;

impl From<heifer_isobmff::Error> for PictureError {
    fn from(error: heifer_isobmff::Error) -> Self {
        match error {
            heifer_isobmff::Error::UnexpectedEof => Self::CutShort,
            other => Self::damaged(other),
        }
    }
}

/// The file without whatever a phone or an editor appended to it: a video, XMP, or the maker's own records.
///
/// The picture ends where the bytes stop being whole boxes, or where another file starts. A box that is truly cut is
/// dropped as well. The index (`meta`) then points past the end, and reading the picture reports that.
pub(super) fn without_trailer(bytes: &[u8]) -> Result<&[u8], PictureError> {
    let mut end = 0;
    let mut has_index = false;
    for part in BoxIter::new(bytes).map_while(Result::ok) {
        let name = &part.header.box_type.0;
        if has_index && matches!(name, b"ftyp" | b"meta") {
            break;
        }
        has_index |= name == b"meta";
        end = part.offset + part.header.header_size as usize + part.content.len();
    }
    let is_film = BoxIter::new(&bytes[..end]).flatten().any(|part| &part.header.box_type.0 == b"moov");
    match (has_index, is_film) {
        (true, _) => Ok(&bytes[..end]),
        (false, true) => Err(PictureError::unsupported_variant("HEIF")),
        (false, false) => Err(PictureError::CutShort),
    }
}

/// Adds up the parts of the picture and of its alpha. Blank tiles may share their bytes, but a file must not have us
/// read it over and over.
pub(super) fn check_parts(file: &HeifFile, file_length: usize) -> Result<(), PictureError> {
    let mut waiting = file.referencing_items(file.primary_id, b"auxl");
    waiting.push(file.primary_id);
    let mut part_count = 0;
    let mut total_bytes = 0;
    while let Some(item) = waiting.pop() {
        let parts = file.referenced_items(item, b"dimg");
        part_count += parts.len();
        // An item that cannot be read is the decoder's to report, if it is needed.
        total_bytes += file.item_data(item).map_or(0, |data| data.len() as u64);
        if part_count > MAX_PARTS || total_bytes > 2 * file_length as u64 + SPARE_BYTES {
            return Err(PictureError::damaged("its tiles overlap"));
        }
        waiting.extend(parts);
    }
    Ok(())
}

pub(super) fn stated_size(file: &HeifFile, item: ItemId) -> Result<(u32, u32), PictureError> {
    file.image_size(item)?.ok_or_else(|| PictureError::damaged("it states no size"))
}

/// The item itself or, if it is a grid, its first tile.
pub(super) fn first_tile(file: &HeifFile, item: ItemId) -> ItemId {
    file.referenced_items(item, b"dimg").first().copied().unwrap_or(item)
}

/// An item's colour properties. Some writers put those of a grid on its tiles.
pub(super) fn colour_properties<'a>(file: &'a HeifFile, item: ItemId) -> impl Iterator<Item = &'a ColorInfo> {
    let properties = [item, first_tile(file, item)].into_iter().flat_map(|item| file.item_properties(item)).flatten();
    properties.filter_map(|property| match property {
        Property::Color(colour) => Some(colour),
        _ => None,
    })
}

/// What the samples of the primary picture mean.
pub(super) struct Colours {
    /// An HDR picture is decoded at its full depth, and tone-mapped before `into_decoded`.
    pub(super) hdr: Option<Hdr>,
    icc: Option<Vec<u8>>,
    premultiplied: bool,
}

impl Colours {
    /// The tags in the coded stream count only where the container has none.
    pub(super) fn read(file: &HeifFile, stream_tags: Option<ColourTags>) -> Self {
        let profile = colour_properties(file, file.primary_id).find_map(|colour| match colour {
            ColorInfo::Icc(icc) if !icc.is_empty() => Some(icc),
            _ => None,
        });
        let container_tags = colour_properties(file, file.primary_id).find_map(|colour| match *colour {
            ColorInfo::Nclx { primaries, transfer, .. } => ColourTags::stated(primaries, transfer),
            ColorInfo::Icc(_) => None,
        });
        let tags = container_tags.or(stream_tags);
        let profile_tags = profile.and_then(|icc| ColourTags::in_profile(icc));
        let hdr = [tags, profile_tags].into_iter().flatten().find_map(Hdr::from_tags);
        let icc = match hdr {
            Some(_) => None,
            None => profile.cloned().or_else(|| tags?.to_icc()),
        };
        let premultiplied = !file.referenced_items(file.primary_id, b"prem").is_empty();
        Self { hdr, icc, premultiplied }
    }

    /// An HDR picture is held at 16 bits, and then once more at 8.
    pub(super) fn bytes_per_pixel(&self, ordinary: f32) -> f32 {
        ordinary + if self.hdr.is_some() { 8.0 } else { 0.0 }
    }

    /// The container's rotation is already applied to `image`, so EXIF's must not be applied again.
    pub(super) fn into_decoded(self, image: Image<u8>, sizing: Sizing) -> Decoded {
        let image = shrunk_if_opaque(image, sizing);
        let size = (image.width, image.height);
        let rgb = if self.premultiplied { flatten_premultiplied::<4>(image.data) } else { flatten::<4>(image.data) };
        let (channels, samples) = if self.icc.as_deref().is_some_and(is_grey_profile) {
            (Channels::Grey, rgb.into_iter().step_by(3).collect())
        } else {
            (Channels::Rgb, rgb)
        };
        Decoded { size, channels, samples, icc: self.icc, camera_icc: None, orientation: Orientation::NoTransforms }
    }
}

/// An ICC profile's header names its colour space in these four bytes.
fn is_grey_profile(icc: &[u8]) -> bool {
    icc.get(16..20) == Some(b"GRAY")
}

/// Shrinking comes anyway, and is quicker on four samples a pixel. It also leaves fewer alpha samples to drop.
fn shrunk_if_opaque(image: Image<u8>, sizing: Sizing) -> Image<u8> {
    let size = (image.width, image.height);
    let (width, height) = sizing(size);
    if image.has_alpha || (width, height) == size {
        return image;
    }
    let data = resample(&image.data, size, (width, height), FilterType::CatmullRom);
    Image { width, height, data, ..image }
}

pub(super) fn tone_mapped(image: Image<u16>, hdr: Hdr) -> Image<u8> {
    let data = hdr.tone_map::<4>(&image.data, image.max_value());
    Image { width: image.width, height: image.height, bit_depth: 8, has_alpha: image.has_alpha, data }
}
