//! Quintet's five games and the play layer that they share. No I/O and no Tauri.

mod arrangement;
mod artwork;
mod bits;
mod budget;
mod chance;
mod chroma;
mod code;
mod flying;
mod kind;
#[doc(hidden)]
pub mod lab;
mod mines;
mod play;
mod refusal;
mod slide;
mod swap;

pub use artwork::{Artwork, Crop};
pub use budget::{Budget, Cancel};
pub use chance::Chance;
pub use chroma::VisionSample;
pub use code::{read_code, write_code};
pub use kind::Kind;
pub use play::{Dealer, Job, Outcome, Par, Saved, Status, Table, Window};
pub use refusal::Refusal;
pub use slide::TableCache;
