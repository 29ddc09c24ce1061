//! The solver that no-guess layouts are dealt by. It knows the mines, but settles a cell only when logic could.
//!
//! Each cell keeps its unsettled neighbours as bits, and the count of mines among them. Settling a cell updates those
//! around it and queues the numbers that have changed, so nothing is searched for and a pass takes linear time.

use super::Logic;
use super::advice::{COVERED, MUTE, Position};
use super::grid::Grid;
use crate::Budget;
use crate::bits::bits_of;

/// Spare cells around the board, so that no neighbour needs a bounds test of its own.
const RIM: usize = 2;
/// Direction `7 - d` is the opposite of `d`.
const DIRECTIONS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Outside,
    Unsettled,
    Open,
    Flagged,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub state: State,
    pub mine: bool,
    /// A bit for each direction in which the neighbour is unsettled.
    pub unsettled: u8,
    /// The mines among those.
    pub need: u8,
    awaits_pairing: bool,
}

impl Cell {
    const OUTSIDE: Self = Self { state: State::Outside, mine: false, unsettled: 0, need: 0, awaits_pairing: false };
}

/// Another cell whose neighbours overlap this one's: its offset, and the shared cells as each of the two sees them.
struct Overlap {
    offset: isize,
    ours: u8,
    theirs: u8,
}

/// Its cells are numbered row by row, with the rim.
pub(super) struct Solver {
    pub logic: Logic,
    width: usize,
    height: usize,
    /// From a cell to its neighbour in each direction.
    pub steps: [isize; 8],
    overlaps: Vec<Overlap>,
    /// The layout with nothing settled, from which each pass starts.
    pub untouched: Vec<Cell>,
    pub cells: Vec<Cell>,
    pub start: usize,
    mine_count: usize,
    unsettled: usize,
    unsettled_mines: usize,
    /// Numbers that settle their cells on their own.
    decisive: Vec<usize>,
    /// Numbers that have changed since they were last set against those that overlap them.
    to_pair: Vec<usize>,
    /// Numbers that were no use when last paired.
    pub stuck: Vec<usize>,
}

/// The bit by which the neighbour in a direction knows this cell.
fn opposite_bit(direction: usize) -> u8 {
    0x80 >> direction
}

/// The directions of the neighbours that also touch the cell at this offset.
fn shared_with(dx: isize, dy: isize) -> u8 {
    let mut shared = 0;
    for (direction, (x, y)) in DIRECTIONS.into_iter().enumerate() {
        let touches = (x - dx).abs().max((y - dy).abs()) == 1;
        shared |= u8::from(touches) << direction;
    }
    shared
}

/// All the cells within two steps, on a board with so many cells in a row.
fn overlaps(stride: isize) -> Vec<Overlap> {
    let offsets = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
    let overlap =
        |(dx, dy)| Overlap { offset: dy * stride + dx, ours: shared_with(dx, dy), theirs: shared_with(-dx, -dy) };
    offsets.filter(|&offset| offset != (0, 0)).map(overlap).collect()
}

impl Solver {
    pub(super) fn new(mines: &Grid, start: usize, logic: Logic) -> Self {
        let (width, height) = (mines.width, mines.height);
        let stride = (width + 2 * RIM) as isize;
        let mut solver = Self {
            logic,
            width,
            height,
            steps: DIRECTIONS.map(|(dx, dy)| dy * stride + dx),
            overlaps: overlaps(stride),
            untouched: vec![Cell::OUTSIDE; stride as usize * (height + 2 * RIM)],
            cells: Vec::new(),
            start: 0,
            mine_count: mines.count(),
            unsettled: 0,
            unsettled_mines: 0,
            decisive: Vec::new(),
            to_pair: Vec::new(),
            stuck: Vec::new(),
        };
        solver.start = solver.index(start % width, start / width);
        for y in 0..height {
            for x in 0..width {
                solver.lay_cell(solver.index(x, y), mines.has_at(x, y));
            }
        }
        solver
    }

    fn lay_cell(&mut self, at: usize, mine: bool) {
        self.untouched[at].state = State::Unsettled;
        self.untouched[at].mine = mine;
        for (direction, step) in self.steps.into_iter().enumerate() {
            let neighbour = &mut self.untouched[at.wrapping_add_signed(step)];
            neighbour.unsettled |= opposite_bit(direction);
            neighbour.need += u8::from(mine);
        }
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + RIM) * (self.width + 2 * RIM) + x + RIM
    }

    /// The count of cells, without the rim.
    pub(super) fn area(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn neighbours(&self, at: usize, directions: u8) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits_of(directions.into()).map(move |direction| at.wrapping_add_signed(steps[direction]))
    }

    pub(super) fn starts_with_an_area(&self) -> bool {
        self.untouched[self.start].need == 0
    }

    /// Whether the unsettled cells are more thickly mined than the board as a whole.
    pub(super) fn are_mines_piling_up(&self) -> bool {
        self.unsettled_mines * self.area() > self.mine_count * self.unsettled
    }

    pub(super) fn layout(&self) -> Grid {
        let mut grid = Grid::empty(self.width, self.height);
        for y in 0..self.height {
            for x in 0..self.width {
                if self.untouched[self.index(x, y)].mine {
                    grid.insert_at(x, y);
                }
            }
        }
        grid
    }

    /// Forgets all that was settled, and opens the start.
    pub(super) fn begin(&mut self) {
        self.cells.clone_from(&self.untouched);
        self.unsettled = self.area();
        self.unsettled_mines = self.mine_count;
        self.decisive.clear();
        self.to_pair.clear();
        self.stuck.clear();
        self.settle(self.start);
    }

    /// Whether every safe cell is open, or the total says that all the rest are safe.
    pub(super) fn is_finished(&self) -> bool {
        let only_mines_are_left = self.unsettled_mines == self.unsettled;
        let total_settles_the_rest = self.unsettled_mines == 0 && self.logic != Logic::Easy;
        only_mines_are_left || total_settles_the_rest
    }

    /// Applies the rules of one number and of two until they find nothing more.
    pub(super) fn deduce(&mut self) {
        loop {
            while let Some(at) = self.decisive.pop() {
                self.settle_neighbours(at, self.cells[at].unsettled);
            }
            let Some(at) = self.to_pair.pop() else { return };
            self.cells[at].awaits_pairing = false;
            if self.cells[at].unsettled == 0 {
                continue;
            }
            let is_of_use = self.logic != Logic::Easy && self.settle_by_pairing(at);
            if !is_of_use {
                self.stuck.push(at);
            }
        }
    }

    /// If one number exceeds another by the count of its own cells, those are all mines and the other's own are safe.
    /// False if this number makes no such pair.
    fn settle_by_pairing(&mut self, at: usize) -> bool {
        let this = self.cells[at];
        for overlap in &self.overlaps {
            if this.unsettled & overlap.ours == 0 {
                continue;
            }
            let other_at = at.wrapping_add_signed(overlap.offset);
            let other = self.cells[other_at];
            let only_ours = this.unsettled & !overlap.ours;
            let only_theirs = other.unsettled & !overlap.theirs;
            if other.state != State::Open || only_ours | only_theirs == 0 {
                continue;
            }
            let excess = i32::from(this.need) - i32::from(other.need);
            if excess == only_ours.count_ones() as i32 || -excess == only_theirs.count_ones() as i32 {
                self.settle_neighbours(at, only_ours);
                self.settle_neighbours(other_at, only_theirs);
                self.reconsider(at);
                return true;
            }
        }
        false
    }

    /// Settles all that the numbers and the total prove together. False if that opens nothing.
    pub(super) fn settle_by_counting(&mut self, budget: &Budget) -> bool {
        let places: Vec<usize> = (0..self.height).flat_map(|y| self.index(0, y)..self.index(self.width, y)).collect();
        // Flags are passed off as open cells, and taken off the numbers and the total.
        let face = |&at: &usize| match self.cells[at] {
            Cell { state: State::Unsettled, .. } => COVERED,
            Cell { state: State::Open, unsettled: 1.., need, .. } => need,
            _ => MUTE,
        };
        let faces = places.iter().map(face).collect();
        let position = Position { width: self.width, faces, mines: self.unsettled_mines, beyond: 0 };
        let Ok(certain) = position.certainties(&[], true, budget) else { return false };
        if !certain.is_complete || certain.safe.is_empty() {
            return false;
        }
        for cell in certain.safe.into_iter().chain(certain.mines) {
            self.settle(places[cell]);
        }
        true
    }

    fn settle_neighbours(&mut self, at: usize, directions: u8) {
        for neighbour in self.neighbours(at, directions) {
            self.settle(neighbour);
        }
    }

    /// Opens or flags a cell that logic has decided.
    fn settle(&mut self, at: usize) {
        let mine = self.cells[at].mine;
        self.cells[at].state = if mine { State::Flagged } else { State::Open };
        self.unsettled -= 1;
        self.unsettled_mines -= usize::from(mine);
        for (direction, step) in self.steps.into_iter().enumerate() {
            let neighbour = at.wrapping_add_signed(step);
            self.cells[neighbour].unsettled &= !opposite_bit(direction);
            self.cells[neighbour].need -= u8::from(mine);
            self.reconsider(neighbour);
        }
        self.reconsider(at);
    }

    /// Queues a cell whose neighbours have changed, if it is a number that still has some to settle.
    pub(super) fn reconsider(&mut self, at: usize) {
        let cell = &mut self.cells[at];
        if cell.state != State::Open || cell.unsettled == 0 {
            return;
        }
        if cell.need == 0 || u32::from(cell.need) == cell.unsettled.count_ones() {
            self.decisive.push(at);
        } else if !cell.awaits_pairing {
            cell.awaits_pairing = true;
            self.to_pair.push(at);
        }
    }
}
