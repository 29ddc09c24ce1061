//! Quintet's games and the play layer that they share. No I/O and no Tauri.
//!
//! ```
//! use quintet_games::{Dealer, Kind, Order};
//! use serde_json::json;
//!
//! let order = Order { options: json!({"width": 3, "height": 3}), ..Order::default() };
//! let mut game = Kind::Swap.deal(&order, &mut Dealer::seeded(1))?;
//! game.play(&json!({"from": 0, "to": 4}))?;
//! game.undo()?;
//! assert!(game.status().can_redo);
//! # Ok::<(), quintet_games::Refusal>(())
//! ```

mod arrangement;
mod artwork;
mod bits;
mod budget;
mod chance;
pub mod chroma;
mod code;
pub mod flying;
pub mod jigsaw;
mod kind;
pub mod mines;
mod play;
mod refusal;
pub mod slide;
mod swap;
mod typed;

pub use artwork::{Artwork, Crop};
pub use budget::{Budget, Cancel};
pub use chance::Chance;
pub use chroma::Vision;
pub use code::{read_code, spell, write_code};
pub use kind::Kind;
pub use play::{Completion, Dealer, Group, Job, Order, Origin, Outcome, Par, Pending, Record, Restart, Room, Rules};
pub use play::{Scoring, Standing, Status, StoredMove, Table, Timeline, Window};
pub use refusal::Refusal;
