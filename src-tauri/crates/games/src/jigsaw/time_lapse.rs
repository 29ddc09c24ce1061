//! A solve in a few views of the table.

use std::collections::BTreeSet;

use super::moves::Move;
use super::{Deal, Jigsaw, View};
use crate::Refusal;
use crate::play::Game;

/// A longer solve has several moves in each step.
pub(super) const MOST_STEPS: usize = 160;

/// The table as it was dealt, and then for each step the pieces that it moved.
pub(super) fn of(deal: Deal, moves: &[Move]) -> Result<Vec<View>, Refusal> {
    let mut game = Jigsaw::start(deal)?;
    let mut views = vec![View::of(&game.pieces, game.deal.pattern.ids())];
    for step in moves.chunks(moves.len().div_ceil(MOST_STEPS).max(1)) {
        let mut moved = BTreeSet::new();
        for action in step {
            moved.extend(game.play(action)?.ids());
        }
        views.push(View::of(&game.pieces, moved));
    }
    Ok(views)
}
