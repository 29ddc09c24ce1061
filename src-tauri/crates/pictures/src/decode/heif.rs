//! HEIC: pictures coded with HEVC, in a HEIF container.

use std::borrow::Cow;

use heifer::heifer_hevc_dec::nal::NalUnit;
use heifer::heifer_hevc_dec::params::ParameterSets;
use heifer::heifer_isobmff::boxes::Property;
use heifer::heifer_isobmff::{BoxIter, HeifFile};
use image::metadata::Orientation;

use super::container::{Colours, check_parts, first_tile, stated_size, tone_mapped, without_trailer};
use super::{Decoded, Limits, Sizing};
use crate::PictureError;
use crate::colour::ColourTags;

impl From<heifer::Error> for PictureError {
    fn from(error: heifer::Error) -> Self {
        match error {
            heifer::Error::Container(error) => error.into(),
            heifer::Error::Unsupported(_) => Self::unsupported_variant("HEIF"),
            other => Self::damaged(other),
        }
    }
}

pub(super) fn decode(bytes: &[u8], limits: Limits, sizing: Sizing) -> Result<Decoded, PictureError> {
    let bytes = without_trailer(bytes)?;
    let file = HeifFile::parse(bytes)?;
    let colours = Colours::read(&file, stream_tags(&file));
    // A grid is put together a tile at a time. A picture in one piece has its planes beside it.
    let is_grid = first_tile(&file, file.primary_id) != file.primary_id;
    let bytes_per_pixel = colours.bytes_per_pixel(if is_grid { 5.0 } else { 11.0 });
    limits.check(stated_size(&file, file.primary_id)?, bytes_per_pixel)?;
    check_parts(&file, bytes.len())?;
    // The stated size can lie, and tiles overhang it a little.
    let options =
        heifer::Options { max_threads: 0, max_pixels: limits.most_bytes() / bytes_per_pixel as u64 * 11 / 10 };
    let (bytes, orientation) = if let Some(turn) = plain_turn(&file)
        && let Some(unturned) = without_turns(bytes)
    {
        (Cow::Owned(unturned), turn)
    } else {
        (Cow::Borrowed(bytes), Orientation::NoTransforms)
    };
    let image = match colours.hdr {
        Some(hdr) => tone_mapped(heifer::decode_with_options(&bytes, &options)?, hdr),
        None => heifer::decode_rgba8(&bytes, &options)?,
    };
    Ok(Decoded { orientation, ..colours.into_decoded(image, sizing) })
}

/// The picture's turn, if that is all there is to do to it, as in a photo from a phone held upright. Such a picture is
/// turned after it is shrunk, since the decoder would turn a second full-size copy.
fn plain_turn(file: &HeifFile) -> Option<Orientation> {
    let is_picture_or_grid = matches!(&file.primary_item().ok()?.item_type.0, b"hvc1" | b"grid");
    let parts = file.referenced_items(file.primary_id, b"dimg");
    let mut properties_of_parts = parts.iter().flat_map(|&part| file.item_properties(part)).flatten();
    if !is_picture_or_grid || properties_of_parts.any(is_transform) {
        return None;
    }
    let properties = file.item_properties(file.primary_id).ok()?;
    let transforms: Vec<_> = properties.filter(|property| is_transform(property)).collect();
    // The container counts quarters anticlockwise.
    match transforms[..] {
        [Property::Rotation(1)] => Some(Orientation::Rotate270),
        [Property::Rotation(2)] => Some(Orientation::Rotate180),
        [Property::Rotation(3)] => Some(Orientation::Rotate90),
        _ => None,
    }
}

fn is_transform(property: &Property) -> bool {
    matches!(property, Property::Rotation(_) | Property::Mirror(_) | Property::CleanAperture { .. })
}

/// A copy of the file in which every turn is zero.
fn without_turns(bytes: &[u8]) -> Option<Vec<u8>> {
    fn content<'a>(boxes: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
        BoxIter::new(boxes).flatten().find(|part| &part.header.box_type.0 == name).map(|part| part.content)
    }
    // The index starts with four bytes of version and flags.
    let index = content(bytes, b"meta")?.get(4..)?;
    let properties = content(content(index, b"iprp")?, b"ipco")?;
    let mut copy = bytes.to_vec();
    for turn in BoxIter::new(properties).flatten().filter(|part| &part.header.box_type.0 == b"irot") {
        let position = turn.content.as_ptr().addr() - bytes.as_ptr().addr();
        copy[position..][..turn.content.len()].fill(0);
    }
    Some(copy)
}

/// The colour tags in the HEVC stream's own header, which is the only place where some encoders write them.
fn stream_tags(file: &HeifFile) -> Option<ColourTags> {
    let config = file.hevc_config(first_tile(file, file.primary_id)).ok()??;
    let mut sets = ParameterSets::default();
    for unit in &config.nal_units {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let video = sets.sps.iter().flatten().find_map(|sequence| sequence.vui.as_ref())?;
    ColourTags::stated(video.colour_primaries.into(), video.transfer_characteristics.into())
}
