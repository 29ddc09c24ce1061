//! What is stored of a game beside its deal: its moves, when each was made, and what a restart took back.

use serde::{Deserialize, Serialize};

/// A move as it is stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredMove {
    pub json: String,
    /// The game's clock when it was made. Moves from format version 1 have no time.
    pub at_ms: Option<u32>,
}

/// A game as it stood before a restart, kept so that one undo can bring it back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restart {
    pub moves: Vec<StoredMove>,
    pub played: u32,
    pub elapsed_ms: u32,
    pub assisted: bool,
}

/// Everything that has happened to a dealt board.
#[derive(Debug, Clone, Default)]
pub struct Timeline {
    pub moves: Vec<StoredMove>,
    /// How many of the moves are on the board. The rest can be redone.
    pub played: u32,
    pub elapsed_ms: u32,
    pub assisted: bool,
    pub restart: Option<Restart>,
    /// It is a replay. Stepping through it starts no clock, and is no help.
    pub is_watched: bool,
}
