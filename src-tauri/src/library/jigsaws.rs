//! The pieces of a jigsaw, cut once and then served through the tile protocol.

use quintet_games::Artwork;
use quintet_games::jigsaw::{Outlines, Pattern};
use quintet_pictures::{Picture, Pieces, Placement, Region, Tint};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Library, thumbnail_key, to_region};
use crate::error::{Fault, Result};

/// In a key, it stands where a picture's id would, for a jigsaw that has none.
pub(super) const NO_PICTURE: &str = "plain";

/// All that decides how the pieces look. A jigsaw's setup has these fields.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[ts(rename = "JigsawDesign")]
pub(crate) struct Design {
    pub artwork: Option<Artwork>,
    pub pattern: Pattern,
    pub rotates: bool,
}

impl Design {
    fn key(&self) -> String {
        let picture = self.artwork.as_ref().map_or_else(|| format!("{NO_PICTURE}_0_0_0_0_0"), thumbnail_key);
        let Pattern { columns, rows, cell_width, seed } = self.pattern;
        format!("{picture}_{columns}_{rows}_{cell_width}_{seed}_{}", u8::from(self.rotates))
    }
}

pub(super) struct CutJigsaw {
    design: Design,
    outlines: Outlines,
    pieces: Pieces,
    /// The finished picture, and its size in pixels.
    jpeg: Vec<u8>,
    size: (u32, u32),
}

/// An image of the tile protocol.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "JigsawImage")]
struct Image {
    key: String,
    width: u32,
    height: u32,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JigsawCut {
    whole: Image,
    sheets: Vec<Image>,
    sprites: Vec<Placement>,
    outlines: Outlines,
    tints: Vec<Tint>,
    by_colour: Vec<u16>,
}

impl Library {
    pub(crate) fn cut_jigsaw(&self, design: &Design) -> Result<JigsawCut> {
        let mut last = self.last_jigsaw.lock();
        let cut = self.jigsaw(&mut last, design)?;
        let key = design.key();
        let image = |key, (width, height)| Image { key, width, height };
        let sheets = cut.pieces.sheets.iter().enumerate();
        Ok(JigsawCut {
            sheets: sheets.map(|(number, sheet)| image(format!("{key}_{number}"), sheet.size)).collect(),
            whole: image(key, cut.size),
            sprites: cut.pieces.placements.clone(),
            outlines: cut.outlines.clone(),
            tints: cut.pieces.tints.clone(),
            by_colour: cut.pieces.by_colour.clone(),
        })
    }

    /// A sheet of pieces as a PNG, or without a number the finished picture as a JPEG.
    pub(super) fn jigsaw_image(&self, design: &Design, sheet: Option<u32>) -> Result<Vec<u8>> {
        let mut last = self.last_jigsaw.lock();
        let Some(number) = sheet else { return Ok(self.jigsaw(&mut last, design)?.jpeg.clone()) };
        let number = number as usize;
        // A sheet that has been given away can only be had by cutting again.
        let kept_sheet = last.as_ref().and_then(|cut| cut.pieces.sheets.get(number));
        if kept_sheet.is_some_and(|sheet| sheet.png.is_empty()) {
            *last = None;
        }
        let cut = self.jigsaw(&mut last, design)?;
        let sheet = cut.pieces.sheets.get_mut(number).ok_or(Fault::MissingPicture)?;
        // A web view keeps the megabytes that it was sent, except on Android, where it may ask again at any time.
        Ok(if cfg!(target_os = "android") { sheet.png.clone() } else { std::mem::take(&mut sheet.png) })
    }

    /// Only the last cut is kept. Its lock is held while cutting, so that requests share the work.
    fn jigsaw<'a>(&self, last: &'a mut Option<CutJigsaw>, design: &Design) -> Result<&'a mut CutJigsaw> {
        design.pattern.check()?;
        if let Some(cut) = last.take().filter(|cut| cut.design == *design) {
            return Ok(last.insert(cut));
        }
        let face = self.face(design)?;
        let outlines = Outlines::new(design.pattern);
        let pieces = Pieces::cut(&face, &outlines.polygons(face.size()), design.rotates);
        Ok(last.insert(CutJigsaw { design: design.clone(), outlines, pieces, jpeg: face.to_jpeg(), size: face.size() }))
    }

    fn face(&self, design: &Design) -> Result<Picture> {
        let picture = match &design.artwork {
            Some(artwork) => Picture::open(&self.read(&artwork.picture)?)?,
            None => Pieces::plain_picture(),
        };
        let region = design.artwork.as_ref().map_or(Region::whole(picture.size()), |artwork| to_region(artwork.crop));
        Ok(Pieces::face(&picture, region, design.pattern.size())?)
    }
}
