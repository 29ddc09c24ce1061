//! Plain random layouts.

use super::grid::Grid;
use crate::Chance;

/// Scatters `count` mines over every cell but the `spared` ones, each layout equally likely.
pub fn scatter(width: usize, height: usize, count: usize, spared: &[usize], chance: &mut Chance) -> Grid {
    let mut grid = Grid::empty(width, height);
    let free = grid.cells() - spared.len();
    // Drawing until a free cell turns up crawls on a crowded board, so there the safe cells are drawn instead.
    let crowded = count > free / 2;
    spared.iter().for_each(|&cell| grid.toggle(cell));
    let mut left = if crowded { free - count } else { count };
    while left > 0 {
        let (x, y) = (chance.below(width), chance.below(height));
        let word = &mut grid.words[y * grid.stride + x / 64];
        left -= usize::from(*word >> (x % 64) & 1 == 0);
        *word |= 1 << (x % 64);
    }
    if crowded {
        (0..grid.words.len()).for_each(|word| grid.words[word] ^= grid.used_bits(word));
    } else {
        spared.iter().for_each(|&cell| grid.toggle(cell));
    }
    grid
}

/// A layout in which `start` is safe and, where there is room, opens an area.
pub(super) fn plain(width: usize, height: usize, count: usize, start: usize, chance: &mut Chance) -> Grid {
    let mut spared: Vec<usize> = [start].into_iter().chain(super::grid::around(start, width, height)).collect();
    if count + spared.len() > width * height {
        spared.truncate(1);
    }
    scatter(width, height, count, &spared, chance)
}
