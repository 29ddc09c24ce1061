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

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PictureChoice {
    #[default]
    Random,
    Numbers,
    Chosen(String),
}

impl PictureChoice {
    /// The picture to deal, or None for numbers. A chosen picture that has left the library gives way to a random one.
    pub(crate) fn artwork(&self, dealer: &mut Dealer) -> Option<Artwork> {
        let chosen = match self {
            Self::Numbers => return None,
            Self::Random => None,
            Self::Chosen(id) => dealer.pictures.iter().find(|artwork| &artwork.picture == id),
        };
        chosen.or_else(|| dealer.chance.pick(&dealer.pictures)).cloned()
    }
}
