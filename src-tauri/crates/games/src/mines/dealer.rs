//! Plain random layouts.
//!
//! Cells are drawn at random, and a draw that is already taken is thrown away, so every layout is as likely as another.
//! That crawls on a crowded board, so there the safe cells are drawn instead of the mines.

use super::grid::{self, Grid};
use crate::Chance;

/// Scatters `count` mines over every cell but the `spared` ones, each layout equally likely.
pub fn scatter(width: usize, height: usize, count: usize, spared: &[usize], chance: &mut Chance) -> Grid {
    let mut taken = Grid::with(width, height, spared.iter().copied());
    let free = taken.cells() - spared.len();
    let is_crowded = count > free / 2;
    if is_crowded {
        draw_cells(&mut taken, free - count, chance);
        taken.invert();
    } else {
        draw_cells(&mut taken, count, chance);
        for &cell in spared {
            taken.toggle(cell);
        }
    }
    taken
}

/// Adds so many cells that are not yet in the grid.
fn draw_cells(taken: &mut Grid, count: usize, chance: &mut Chance) {
    let mut left = count;
    while left > 0 {
        let x = chance.below(taken.width);
        let y = chance.below(taken.height);
        left -= usize::from(!taken.has_at(x, y));
        taken.insert_at(x, y);
    }
}

/// A layout in which `start` is safe and, where there is room, opens an area.
pub(super) fn plain(width: usize, height: usize, count: usize, start: usize, chance: &mut Chance) -> Grid {
    let area: Vec<usize> = grid::around(start, width, height).chain([start]).collect();
    let has_room = count + area.len() <= width * height;
    let spared = if has_room { area } else { vec![start] };
    scatter(width, height, count, &spared, chance)
}
