//! Turns photos into upright sRGB pictures, and pictures into tiles and jigsaw pieces.
//!
//! ```
//! use quintet_pictures::{Limits, Picture, PictureError, Region, Tiles, built_in, import};
//!
//! // The bytes of any photo will do: the format is told by the content.
//! let picture = import(built_in()[0].jpeg, Limits::DESKTOP)?;
//!
//! let board = Tiles::cut(&picture, Region::best_of(&picture), 4, 3)?;
//! assert_eq!(board.tiles.len(), 12);
//! assert_eq!(Picture::size_of(&board.tiles[0])?, board.tile_size);
//!
//! let refusal = import(b"Dear diary", Limits::DESKTOP).err();
//! assert_eq!(refusal, Some(PictureError::NotAPicture));
//! # Ok::<(), PictureError>(())
//! ```

mod alike;
mod built_in;
mod cloth;
mod colour;
mod decode;
mod details;
mod error;
mod hdr;
mod picture;
mod pieces;
mod region;
mod tiles;

pub use built_in::{BuiltIn, built_in};
pub use cloth::Cloth;
pub use decode::{Limits, import, import_at_working_size, read_limited, taken_at};
pub use details::{DETAIL_SIDE, cut_details};
pub use error::PictureError;
pub use picture::Picture;
pub use pieces::{Colours, Lying, Sprite, Tint};
pub use region::Region;
pub use tiles::Tiles;
