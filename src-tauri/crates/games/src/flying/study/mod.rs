//! Solving the game, and making from the solution what the app ships. Only the lab runs this.

mod challenges;
mod index;
mod retrograde;
mod table;
mod training;

pub use challenges::compose_challenges;
pub use table::{Table, Value};
pub use training::train;

use super::geometry::POINTS;
use super::position::{PIECES, Position, Side};
use crate::Chance;

/// Ten pieces anywhere, of which `own` are White's, with White to move.
pub fn random_position(own: usize, chance: &mut Chance) -> Position {
    let mut position = Position { own: 0, other: 0, side: Side::White };
    let mut placed = 0;
    while placed < PIECES {
        let piece = 1 << chance.below(POINTS);
        if position.occupied() & piece != 0 {
            continue;
        }
        if placed < own {
            position.own |= piece;
        } else {
            position.other |= piece;
        }
        placed += 1;
    }
    position
}
