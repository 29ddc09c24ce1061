//! The play layer: undo, redo, restart, the clock and replay, written once for every game.

mod clock;
mod game;
mod history;
mod session;
mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod timeline;

pub use game::{Completion, Dealer, Job, Outcome, Par, Room, Window};
pub(crate) use game::{Game, Look, visit_types};
pub(crate) use session::{deal, load, start};
pub use table::{Help, Saved, Status, Table};
pub use timeline::{Restart, StoredMove, Timeline};
