//! Where every piece lies and which are joined, with a journal from which a move can be taken back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pattern::{Pattern, PieceId};
use super::point::{Bounds, Point};
use super::spread::{Shape, Spread};
use crate::{Chance, Refusal};

/// Sets the shuffle's seed apart from that of the outlines, so that the two have nothing in common.
const SHUFFLE_SEED_BIT: u64 = 1 << 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JigsawPlace")]
pub(crate) enum Place {
    /// On its spot in the spread. A phone shows these in a strip.
    Waiting,
    /// Wherever the player put it.
    Table,
    /// At home, for good.
    Frame,
    /// Put aside, off the table. Trays count from 1.
    Tray(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JigsawPiece")]
pub(crate) struct Piece {
    /// Its centre.
    pub at: Point,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// The same for pieces that are joined, and for all that are in the frame.
    pub group: PieceId,
    pub place: Place,
    /// Its turn in the strip or in a tray.
    pub rank: u16,
    /// Higher for a piece that moved later, which therefore lies on top.
    pub height: u32,
    /// Where it waits. No other piece has the same.
    #[serde(skip)]
    pub spot: Point,
}

/// The lone pieces that the player cannot see on the table, and that therefore do not snap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(rename = "JigsawHidden")]
pub(crate) struct Hidden {
    /// They are shown in the strip.
    pub waiting: bool,
    /// The inner pieces that wait.
    pub inner_waiting: bool,
    /// The inner pieces wherever they lie, as moves that were stored in format version 2 say.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(skip)]
    pub inner: bool,
}

/// What a move altered, as it was before.
#[derive(Default)]
pub(crate) struct Journal {
    /// In order. A piece may be here more than once.
    pub(super) pieces: Vec<(PieceId, Piece)>,
    spread: Option<Arc<Spread>>,
}

impl Journal {
    /// The pieces that it names, each once.
    pub(super) fn ids(&self) -> Vec<PieceId> {
        let mut ids: Vec<PieceId> = self.pieces.iter().map(|&(id, _)| id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

pub(super) struct Pieces {
    pub pattern: Pattern,
    pub spread: Arc<Spread>,
    all: Vec<Piece>,
    /// How many pieces each group has. The frame's is last.
    sizes: Vec<u16>,
    journal: Journal,
}

impl Pieces {
    /// The pieces as they come out of the box.
    pub(super) fn new(pattern: Pattern, rotates: bool, shape: Option<Shape>) -> Self {
        let spread = Arc::new(Spread::new(pattern, shape));
        let mut chance = Chance::new(SHUFFLE_SEED_BIT | u64::from(pattern.seed));
        let mut ranks: Vec<u16> = pattern.ids().collect();
        chance.shuffle(&mut ranks);
        let mut spots = spread.spots[..ranks.len()].to_vec();
        spots.sort();
        let mut all: Vec<Piece> = Vec::with_capacity(ranks.len());
        for (group, rank) in pattern.ids().zip(ranks) {
            let spot = spots[usize::from(rank)];
            let turns = if rotates { chance.below(4) as u8 } else { 0 };
            all.push(Piece { at: spot, turns, group, place: Place::Waiting, rank, height: 0, spot });
        }
        // Each piece is a group of its own, and the frame is empty.
        let mut sizes = vec![1; all.len()];
        sizes.push(0);
        Self { pattern, spread, all, sizes, journal: Journal::default() }
    }

    pub(super) fn get(&self, id: PieceId) -> Piece {
        self.all[usize::from(id)]
    }

    /// A piece that a move names. It must exist, and not be in the frame.
    pub(super) fn movable(&self, id: PieceId) -> Result<Piece, Refusal> {
        let piece = self.all.get(usize::from(id)).filter(|piece| piece.place != Place::Frame);
        piece.copied().ok_or(Refusal::IllegalMove)
    }

    pub(super) fn frame_group(&self) -> PieceId {
        self.all.len() as PieceId
    }

    /// How many pieces its group has.
    pub(super) fn size(&self, id: PieceId) -> usize {
        self.sizes[usize::from(self.get(id).group)].into()
    }

    pub(super) fn is_lone(&self, id: PieceId) -> bool {
        self.get(id).place != Place::Frame && self.size(id) == 1
    }

    /// The piece and all that are joined to it.
    pub(super) fn members(&self, id: PieceId) -> Vec<PieceId> {
        let group = self.get(id).group;
        if self.size(id) == 1 {
            vec![id]
        } else {
            self.pattern.ids().filter(|&other| self.get(other).group == group).collect()
        }
    }

    pub(super) fn is_in_sight(&self, id: PieceId, hidden: Hidden) -> bool {
        match self.get(id).place {
            Place::Tray(_) => false,
            Place::Waiting if hidden.waiting => false,
            _ => !self.is_set_aside_as_inner(id, hidden),
        }
    }

    pub(super) fn is_set_aside_as_inner(&self, id: PieceId, hidden: Hidden) -> bool {
        let is_hidden_here = hidden.inner || hidden.inner_waiting && self.get(id).place == Place::Waiting;
        is_hidden_here && self.is_lone(id) && !self.pattern.is_edge(id)
    }

    /// How many joins have been made, to pieces or to the frame. A finished jigsaw has one for each piece.
    pub(super) fn joins(&self) -> u32 {
        let loose_groups = self.sizes[..self.all.len()].iter().filter(|&&size| size > 0).count();
        (self.all.len() - loose_groups) as u32
    }

    pub(super) fn is_finished(&self) -> bool {
        self.size(0) == self.all.len()
    }

    /// Changes a piece, and notes in the journal what it was.
    pub(super) fn alter(&mut self, id: PieceId, alteration: impl FnOnce(Piece) -> Piece) {
        let before = self.get(id);
        let after = alteration(before);
        if after != before {
            self.journal.pieces.push((id, before));
            self.put(id, after);
        }
    }

    /// Moves pieces by as much of a step as leaves them all on the table.
    pub(super) fn slide(&mut self, ids: &[PieceId], wanted: Point) {
        let bounds = Bounds::around(ids.iter().map(|&id| self.get(id).at));
        let step = self.spread.table.allow(bounds, wanted);
        for &id in ids {
            self.alter(id, |piece| Piece { at: piece.at + step, ..piece });
        }
    }

    /// Lays the spots out for another shape. The table never shrinks, because groups may lie anywhere on it.
    pub(super) fn reshape(&mut self, shape: Shape) {
        let mut spread = Spread::new(self.pattern, Some(shape));
        spread.table = spread.table.joined(self.spread.table);
        self.journal.spread = Some(std::mem::replace(&mut self.spread, Arc::new(spread)));
    }

    /// Ends a move, and gives what it altered. Those pieces come to the top, and keep their order among themselves.
    pub(super) fn take_journal(&mut self) -> Journal {
        let top = self.all.iter().map(|piece| piece.height).max().unwrap_or(0);
        let mut raised = self.journal.ids();
        raised.sort_by_key(|&id| self.get(id).height);
        for (id, above) in raised.into_iter().zip(1..) {
            self.all[usize::from(id)].height = top.saturating_add(above);
        }
        std::mem::take(&mut self.journal)
    }

    pub(super) fn take_back(&mut self, journal: &Journal) {
        for &(id, before) in journal.pieces.iter().rev() {
            self.put(id, before);
        }
        if let Some(spread) = &journal.spread {
            self.spread = spread.clone();
        }
    }

    fn put(&mut self, id: PieceId, piece: Piece) {
        let before = std::mem::replace(&mut self.all[usize::from(id)], piece);
        self.sizes[usize::from(before.group)] -= 1;
        self.sizes[usize::from(piece.group)] += 1;
    }
}
