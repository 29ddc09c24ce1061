//! The picture of Slide, Swap or a jigsaw. The games store it and never look at its pixels.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::Dealer;

/// A part of a picture, in its pixels after `turns` quarter turns clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Crop {
    pub turns: u8,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// A game keeps its own crop, so cropping the photo again leaves the game as it was.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Artwork {
    pub picture: String,
    pub crop: Crop,
}

impl Crop {
    /// For a square grid on a long picture, one of about as many tiles that are near square. Otherwise the grid itself.
    pub fn suiting_grid(self, (columns, rows): (u32, u32)) -> (u32, u32) {
        let (long, short) = (self.width.max(self.height), self.width.min(self.height).max(1));
        if columns != rows || !(2..=10).contains(&rows) || 2 * long <= 3 * short + 2 {
            return (columns, rows);
        }
        let aspect = f64::from(long) / f64::from(short);
        let few = (f64::from(rows) / aspect.sqrt()).round().max(2.0);
        let many = (few * aspect).round().min(10.0);
        if self.width > self.height { (many as u32, few as u32) } else { (few as u32, many as u32) }
    }
}

impl Artwork {
    /// A wish for this picture on the grid that suits it, if that is not this one.
    pub(crate) fn on_better_grid(&self, grid: (u32, u32)) -> Option<OnPicture> {
        let size = self.crop.suiting_grid(grid);
        (size != grid).then(|| OnPicture { id: Some(self.picture.clone()), size: Some(size) })
    }

    /// The key of its thumbnail in the tile protocol, which other keys begin with.
    pub fn key(&self) -> String {
        let Crop { turns, x, y, width, height } = self.crop;
        format!("{}_{turns}_{x}_{y}_{width}_{height}", self.picture)
    }
}

/// The picture that a player prefers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PictureChoice {
    #[default]
    Random,
    Numbers,
    /// That of the game before.
    Same,
}

/// A wish to play on a picture, whatever the preferences say.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
pub(crate) struct OnPicture {
    /// None for any.
    pub id: Option<String>,
    /// The columns and rows.
    pub size: Option<(u32, u32)>,
}

/// The only request of a game that takes no other.
#[derive(Deserialize, TS)]
pub(crate) struct PictureRequest {
    pub picture: OnPicture,
}

impl PictureChoice {
    /// The picture to deal, or None for numbers. One that has left the library gives way to a random one.
    pub(crate) fn artwork(self, request: Option<&OnPicture>, dealer: &mut Dealer) -> Option<Artwork> {
        if self == Self::Numbers && request.is_none() {
            return None;
        }
        let wanted = self.wanted(request, dealer);
        let found =
            dealer.pictures.iter().chain(&dealer.on_request).find(|artwork| Some(&artwork.picture) == wanted.as_ref());
        found.or_else(|| dealer.chance.pick(&dealer.pictures)).cloned()
    }

    /// The id of the picture, unless that is left to chance.
    pub(crate) fn wanted(self, request: Option<&OnPicture>, dealer: &Dealer) -> Option<String> {
        match request {
            Some(request) => request.id.clone(),
            None => dealer.last_picture.clone().filter(|_| self == Self::Same),
        }
    }
}
