//! What a group joins when it is put down.
//!
//! It takes the nearest fit: a true neighbour that lies the same way up and nearly where it belongs, or its own place
//! in the frame. The group that results may fit something more, so this repeats until nothing does.

use super::pattern::{CELL_HEIGHT, PieceId};
use super::pieces::{Hidden, Piece, Pieces, Place};
use super::point::Point;

/// How far from a perfect fit a piece still snaps. Under half a piece, so that only one place can be meant.
pub(super) const SNAP_DISTANCE: i64 = CELL_HEIGHT as i64 * 28 / 100;

#[derive(Clone, Copy)]
struct Fit {
    /// None for the frame.
    neighbour: Option<PieceId>,
    /// The step that would make the fit perfect.
    gap: Point,
}

impl Pieces {
    /// Joins the group of a piece to all that it fits.
    pub(super) fn snap(&mut self, id: PieceId, hidden: Hidden) {
        let mut moved = self.members(id);
        while let Some(fit) = self.nearest_fit(&moved, hidden) {
            let loose_neighbour = fit.neighbour.filter(|&neighbour| self.get(neighbour).place != Place::Frame);
            match loose_neighbour {
                None => self.fix_in_frame(&moved),
                Some(neighbour) => {
                    let others = self.members(neighbour);
                    self.join(&moved, &others, fit.gap);
                    moved.extend(others);
                }
            }
        }
        if self.is_finished() {
            self.fix_in_frame(&self.members(id));
        } else {
            // A join at the edge of the table may have pushed the group over it.
            self.slide(&moved, Point::default());
        }
    }

    fn nearest_fit(&self, moved: &[PieceId], hidden: Hidden) -> Option<Fit> {
        let neighbour_fits = moved.iter().flat_map(|&id| {
            let in_sight = self.pattern.neighbours(id).filter(move |&neighbour| self.is_in_sight(neighbour, hidden));
            in_sight.filter_map(move |neighbour| self.fit_between(id, neighbour))
        });
        // A group is rigid, so any one of its pieces tells how it fits the frame.
        let frame_fit = self.fit_in_frame(moved[0]);
        let nearest = neighbour_fits.chain(frame_fit).min_by_key(|fit| fit.gap.squared_length());
        nearest.filter(|fit| fit.gap.squared_length() <= SNAP_DISTANCE.pow(2))
    }

    fn fit_between(&self, id: PieceId, neighbour: PieceId) -> Option<Fit> {
        let (piece, other) = (self.get(id), self.get(neighbour));
        if piece.group == other.group || piece.turns != other.turns {
            return None;
        }
        let beside = (self.pattern.home(id) - self.pattern.home(neighbour)).turned(other.turns);
        Some(Fit { neighbour: Some(neighbour), gap: other.at + beside - piece.at })
    }

    fn fit_in_frame(&self, id: PieceId) -> Option<Fit> {
        let piece = self.get(id);
        let could_fit = piece.turns == 0 && piece.place != Place::Frame;
        could_fit.then(|| Fit { neighbour: None, gap: self.pattern.home(id) - piece.at })
    }

    /// Makes two groups one. The smaller goes to the larger, and of two that are equal, the one that was put down.
    fn join(&mut self, moved: &[PieceId], others: &[PieceId], gap: Point) {
        if self.get(moved[0]).place == Place::Frame {
            self.fix_in_frame(others);
            return;
        }
        let (going, staying, step) =
            if moved.len() <= others.len() { (moved, others, gap) } else { (others, moved, Point::default() - gap) };
        let group = self.get(staying[0]).group;
        for &id in going {
            self.alter(id, |piece| Piece { at: piece.at + step, group, place: Place::Table, ..piece });
        }
        for &id in staying {
            self.alter(id, |piece| Piece { place: Place::Table, ..piece });
        }
    }

    fn fix_in_frame(&mut self, ids: &[PieceId]) {
        let group = self.frame_group();
        for &id in ids {
            let at = self.pattern.home(id);
            self.alter(id, |piece| Piece { at, turns: 0, group, place: Place::Frame, ..piece });
        }
    }
}
