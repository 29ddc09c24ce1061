//! What the UI draws a jigsaw from: its outlines, the colours of its pieces, and its picture in several sizes.

use std::borrow::Cow;
use std::iter::successors;

use quintet_games::jigsaw::{Outlines, Pattern};
use quintet_games::{Artwork, Chance, Crop};
use quintet_pictures::{Colours, DETAIL_SIDE, Picture, Region, Tint};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Library, to_crop, to_region};
use crate::error::Result;

/// In a key, it stands where a picture's id would, for a jigsaw that has none.
const NO_PICTURE: &str = "plain";
const PLAIN_SIDE: u32 = 160;
/// The picture is halved until it is no longer than this, in pixels.
const SMALLEST_SIDE: u32 = 320;
/// A picture that is any longer comes as details at its largest size.
const LONGEST_HELD_WHOLE: u32 = 2016;
/// The colours of the pieces are taken from a copy of this length.
const SAMPLED_SIDE: u32 = 504;

/// All that decides how the pieces look. A jigsaw's setup has these fields.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[ts(rename = "JigsawDesign")]
pub struct Design {
    pub artwork: Option<Artwork>,
    pub pattern: Pattern,
}

/// An image of the tile protocol.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "JigsawImage")]
struct Image {
    key: String,
    width: u32,
}

/// The largest size in squares that overlap a little, and start `side` pixels apart. The key of each is this one, `_` and its number, row by row.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "JigsawDetails")]
struct Details {
    key: String,
    width: u32,
    height: u32,
    side: u32,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JigsawCut {
    /// The finished picture, from the smallest to the largest.
    sizes: Vec<Image>,
    /// Only a large part of a sharp copy has them.
    details: Option<Details>,
    outlines: Outlines,
    tints: Vec<Tint>,
    by_colour: Vec<u16>,
}

/// A cut to look at before dealing. A deal has the same rows and columns, and knobs of its own.
#[derive(Debug, Serialize, TS)]
pub struct JigsawPreview {
    width: u32,
    height: u32,
    /// The outline of each.
    pieces: Vec<Vec<[u16; 2]>>,
}

impl JigsawPreview {
    pub fn new(crop: Crop, pieces: u32) -> Result<Self> {
        const LONG_SIDE: u32 = 2000;
        let pattern = Pattern::deal(pieces, (crop.width, crop.height), &mut Chance::new(1))?;
        let (width, height) = pattern.size();
        let [width, height] = [width, height].map(|side| side * LONG_SIDE / width.max(height));
        let in_pixels =
            |outline: Vec<[f32; 2]>| outline.into_iter().map(|point| point.map(|place| place.round() as u16)).collect();
        Ok(Self {
            width,
            height,
            pieces: Outlines::new(pattern).polygons((width, height)).into_iter().map(in_pixels).collect(),
        })
    }
}

/// What a jigsaw shows when it has no picture: a wash in which no two places have the same colour.
fn plain_jpeg() -> Vec<u8> {
    let colour_at = |x, y| [(80 + x) as u8, (190 - y / 2 - x / 4) as u8, (90 + y) as u8];
    Picture::from_rgb(PLAIN_SIDE, PLAIN_SIDE, colour_at).to_jpeg()
}

/// `sharpest` is the face with all the pixels that there are.
fn sizes_of(face: &Artwork, sharpest: Region) -> Vec<Image> {
    let longest = sharpest.width.max(sharpest.height);
    let sides = successors(Some(longest), |&side| (side > SMALLEST_SIDE).then_some(side / 2));
    let image = |side| Image { key: format!("{}_{side}", face.key()), width: sharpest.width * side / longest };
    let mut sizes: Vec<Image> = sides.map(image).collect();
    sizes.reverse();
    sizes
}

fn details_of(face: &Artwork, Region { width, height, .. }: Region) -> Details {
    Details { key: format!("detail-{}_{}", face.key(), width.max(height)), width, height, side: DETAIL_SIDE }
}

impl Library {
    pub fn cut_jigsaw(&self, Design { artwork, pattern }: &Design) -> Result<JigsawCut> {
        pattern.check()?;
        let (picture, region) = match artwork {
            Some(Artwork { picture, crop }) => (picture.as_str(), to_region(*crop)),
            None => (NO_PICTURE, Region::whole((PLAIN_SIDE, PLAIN_SIDE))),
        };
        let jpeg = self.read_or_plain(picture)?;
        region.check(Picture::size_of(&jpeg)?)?;
        // The picture is never stretched, so a sliver of it may be left out.
        let face = region.middle_shaped(pattern.size());
        let sample = Picture::excerpt(&jpeg, face, SAMPLED_SIDE)?;
        let outlines = Outlines::new(*pattern);
        let Colours { tints, by_colour } = Colours::of(&sample, &outlines.polygons(sample.size()));
        let sharp = self.sharp_copy(picture, face).map(|(_, region)| region);
        let shown = Artwork { picture: picture.into(), crop: to_crop(face) };
        let sizes = sizes_of(&shown, sharp.unwrap_or(face));
        let is_large = |sharp: &Region| sharp.width.max(sharp.height) > LONGEST_HELD_WHOLE;
        let details = sharp.filter(is_large).map(|sharp| details_of(&shown, sharp));
        Ok(JigsawCut { sizes, details, outlines, tints, by_colour })
    }

    pub(super) fn read_or_plain(&self, picture: &str) -> Result<Cow<'static, [u8]>> {
        if picture == NO_PICTURE { Ok(plain_jpeg().into()) } else { self.read(picture) }
    }
}
