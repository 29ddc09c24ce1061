//! What a player can do with the pieces. Each move is checked whole before it alters anything.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pattern::PieceId;
use super::pieces::{Hidden, Piece, Pieces, Place};
use super::point::Point;
use super::spread::Shape;
use crate::{Refusal, Room};

pub(super) const TRAYS: u8 = 3;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "JigsawMove")]
pub(crate) enum Move {
    /// Puts a piece's centre at a point, with all that is joined to it.
    Drop {
        piece: PieceId,
        x: i32,
        y: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        hidden: Hidden,
    },
    /// Turns a group a quarter clockwise about one of its pieces.
    Turn {
        piece: PieceId,
        #[serde(default, skip_serializing_if = "is_default")]
        hidden: Hidden,
    },
    /// Moves several groups by one step. Nothing snaps.
    Shift { pieces: Vec<PieceId>, x: i32, y: i32 },
    /// Puts the lone ones among these pieces in a tray, or with tray 0 back among those that wait.
    Stow { pieces: Vec<PieceId>, tray: u8 },
    /// Lays the lone pieces on the table out around the frame again.
    Gather {
        /// Every piece once. Without it, they keep their order.
        #[serde(default, skip_serializing_if = "is_default")]
        order: Option<Vec<PieceId>>,
        /// The edge pieces go nearest to the frame.
        #[serde(default)]
        edges_first: bool,
        /// The room that the spread is to suit. Without it, the spread keeps its shape.
        #[serde(default, skip_serializing_if = "is_default")]
        room: Option<Room>,
    },
}

impl Pieces {
    pub(super) fn make(&mut self, action: &Move) -> Result<(), Refusal> {
        match action {
            &Move::Drop { piece, x, y, hidden } => self.put_down(piece, Point { x, y }, hidden),
            &Move::Turn { piece, hidden } => self.turn(piece, hidden),
            Move::Shift { pieces, x, y } => self.shift(pieces, Point { x: *x, y: *y }),
            Move::Stow { pieces, tray } => self.stow(pieces, *tray),
            Move::Gather { order, edges_first, room } => self.gather(order.as_deref(), *edges_first, *room),
        }
    }

    fn put_down(&mut self, id: PieceId, at: Point, hidden: Hidden) -> Result<(), Refusal> {
        let step = at - self.movable(id)?.at;
        self.carry(&self.members(id), step);
        self.snap(id, hidden);
        Ok(())
    }

    /// Moves pieces by a step, after which they lie on the table wherever they were before.
    fn carry(&mut self, ids: &[PieceId], step: Point) {
        for &id in ids {
            self.alter(id, |piece| Piece { place: Place::Table, ..piece });
        }
        self.slide(ids, step);
    }

    fn turn(&mut self, id: PieceId, hidden: Hidden) -> Result<(), Refusal> {
        let pivot = self.movable(id)?.at;
        let members = self.members(id);
        for &member in &members {
            self.alter(member, |piece| Piece {
                at: pivot + (piece.at - pivot).turned(1),
                turns: (piece.turns + 1) % 4,
                ..piece
            });
        }
        // The turn may have swung the group over the edge of the table.
        self.slide(&members, Point::default());
        if self.is_in_sight(id, hidden) {
            self.snap(id, hidden);
        }
        Ok(())
    }

    fn shift(&mut self, ids: &[PieceId], step: Point) -> Result<(), Refusal> {
        let mut groups = FxHashSet::default();
        for &id in ids {
            let piece = self.movable(id)?;
            if matches!(piece.place, Place::Tray(_)) {
                return Err(Refusal::IllegalMove);
            }
            groups.insert(piece.group);
        }
        let members: Vec<PieceId> = self.pattern.ids().filter(|&id| groups.contains(&self.get(id).group)).collect();
        if !members.is_empty() {
            self.carry(&members, step);
        }
        Ok(())
    }

    fn stow(&mut self, ids: &[PieceId], tray: u8) -> Result<(), Refusal> {
        if tray > TRAYS || ids.iter().any(|&id| self.movable(id).is_err()) {
            return Err(Refusal::IllegalMove);
        }
        let place = if tray == 0 { Place::Waiting } else { Place::Tray(tray) };
        for &id in ids {
            if self.is_lone(id) {
                self.alter(id, |piece| Piece { at: piece.spot, place, ..piece });
            }
        }
        Ok(())
    }

    fn gather(&mut self, order: Option<&[PieceId]>, edges_first: bool, room: Option<Room>) -> Result<(), Refusal> {
        let order = self.checked_order(order)?;
        if let Some(room) = room {
            self.reshape(Shape::of(room));
        }
        let (lone, joined): (Vec<PieceId>, Vec<PieceId>) = order.into_iter().partition(|&id| self.is_lone(id));
        let (in_trays, on_table): (Vec<PieceId>, Vec<PieceId>) =
            lone.into_iter().partition(|&id| matches!(self.get(id).place, Place::Tray(_)));
        let (nearest, further): (Vec<PieceId>, Vec<PieceId>) =
            on_table.into_iter().partition(|&id| edges_first && self.pattern.is_edge(id));

        let lying_about = joined.iter().map(|&id| self.get(id)).filter(|piece| piece.place == Place::Table);
        let mut spots = self.spread.clear_first(lying_about.map(|piece| piece.at)).into_iter();
        let mut rank: u16 = 0;
        for batch in [nearest, further, in_trays] {
            // A batch takes the nearest spots that are left, and fills them from left to right.
            let mut taken: Vec<Point> = spots.by_ref().take(batch.len()).collect();
            taken.sort();
            for (id, spot) in batch.into_iter().zip(taken) {
                self.alter(id, |piece| {
                    let place = if piece.place == Place::Table { Place::Waiting } else { piece.place };
                    Piece { at: spot, spot, rank, place, ..piece }
                });
                rank += 1;
            }
        }
        Ok(())
    }

    /// The order that a move gives, which must hold every piece once, or else the present one.
    fn checked_order(&self, order: Option<&[PieceId]>) -> Result<Vec<PieceId>, Refusal> {
        let mut ids: Vec<PieceId> = self.pattern.ids().collect();
        let Some(order) = order else {
            ids.sort_by_key(|&id| self.get(id).rank);
            return Ok(ids);
        };
        let mut sorted = order.to_vec();
        sorted.sort_unstable();
        if sorted == ids { Ok(order.to_vec()) } else { Err(Refusal::IllegalMove) }
    }
}
