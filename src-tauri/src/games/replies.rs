//! What the UI is told about a game.

use std::sync::atomic::{AtomicU32, Ordering};

use quintet_games::Status;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::store::GameId;

/// What changed with one step.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Update {
    /// Replies can overtake each other. A higher number is a later board.
    revision: u32,
    pub status: Status,
    #[ts(type = "unknown")]
    pub view: Value,
}

impl Update {
    /// Called with the games locked, so that numbers follow the order of the steps.
    pub(super) fn new(status: Status, view: Value) -> Self {
        static REVISION: AtomicU32 = AtomicU32::new(0);
        Self { revision: REVISION.fetch_add(1, Ordering::Relaxed), status, view }
    }
}

/// All that the UI needs to draw a game from nothing.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    pub id: GameId,
    /// This deal replaced a game that was under way, and `undo_deal` brings that back.
    pub can_undo_deal: bool,
    #[ts(type = "unknown")]
    pub setup: Value,
    #[serde(flatten)]
    pub now: Update,
}
