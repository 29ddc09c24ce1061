//! The pieces of a jigsaw, cut once and then served through the tile protocol.

use std::sync::Arc;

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
        let cut = self.jigsaw(design)?;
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
        let cut = self.jigsaw(design)?;
        let Some(number) = sheet else { return Ok(cut.jpeg.clone()) };
        Ok(cut.pieces.sheets.get(number as usize).ok_or(Fault::MissingPicture)?.png.clone())
    }

    /// Only the last one is kept, because it takes megabytes. The lock is held while cutting, so that requests share a cut.
    fn jigsaw(&self, design: &Design) -> Result<Arc<CutJigsaw>> {
        design.pattern.check()?;
        let mut last = self.last_jigsaw.lock();
        if let Some(cut) = last.take().filter(|cut| cut.design == *design) {
            return Ok(last.insert(cut).clone());
        }
        let face = self.face(design)?;
        let outlines = Outlines::new(design.pattern);
        let pieces = Pieces::cut(&face, &outlines.polygons(face.size()), design.rotates);
        let cut = CutJigsaw { design: design.clone(), outlines, pieces, jpeg: face.to_jpeg(), size: face.size() };
        Ok(last.insert(Arc::new(cut)).clone())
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
