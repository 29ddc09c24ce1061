//! 3BV: the fewest clicks that clear a layout without flags.

use super::grid::Grid;
use crate::bits::bits_of;

/// One click for each empty area, and one for each number that borders none.
pub fn three_bv(mines: &Grid) -> usize {
    let words = 0..mines.words.len();
    let empty = Grid { words: words.clone().map(|word| mines.clear(word)).collect(), ..*mines };
    let lone_numbers: usize = words.map(|word| (empty.clear(word) & !mines.words[word]).count_ones() as usize).sum();
    count_areas(&empty) + lone_numbers
}

/// Joins each row's runs of cells to those that they touch in the row above.
fn count_areas(cells: &Grid) -> usize {
    let mut parents: Vec<u32> = Vec::new();
    let mut areas = 0;
    // The columns at which runs start and end, in turn.
    let (mut above, mut edges): (Vec<usize>, Vec<usize>) = Default::default();
    for row in cells.words.chunks(cells.stride) {
        edges.clear();
        let mut carry = 0;
        for (index, &word) in row.iter().chain(&[0]).enumerate() {
            edges.extend(bits_of(word ^ (word << 1 | carry)).map(|bit| index * 64 + bit));
            carry = word >> 63;
        }
        let (runs_above, first_above) = (above.as_chunks::<2>().0, parents.len() - above.len() / 2);
        let mut passed = 0;
        for &[start, end] in edges.as_chunks().0 {
            let run = parents.len() as u32;
            parents.push(run);
            areas += 1;
            passed += runs_above[passed..].iter().take_while(|other| other[1] < start).count();
            for other in (passed..runs_above.len()).take_while(|&other| runs_above[other][0] <= end) {
                let mut at = (first_above + other) as u32;
                while at != run {
                    let parent = std::mem::replace(&mut parents[at as usize], run);
                    areas -= usize::from(parent == at);
                    at = if parent == at { run } else { parent };
                }
            }
        }
        std::mem::swap(&mut above, &mut edges);
    }
    areas
}
