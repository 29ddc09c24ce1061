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

/// How good a hint it is to join a piece to a neighbour. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    both_are_shown: bool,
    adds_to_frame: bool,
    size_of_group: usize,
    is_on_table: bool,
    both_are_edges: bool,
    /// Ties go to the first neighbour in the picture, and then to the first piece.
    earliness: Reverse<(PieceId, PieceId)>,
}

impl Pieces {
    /// The join that is worth most, if any is left to make.
    pub(super) fn hint(&self, hidden: Hidden) -> Option<Hint> {
        let pairs = self.pattern.ids().flat_map(|id| self.pattern.neighbours(id).map(move |neighbour| (id, neighbour)));
        let is_open = |&(id, neighbour): &(PieceId, PieceId)| {
            self.get(id).place != Place::Frame && self.get(id).group != self.get(neighbour).group
        };
        let is_shown = |id| !self.is_set_aside_as_inner(id, hidden) && !matches!(self.get(id).place, Place::Tray(_));
        let worth = |&(id, neighbour): &(PieceId, PieceId)| {
            let place = self.get(neighbour).place;
            Worth {
                both_are_shown: is_shown(id) && is_shown(neighbour),
                adds_to_frame: place == Place::Frame,
                size_of_group: self.size(neighbour),
                is_on_table: place == Place::Table,
                both_are_edges: self.pattern.is_edge(id) && self.pattern.is_edge(neighbour),
                earliness: Reverse((neighbour, id)),
            }
        };
        let (piece, neighbour) = pairs.filter(is_open).max_by_key(worth)?;
        let turns = (4 + self.get(neighbour).turns - self.get(piece).turns) % 4;
        Some(Hint { piece, neighbour, turns })
    }
}
