//! Quintet's five games and the play layer that they share. No I/O and no Tauri.

mod arrangement;
mod artwork;
mod budget;
mod chance;
pub mod chroma;
mod code;
pub mod flying;
mod kind;
pub mod mines;
mod play;
mod refusal;
pub mod slide;
mod swap;

pub use artwork::{Artwork, Crop};
pub use budget::{Budget, Cancel};
pub use chance::Chance;
pub use code::{read_code, write_code};
pub use kind::Kind;
pub use play::{Dealer, Job, Outcome, Par, Saved, Status, Table, Window};
pub use refusal::Refusal;
