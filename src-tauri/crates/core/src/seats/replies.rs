//! What the UI is told about a game.

use std::sync::atomic::{AtomicU32, Ordering};

use quintet_games::{Origin, Status, Table};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::store::{FirstEnding, GameId, Letter};

/// Numbers the replies, which can overtake each other. Called with the seat locked, so a higher one is a later board.
fn next_revision() -> u32 {
    static REVISION: AtomicU32 = AtomicU32::new(0);
    REVISION.fetch_add(1, Ordering::Relaxed)
}

/// What changed with one step.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    pub revision: u32,
    pub status: Status,
    #[ts(type = "unknown")]
    pub view: Value,
    /// How long the player took over the next move to redo, if that is known.
    pub redo_wait_ms: Option<u32>,
}

impl Update {
    pub(super) fn new(table: &dyn Table, view: Value) -> Self {
        Self { revision: next_revision(), status: table.status(), view, redo_wait_ms: table.wait_before_redo() }
    }
}

/// The status after the clock was started or stopped.
#[derive(Debug, Serialize, TS)]
pub struct ClockReading {
    revision: u32,
    #[serde(flatten)]
    pub status: Status,
}

impl ClockReading {
    pub(super) fn new(status: Status) -> Self {
        Self { revision: next_revision(), status }
    }
}

/// All that the UI needs to draw a game from nothing.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub id: GameId,
    pub origin: Origin,
    /// How the records have it, which a later try does not change.
    pub record: Option<FirstEnding>,
    /// For a daily, its day. It stays with the game in a replay.
    pub day: Option<u32>,
    /// For a game that came from a friend, what came with it.
    pub letter: Option<Letter>,
    /// This deal replaced a game that was under way, and `undo_deal` brings that back.
    pub can_undo_deal: bool,
    /// That game is on the shelf.
    pub has_shelved: bool,
    /// How many of its last moves were damaged. Only the first snapshot says.
    pub lost_moves: u32,
    #[ts(type = "unknown")]
    pub setup: Value,
    #[serde(flatten)]
    pub now: Update,
}
