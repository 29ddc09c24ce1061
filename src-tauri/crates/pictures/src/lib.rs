//! Turns photos into upright sRGB pictures, and pictures into tiles and jigsaw pieces.

mod alike;
mod built_in;
mod colour;
mod decode;
mod error;
mod hdr;
mod picture;
mod pieces;
mod region;
mod tiles;

pub use built_in::{BuiltIn, built_in};
pub use decode::{Limits, import, read_limited};
pub use error::PictureError;
pub use picture::Picture;
#[doc(hidden)]
pub use pieces::{Pieces, Placement, Sheet, Sprite, Tint};
pub use region::Region;
pub use tiles::Tiles;
