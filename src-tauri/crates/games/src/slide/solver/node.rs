//! A board as the search for the shortest solution holds it: in 32 bytes, with all that a move needs to know.
//!
//! A square board mirrored in its main diagonal is as far from solved as before, but splits its tiles into other
//! groups. Reading the tables both ways and taking the larger excess costs a second lookup and saves most of the nodes.

use super::patterns::{Patterns, Slot};
use super::{distance, neighbours};
use crate::slide::board::{Board, GAP};

/// The most cells that a board can have, and the name of no cell.
const CELLS: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The tile on each cell, in four bits.
    pub(super) tiles: u64,
    /// The cell of each tile, in the four bits of its slot: as the board is, and mirrored.
    placings: [u64; 2],
    /// The excess of each group, in two bits: as the board is, and mirrored.
    excesses: [u8; 2],
    /// The place, in its batch, of the node that this one came from.
    pub(super) parent: u16,
    pub(super) gap: u8,
    came_from: u8,
    pub(super) manhattan: u8,
    /// Half of the moves that are allowed beyond the Manhattan distance.
    pub(super) slack: u8,
}

/// The sum of the four excesses in a byte.
const TOTALS: [u8; 256] = {
    let mut totals = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        totals[byte] = totals[byte / 4] + byte as u8 % 4;
        byte += 1;
    }
    totals
};

impl Node {
    fn totals(&self) -> [u8; 2] {
        self.excesses.map(|excesses| TOTALS[usize::from(excesses)])
    }

    /// The least slack with which the tables allow this board to be solved.
    pub(super) fn needed_slack(&self) -> u8 {
        let [direct, mirrored] = self.totals();
        direct.max(mirrored)
    }

    /// The mean of the two readings' estimates of the moves that are left.
    pub(super) fn estimate(&self) -> u8 {
        let [direct, mirrored] = self.totals();
        self.manhattan + direct + mirrored
    }

    fn tile_on(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell)) as usize % CELLS
    }
}

/// A move from a node, and what the tables have to say for it to be worth making.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// The entry of the tile's group after the move, in each reading.
    pub(super) entries: [u32; 2],
    /// The largest excess of that group which the slack allows.
    allowed: [i8; 2],
    /// The excess that the tables give it.
    pub(super) excess: [u8; 2],
    pub(super) parent: u16,
    from: u8,
    /// 1 if the tile moves away from home. That has to be made good later, and so uses up one slack.
    away: u8,
}

impl Move {
    pub(super) fn is_allowed(&self) -> bool {
        (self.excess[0] as i8 <= self.allowed[0]) & (self.excess[1] as i8 <= self.allowed[1])
    }
}

/// What is the same for all nodes of a search.
pub(super) struct Layout {
    /// For each cell of the gap and the cell that it came from, the others beside it, and how many they are.
    onward: [[([u8; 4], u8); CELLS + 1]; CELLS],
    /// By tile and cell.
    distances: [[u8; CELLS]; CELLS],
    /// Each cell, and each tile's slot, in the two readings.
    cells: [[u8; 2]; CELLS],
    slots: [[Slot; 2]; CELLS],
}

impl Layout {
    pub(super) fn new(board: &Board, patterns: &Patterns) -> Self {
        let (width, height) = (board.width, board.height);
        let readings = |cell: usize| {
            let mirrored = if width == height { cell % width * width + cell / width } else { cell };
            [cell, mirrored]
        };
        let onward = |gap, came_from| {
            let others = || neighbours(gap, width, height).filter(move |&cell| cell != came_from);
            let mut cells = others();
            (std::array::from_fn(|_| cells.next().unwrap_or(0) as u8), others().count() as u8)
        };
        let home_of = |tile: usize| tile.saturating_sub(1);
        Self {
            onward: std::array::from_fn(|gap| std::array::from_fn(|came_from| onward(gap, came_from))),
            distances: std::array::from_fn(|tile| {
                std::array::from_fn(|cell| distance(cell, home_of(tile), width) as u8)
            }),
            cells: std::array::from_fn(|cell| readings(cell).map(|cell| cell as u8)),
            slots: std::array::from_fn(|tile| readings(home_of(tile)).map(|home| patterns.slot(home))),
        }
    }

    /// The node of a board, with no slack.
    pub(super) fn start(&self, board: &Board, patterns: &Patterns) -> Node {
        let mut node = Node { gap: board.gap as u8, came_from: CELLS as u8, ..Node::default() };
        let tiles = || board.tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        for (cell, &tile) in tiles() {
            node.tiles |= u64::from(tile) << (4 * cell);
            node.manhattan += self.distances[usize::from(tile)][cell];
            for (reading, slot) in self.slots[usize::from(tile)].iter().enumerate() {
                node.placings[reading] |= u64::from(self.cells[cell][reading]) << slot.shift;
            }
        }
        for (_, &tile) in tiles() {
            for (reading, slot) in self.slots[usize::from(tile)].iter().enumerate() {
                node.excesses[reading] |= patterns.excess(slot.entry(node.placings[reading])) << slot.excess_shift;
            }
        }
        node
    }

    /// The cells that can be pushed without taking back the last move.
    #[inline]
    pub(super) fn onward(&self, node: &Node) -> &[u8] {
        let (cells, count) = &self.onward[usize::from(node.gap) % CELLS][usize::from(node.came_from)];
        &cells[..usize::from(*count)]
    }

    #[inline]
    fn placings_after(&self, node: &Node, from: u8) -> [u64; 2] {
        let slots = &self.slots[node.tile_on(from)];
        let [left, reached] = [from, node.gap].map(|cell| self.cells[usize::from(cell) % CELLS]);
        let change = |reading: usize| u64::from(left[reading] ^ reached[reading]) << slots[reading].shift;
        [0, 1].map(|reading| node.placings[reading] ^ change(reading))
    }

    /// The push of the tile on `from`, with its excess still to be looked up.
    #[inline]
    pub(super) fn push(&self, node: &Node, parent: u16, from: u8) -> Move {
        let tile = node.tile_on(from);
        let (slots, distances) = (&self.slots[tile], &self.distances[tile]);
        let away = u8::from(distances[usize::from(node.gap) % CELLS] > distances[usize::from(from) % CELLS]);
        let placings = self.placings_after(node, from);
        let of_other_groups = |reading: usize| TOTALS[usize::from(node.excesses[reading] & slots[reading].others)];
        Move {
            entries: [0, 1].map(|reading| slots[reading].entry(placings[reading])),
            allowed: [0, 1].map(|reading| node.slack as i8 - (away + of_other_groups(reading)) as i8),
            excess: [0; 2],
            parent,
            from,
            away,
        }
    }

    /// The node that an allowed move leads to.
    #[inline]
    pub(super) fn after(&self, node: &Node, step: &Move) -> Node {
        let tile = node.tile_on(step.from);
        let slots = &self.slots[tile];
        let excesses = |reading: usize| {
            (node.excesses[reading] & slots[reading].others) | (step.excess[reading] << slots[reading].excess_shift)
        };
        let tile_bits = |cell: u8| (tile as u64) << (4 * cell);
        Node {
            tiles: node.tiles ^ tile_bits(step.from) ^ tile_bits(node.gap),
            placings: self.placings_after(node, step.from),
            excesses: [0, 1].map(excesses),
            parent: step.parent,
            gap: step.from,
            came_from: node.gap,
            manhattan: node.manhattan + 2 * step.away - 1,
            slack: node.slack - step.away,
        }
    }
}
