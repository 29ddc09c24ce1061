//! AVIF: pictures coded with AV1, in a HEIF container. An animation names its first frame as its picture.

use heifer::color::ColorParams;
use heifer::heifer_isobmff::boxes::{ColorInfo, FileType, Property};
use heifer::heifer_isobmff::{BoxIter, HeifFile, ItemId};
use heifer::{Image, Sample};

use super::container::{
    Colours, check_parts, colour_properties, first_tile, stated_size, tone_mapped, without_trailer,
};
use super::{Decoded, Limits, Sizing, av1};
use crate::PictureError;
use crate::colour::ColourTags;

const ALPHA: &str = "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha";
const RGBA: usize = 4;
const BYTES_PER_PIXEL: f32 = 11.0;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    let Some(Ok(first)) = BoxIter::new(bytes).next() else { return false };
    &first.header.box_type.0 == b"ftyp"
        && FileType::parse(first.content).is_ok_and(|brands| brands.has_brand(b"avif") || brands.has_brand(b"avis"))
}

pub(super) fn decode(bytes: &[u8], limits: Limits, sizing: Sizing) -> Result<Decoded, PictureError> {
    let bytes = without_trailer(bytes).map_err(|error| match error {
        PictureError::UnsupportedVariant { .. } => unsupported(),
        other => other,
    })?;
    let file = HeifFile::parse(bytes)?;
    check_parts(&file, bytes.len())?;
    let colours = Colours::read(&file, stream_tags(&file));
    let for_alpha = if alpha_of(&file, file.primary_id).is_some() { RGBA as f32 } else { 0.0 };
    limits.check(stated_size(&file, file.primary_id)?, colours.bytes_per_pixel(BYTES_PER_PIXEL + for_alpha))?;
    let image = match colours.hdr {
        Some(hdr) => tone_mapped(primary_picture(&file, limits)?, hdr),
        None => primary_picture(&file, limits)?,
    };
    // A crop can leave too little.
    limits.check((image.width, image.height), 0.0)?;
    Ok(colours.into_decoded(image, sizing))
}

pub(super) fn unsupported() -> PictureError {
    PictureError::unsupported_variant("AVIF")
}

fn stream_tags(file: &HeifFile) -> Option<ColourTags> {
    let stream = file.item_data(first_tile(file, file.primary_id)).ok()?;
    let config = av1::colour_config(&stream).ok()?;
    ColourTags::stated(config.color_primaries.into(), config.transfer_characteristics.into())
}

/// The picture with its alpha, cropped and turned as the file asks.
fn primary_picture<S: Sample>(file: &HeifFile, limits: Limits) -> Result<Image<S>, PictureError> {
    let mut image = picture(file, file.primary_id, limits)?;
    if let Some(alpha) = alpha_of(file, file.primary_id) {
        set_alpha(&mut image, &picture(file, alpha, limits)?)?;
    }
    for property in file.item_properties(file.primary_id)? {
        image = match *property {
            Property::CleanAperture { width, height, horiz_offset, vert_offset } => {
                let (left, width) = cropped_span(image.width, width, horiz_offset);
                let (top, height) = cropped_span(image.height, height, vert_offset);
                image.crop(left, top, width, height)
            }
            Property::Rotation(quarters @ 1..) => image.rotate_ccw(quarters),
            Property::Mirror(top_to_bottom) => image.mirror(top_to_bottom),
            _ => image,
        };
    }
    Ok(image)
}

/// The start and length of a crop along one side. The file gives fractions: the length, and the shift of its middle.
/// A crop that makes no sense is ignored, as browsers ignore it.
fn cropped_span(side: u32, length: (u32, u32), shift: (i32, u32)) -> (u32, u32) {
    let length = (f64::from(length.0) / f64::from(length.1)).round();
    let shift = f64::from(shift.0) / f64::from(shift.1);
    let start = ((f64::from(side) - length) / 2.0 + shift).floor();
    let fits = length >= 1.0 && start >= 0.0 && start + length <= f64::from(side);
    if fits { (start as u32, length as u32) } else { (0, side) }
}

fn alpha_of(file: &HeifFile, picture: ItemId) -> Option<ItemId> {
    file.referencing_items(picture, b"auxl").into_iter().find(|&item| {
        let mut properties = file.item_properties(item).into_iter().flatten();
        properties.any(|property| matches!(property, Property::AuxiliaryType(kind) if kind == ALPHA))
    })
}

/// Alpha is coded as a grey picture of its own.
fn set_alpha<S: Sample>(image: &mut Image<S>, alpha: &Image<S>) -> Result<(), PictureError> {
    if (alpha.width, alpha.height, alpha.bit_depth) != (image.width, image.height, image.bit_depth) {
        return Err(unsupported());
    }
    for (pixel, grey) in image.data.as_chunks_mut::<RGBA>().0.iter_mut().zip(alpha.data.as_chunks::<RGBA>().0) {
        pixel[3] = grey[0];
    }
    image.has_alpha = true;
    Ok(())
}

fn picture<S: Sample>(file: &HeifFile, item: ItemId, limits: Limits) -> Result<Image<S>, PictureError> {
    let coding = colour_properties(file, item).find_map(|colour| match *colour {
        ColorInfo::Nclx { matrix, full_range, .. } => Some(ColorParams { matrix, full_range }),
        ColorInfo::Icc(_) => None,
    });
    let tile_size = stated_size(file, first_tile(file, item))?;
    limits.check(tile_size, BYTES_PER_PIXEL)?;
    let decode_tile = |tile: ItemId| match &file.item(tile)?.item_type.0 {
        b"av01" => av1::decode(&file.item_data(tile)?, tile_size, coding),
        _ => Err(unsupported()),
    };
    match &file.item(item)?.item_type.0 {
        // A grid's alpha is a grid too, or else each tile has its own.
        b"grid" => grid(file, item, tile_size, limits, |tile| {
            let mut image = decode_tile(tile)?;
            if let Some(alpha) = alpha_of(file, tile) {
                set_alpha(&mut image, &av1::decode(&file.item_data(alpha)?, tile_size, None)?)?;
            }
            Ok(image)
        }),
        _ => decode_tile(item),
    }
}

/// Joins tiles of one size, row by row. Those on the right and at the bottom may overhang.
fn grid<S: Sample>(
    file: &HeifFile,
    item: ItemId,
    (tile_width, tile_height): (u32, u32),
    limits: Limits,
    decode_tile: impl Fn(ItemId) -> Result<Image<S>, PictureError>,
) -> Result<Image<S>, PictureError> {
    let grid = file.grid(item)?;
    let (width, height) = (grid.output_width, grid.output_height);
    limits.check((width, height), BYTES_PER_PIXEL)?;
    let (columns, rows) = (u32::from(grid.columns), u32::from(grid.rows));
    let tiles = file.referenced_items(item, b"dimg");
    let needed = (width.div_ceil(tile_width), height.div_ceil(tile_height));
    if needed != (columns, rows) || tiles.len() != (columns * rows) as usize {
        return Err(PictureError::damaged("its tiles do not fill it"));
    }
    let mut whole = Image::filled_samples(width, height, 8, [S::default(); RGBA]);
    for (index, &tile) in (0..).zip(tiles) {
        let tile = decode_tile(tile)?;
        whole.bit_depth = tile.bit_depth;
        whole.has_alpha |= tile.has_alpha;
        paste(&mut whole, &tile, index % columns * tile_width, index / columns * tile_height);
    }
    Ok(whole)
}

fn paste<S: Sample>(whole: &mut Image<S>, tile: &Image<S>, left: u32, top: u32) {
    let start = left as usize * RGBA;
    let length = tile.width.min(whole.width - left) as usize * RGBA;
    let targets = whole.data.chunks_exact_mut(whole.width as usize * RGBA).skip(top as usize);
    for (target, row) in targets.zip(tile.data.chunks_exact(tile.width as usize * RGBA)) {
        target[start..][..length].copy_from_slice(&row[..length]);
    }
}
