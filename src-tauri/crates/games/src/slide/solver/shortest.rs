//! Shortest solutions by iterative-deepening A*, on boards of up to 16 cells.
//!
//! A square board mirrored in its main diagonal is as far from solved as before, but splits its tiles into other
//! groups. Looking up both and taking the larger excess costs a second lookup and saves most of the nodes.

use super::patterns::Patterns;
use super::{distance, neighbours};
use crate::Budget;
use crate::slide::board::Board;

/// The number of boards that a round remembers, as a power of two.
const MET_BITS: u32 = 16;

/// One way of looking at the board, with the table entry and the excess of each group.
struct Reading {
    /// By tile: its group, and what each cell adds to that group's entry.
    slots: [(usize, [u32; 16]); 16],
    entries: [u32; 4],
    excess: [u8; 4],
}

impl Reading {
    fn new(patterns: &Patterns, tiles: &[u8], map: impl Fn(usize) -> usize) -> (Self, u8) {
        let by_home = patterns.slots();
        let slots = std::array::from_fn(|tile: usize| {
            let (group, shift) = by_home[map(tile.saturating_sub(1)) % 16];
            (group, std::array::from_fn(|cell| (map(cell) as u32 % 16) << shift))
        });
        let mut reading = Self { slots, entries: patterns.first_entries(), excess: [0; 4] };
        for (cell, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (group, adds) = reading.slots[usize::from(tile)];
            reading.entries[group] += adds[cell];
        }
        for &(group, _) in &reading.slots[1..tiles.len()] {
            reading.excess[group] = patterns.excess(reading.entries[group]);
        }
        let total = reading.excess.iter().sum();
        (reading, total)
    }

    /// Sets the entry and the excess of a tile's group, and returns what they were.
    #[inline]
    fn set(&mut self, tile: u8, (entry, excess): (u32, u8)) -> (u32, u8) {
        let group = self.slots[usize::from(tile) % 16].0 % 4;
        (std::mem::replace(&mut self.entries[group], entry), std::mem::replace(&mut self.excess[group], excess))
    }

    /// The group of a moving tile, and that group's entry after the move.
    #[inline]
    fn moved(&self, tile: usize, from: usize, to: usize) -> (usize, u32) {
        let (group, adds) = &self.slots[tile % 16];
        (group % 4, self.entries[group % 4] - adds[from % 16] + adds[to % 16])
    }
}

struct Search<'a> {
    patterns: &'a Patterns,
    budget: &'a Budget,
    tiles: [u8; 16],
    /// For each cell of the gap and the cell that it came from, the others beside it. 16 ends the list.
    onward: [[[u8; 4]; 17]; 16],
    /// By tile and cell.
    distances: [[u8; 16]; 16],
    /// The board as it is, and mirrored.
    readings: [Reading; 2],
    /// Filled backwards, as the search unwinds from the goal.
    path: Vec<u8>,
    /// Boards met lately in this round, each with the slack that it was searched with.
    met: Vec<(u64, u32)>,
    nodes: u64,
    given_up: bool,
}

pub(super) enum Shortest {
    Found(Vec<u8>),
    NoneShorter,
    OutOfTime,
}

/// Looks for a solution of fewer than `known` moves.
pub(super) fn search(board: &Board, patterns: &Patterns, known: usize, budget: &Budget) -> Shortest {
    let (width, height) = (board.width, board.height);
    let mirror = |cell: usize| if width == height { cell % width * width + cell / width } else { cell };
    let ((direct, excess), (mirrored, mirrored_excess)) =
        (Reading::new(patterns, &board.tiles, |cell| cell), Reading::new(patterns, &board.tiles, mirror));
    let onward = |gap, came_from| {
        let mut cells = neighbours(gap, width, height).filter(|&cell| cell != came_from);
        std::array::from_fn(|_| cells.next().unwrap_or(16) as u8)
    };
    let mut search = Search {
        patterns,
        budget,
        tiles: std::array::from_fn(|cell| board.tiles.get(cell).copied().unwrap_or(0)),
        onward: std::array::from_fn(|gap| std::array::from_fn(|came_from| onward(gap, came_from))),
        distances: std::array::from_fn(|tile| {
            std::array::from_fn(|cell| distance(cell, tile.saturating_sub(1), width) as u8)
        }),
        readings: [direct, mirrored],
        path: Vec::new(),
        met: vec![(0, 0); 1 << MET_BITS],
        nodes: 0,
        given_up: false,
    };
    let manhattan = super::manhattan(board) as u32;
    // Every solution has the parity of the Manhattan distance. Slack is half of the moves allowed beyond that distance.
    for slack in
        (u32::from(excess.max(mirrored_excess))..).take_while(|slack| ((manhattan + 2 * slack) as usize) < known)
    {
        search.met.fill((0, 0));
        if manhattan == 0 || search.descend(board.gap, 16, manhattan, slack, [excess, mirrored_excess]) {
            search.path.reverse();
            return if search.given_up { Shortest::OutOfTime } else { Shortest::Found(search.path) };
        }
    }
    Shortest::NoneShorter
}

/// A move that the estimates allow, with the entry and the excess of its tile's group in each reading.
#[derive(Clone, Copy, Default)]
struct Move {
    from: u8,
    away: u8,
    own: [u8; 2],
    excess: [u8; 2],
    entries: [u32; 2],
}

impl Search<'_> {
    /// Whether this round has come to the present board before, by a way that was no longer. Notes it if not.
    fn has_met(&mut self, slack: u32) -> bool {
        let tiles = u128::from_le_bytes(self.tiles);
        // A tile needs only four bits, so the two halves fit into each other.
        let board = tiles as u64 | ((tiles >> 64) as u64) << 4;
        let place = board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MET_BITS);
        let known = &mut self.met[place as usize];
        let has_met = known.0 == board && known.1 >= slack;
        if !has_met {
            *known = (board, slack);
        }
        has_met
    }

    /// True when the search is over: the goal is reached, or time is up.
    fn descend(&mut self, gap: usize, came_from: usize, manhattan: u32, slack: u32, excess: [u8; 2]) -> bool {
        let gap = gap % 16;
        self.nodes += 1;
        if self.nodes.is_multiple_of(1 << 16) && self.budget.is_spent() {
            self.given_up = true;
            return true;
        }
        // With no slack to spare, so little lies beyond a board that remembering it would cost more.
        if slack > u32::from(excess[0].max(excess[1])) && self.has_met(slack) {
            return false;
        }
        // All lookups are made before any is tested, so that they wait for memory together.
        let (mut moves, mut count) = ([Move::default(); 4], 0);
        for from in self.onward[gap][came_from].into_iter().map(usize::from).take_while(|&from| from < 16) {
            let tile = usize::from(self.tiles[from]) % 16;
            // A move away from home has to be made good later, and so uses up one slack.
            let away = u8::from(self.distances[tile][gap] > self.distances[tile][from]);
            let [direct, mirrored] = &self.readings;
            let ((group, entry), (mirror_group, mirror_entry)) =
                (direct.moved(tile, from, gap), mirrored.moved(tile, from, gap));
            let own = [self.patterns.excess(entry), self.patterns.excess(mirror_entry)];
            let excess =
                [excess[0] + own[0] - direct.excess[group], excess[1] + own[1] - mirrored.excess[mirror_group]];
            moves[count % 4] = Move { from: from as u8, away, own, excess, entries: [entry, mirror_entry] };
            count += usize::from(u32::from(excess[0].max(excess[1]) + away) <= slack);
        }
        // In the last round, trying the most promising move first meets the goal sooner.
        let estimate = |step: &Move| step.excess[0] + step.excess[1] + 2 * step.away;
        for later in 1..count {
            if estimate(&moves[later]) < estimate(&moves[0]) {
                moves.swap(0, later);
            }
        }
        for step in &moves[..count] {
            let from = usize::from(step.from) % 16;
            let tile = self.tiles[from];
            let before = [
                self.readings[0].set(tile, (step.entries[0], step.own[0])),
                self.readings[1].set(tile, (step.entries[1], step.own[1])),
            ];
            (self.tiles[gap], self.tiles[from]) = (tile, 0);
            let left = manhattan + 2 * u32::from(step.away) - 1;
            if left == 0 || self.descend(from, gap, left, slack - u32::from(step.away), step.excess) {
                self.path.push(step.from);
                return true;
            }
            self.tiles[from] = tile;
            self.readings[0].set(tile, before[0]);
            self.readings[1].set(tile, before[1]);
        }
        self.tiles[gap] = 0;
        false
    }
}
