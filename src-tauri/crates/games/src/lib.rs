//! Quintet's games and the play layer that they share. No I/O and no Tauri.
//!
//! ```
//! use quintet_games::{Dealer, Kind};
//! use serde_json::json;
//!
//! let mut game = Kind::Swap.deal(&json!({"width": 3, "height": 3}), &mut Dealer::seeded(1))?;
//! game.play(&json!({"from": 0, "to": 4}))?;
//! game.undo()?;
//! assert!(game.status().can_redo);
//! # Ok::<(), quintet_games::Refusal>(())
//! ```

mod arrangement;
mod artwork;
mod bits;
mod budget;
mod category;
mod chance;
mod chroma;
mod code;
mod flying;
#[doc(hidden)]
pub mod jigsaw;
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
pub use play::{Completion, Dealer, Job, Outcome, Par, Room, Saved, Status, Table, Window};
pub use refusal::Refusal;
pub use slide::TableCache;
#[doc(hidden)]
pub use {
    category::{Category, Figures},
    chroma::{Chapter, Options as ChromaOptions, Setup as ChromaSetup, SortingRows, Vision},
    chroma::{chapters, draw_wallpaper, preview, sorting_test, suggest_vision},
    flying::Side,
    flying::{Attempt, Coaching, Listed, WrittenGame, coaching, list_challenges, read_game},
    mines::{read_board_file, write_board_file},
    play::{Help, Restart, StoredMove, Timeline},
    slide::{Average, averages},
};
