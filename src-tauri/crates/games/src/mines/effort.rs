//! 3BV: the fewest clicks that clear a layout without flags.

use super::grid::Grid;
use crate::bits::bits_of;

const WORD_BITS: usize = u64::BITS as usize;

/// The 3BV of a layout: one click for each empty area, and one for each number that borders none.
pub fn three_bv(mines: &Grid) -> usize {
    let empty = empty_cells(mines);
    count_areas(&empty) + lone_numbers(mines, &empty).map(|word| word.count_ones() as usize).sum::<usize>()
}

/// Counts the clusters of the numbers that border no empty area.
pub(super) fn count_islands(mines: &Grid) -> usize {
    count_areas(&Grid { words: lone_numbers(mines, &empty_cells(mines)).collect(), ..*mines })
}

/// The cells that neither hold a mine nor touch one.
fn empty_cells(mines: &Grid) -> Grid {
    let words = (0..mines.words.len()).map(|word| mines.clear(word)).collect();
    Grid { words, ..*mines }
}

/// The numbers that touch no empty cell, and so are opened by no click but their own, a word at a time.
fn lone_numbers(mines: &Grid, empty: &Grid) -> impl Iterator<Item = u64> {
    mines.words.iter().enumerate().map(|(word, &mined)| empty.clear(word) & !mined)
}

/// Counts the areas of cells that are connected by sides or corners.
///
/// Each row is cut into runs. A run starts as an area of its own, and is joined to every run that it touches in the
/// row above. Any path between two cells passes only along runs and between neighbouring rows, so those joins find
/// every connection. The work goes by runs and not by cells, which keeps a huge board quick.
fn count_areas(cells: &Grid) -> usize {
    let mut areas = Areas::default();
    let mut edges = Vec::new();
    let mut edges_above = Vec::new();
    for row in cells.words.chunks(cells.stride) {
        find_edges(row, &mut edges);
        areas.add_row(runs_between(&edges), runs_between(&edges_above));
        std::mem::swap(&mut edges, &mut edges_above);
    }
    areas.count
}

/// Fills `edges` with the columns that differ from the one to their left: where runs start and end, alternately.
fn find_edges(row: &[u64], edges: &mut Vec<usize>) {
    edges.clear();
    let mut carry = 0;
    for (index, &word) in row.iter().enumerate() {
        let left_neighbours = word << 1 | carry;
        let changes = word ^ left_neighbours;
        edges.extend(bits_of(changes).map(|bit| index * WORD_BITS + bit));
        carry = word >> (WORD_BITS - 1);
    }
    let last_run_is_open = carry != 0;
    if last_run_is_open {
        edges.push(row.len() * WORD_BITS);
    }
}

/// An unbroken stretch of a row: its first column, and the column after its last.
type Run = [usize; 2];

fn runs_between(edges: &[usize]) -> &[Run] {
    let (runs, _) = edges.as_chunks();
    runs
}

/// The runs so far, numbered in reading order, as a union-find forest with a tree for each area.
#[derive(Default)]
struct Areas {
    /// The parent of each run. A root is its own.
    parents: Vec<u32>,
    count: usize,
}

impl Areas {
    /// Adds the runs of a row. `above` are those of the row that was added last.
    fn add_row(&mut self, runs: &[Run], above: &[Run]) {
        let first_above = self.parents.len() - above.len();
        // Both rows go from left to right, so a run above that one run has passed can touch no later one.
        let mut passed = 0;
        for &[start, end] in runs {
            let run = self.add_run();
            for (index, &[start_above, end_above]) in above.iter().enumerate().skip(passed) {
                if start_above > end {
                    break;
                }
                if end_above < start {
                    passed += 1;
                } else {
                    self.join((first_above + index) as u32, run);
                }
            }
        }
    }

    fn add_run(&mut self) -> u32 {
        let run = self.parents.len() as u32;
        self.parents.push(run);
        self.count += 1;
        run
    }

    /// Hangs the tree of an earlier run under the newest run, which is always a root.
    ///
    /// Every run on the way up is pointed straight at the new root, so that paths stay short.
    fn join(&mut self, earlier: u32, newest: u32) {
        let mut run = earlier;
        while run != newest {
            let parent = self.parents[run as usize];
            self.parents[run as usize] = newest;
            if parent == run {
                self.count -= 1;
                return;
            }
            run = parent;
        }
    }
}
