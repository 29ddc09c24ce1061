//! Two pieces that fit and are not yet joined.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::pattern::PieceId;
use super::pieces::{Hidden, Pieces, Place};

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[ts(rename = "JigsawHint")]
pub(crate) struct Hint {
    /// The one to move.
    pub piece: PieceId,
    pub neighbour: PieceId,
    /// How many quarter turns clockwise `piece` needs first.
    pub turns: u8,
}

impl Pieces {
    /// Prefers pieces that the player is shown, then what adds to the frame or the largest group, then the border.
    pub(super) fn hint(&self, hidden: Hidden) -> Option<Hint> {
        let pairs = self.pattern.ids().flat_map(|id| self.pattern.neighbours(id).map(move |neighbour| (id, neighbour)));
        let is_open = |&(id, neighbour): &(PieceId, PieceId)| {
            self.get(id).place != Place::Frame && self.get(id).group != self.get(neighbour).group
        };
        let is_shown = |id| !self.is_set_aside_as_inner(id, hidden) && !matches!(self.get(id).place, Place::Tray(_));
        let worth = |&(id, neighbour): &(PieceId, PieceId)| {
            let place = self.get(neighbour).place;
            (
                is_shown(id) && is_shown(neighbour),
                place == Place::Frame,
                self.size(neighbour),
                place == Place::Table,
                self.pattern.is_edge(id) && self.pattern.is_edge(neighbour),
                Reverse((neighbour, id)),
            )
        };
        let (piece, neighbour) = pairs.filter(is_open).max_by_key(worth)?;
        Some(Hint { piece, neighbour, turns: (4 + self.get(neighbour).turns - self.get(piece).turns) % 4 })
    }
}
