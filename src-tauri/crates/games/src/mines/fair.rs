//! No-guess layouts: solve a random layout, and mend it wherever logic runs out.
//!
//! The solver knows three rules: one number alone, two numbers that overlap, and the total count. Moving mines among
//! cells that it has not settled yet undoes none of its steps: a step by one number settles all of that number's
//! cells, and a step by two settles all but the shared ones, where a change shifts both numbers alike. So a stuck
//! number is freed by trading mines with unsettled cells elsewhere, and the solver carries on. Only near the end,
//! when too few are left to trade with, does a settled cell change. A layout is dealt once a fresh pass needs no
//! mending. All of it is integer arithmetic, so a seed gives the same board everywhere.
//!
//! An easy board is solved by the first rule alone. For a hard one, the first few times that the rules run out, all that
//! exact counting proves is settled before anything is mended. A sound pass that needed it too seldom is thrown away.

use std::ops::RangeInclusive;

use super::Logic;
use super::advice::{COVERED, MUTE, Position};
use super::grid::Grid;
use crate::bits::bits_of;
use crate::{Budget, Cancel, Chance};

/// Bounds the work where there is no deadline.
const MOST_CELL_VISITS: usize = 40_000_000;
/// How often a hard board needs more than the three rules.
const HARD_MOMENTS: RangeInclusive<usize> = 2..=8;
/// Exact counting makes a pass about this many times dearer.
const HARD_PASS_COST: usize = 2;
const CHECKING_MILLIS: u64 = 1000;
/// Spare cells around the board, so that no neighbour needs a bounds test of its own.
const RIM: usize = 2;
/// Direction `7 - d` is the opposite of `d`.
const DIRECTIONS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Outside,
    Unsettled,
    Open,
    Flagged,
}

#[derive(Clone, Copy)]
struct Cell {
    state: State,
    mine: bool,
    /// A bit for each direction in which the neighbour is unsettled.
    unsettled: u8,
    /// The mines among those.
    need: u8,
    awaits_pairing: bool,
}

/// Another cell whose neighbours overlap this one's: its offset, and the shared cells as each of the two sees them.
struct Overlap {
    offset: isize,
    ours: u8,
    theirs: u8,
}

struct Solver {
    logic: Logic,
    budget: Budget,
    /// How often this pass has needed exact counting.
    moments: usize,
    width: usize,
    height: usize,
    steps: [isize; 8],
    overlaps: Vec<Overlap>,
    /// The layout with nothing settled, from which each pass starts.
    untouched: Vec<Cell>,
    cells: Vec<Cell>,
    start: usize,
    mine_count: usize,
    unsettled: usize,
    unsettled_mines: usize,
    /// Numbers that settle their cells on their own.
    decisive: Vec<usize>,
    to_pair: Vec<usize>,
    /// Numbers that were no use when last paired.
    stuck: Vec<usize>,
}

/// A layout in which `start` opens an area and logic finishes the board, if one is found in time.
pub(super) fn deal_fair(
    scatter: impl Fn(&mut Chance) -> Grid,
    start: usize,
    logic: Logic,
    chance: &mut Chance,
    budget: &Budget,
) -> Option<Grid> {
    let lay_afresh = |chance: &mut Chance| {
        // Mending makes a board a little simpler, by about 4% of its 3BV. Starting from the busier of two makes up for it.
        let layouts = [(); 2].map(|()| scatter(chance));
        let solver = Solver::new(layouts.iter().max_by_key(|&layout| super::three_bv(layout))?, start, logic, budget);
        (solver.untouched[solver.start].need == 0).then_some(solver)
    };
    let mut solver = lay_afresh(chance)?;
    let pass_cost = (solver.width * solver.height).max(400) * if logic == Logic::Hard { HARD_PASS_COST } else { 1 };
    for _ in 0..MOST_CELL_VISITS / pass_cost {
        if solver.pass(chance) {
            if solver.is_hard_enough() {
                return Some(solver.layout());
            }
            solver = lay_afresh(chance)?;
        }
        if budget.is_spent() {
            break;
        }
    }
    None
}

/// Whether this logic finishes a layout from a start, and for a hard one, is needed.
pub(super) fn is_fair(mines: &Grid, start: usize, logic: Logic) -> bool {
    // The layout may be a stranger's, made to be slow to count.
    let mut solver = Solver::new(mines, start, logic, &Budget::timed(Cancel::default()).within(CHECKING_MILLIS));
    !mines.has(start) && solver.pass(&mut Chance::new(0)) && solver.is_hard_enough()
}

fn shared_with(dx: isize, dy: isize) -> u8 {
    let touches = |&(x, y): &(isize, isize)| (x - dx).abs().max((y - dy).abs()) == 1;
    DIRECTIONS.iter().enumerate().filter(|(_, direction)| touches(direction)).map(|(bit, _)| 1 << bit).sum()
}

impl Solver {
    fn new(mines: &Grid, start: usize, logic: Logic, budget: &Budget) -> Self {
        let (width, height) = (mines.width, mines.height);
        let stride = (width + 2 * RIM) as isize;
        let offsets = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))).filter(|&offset| offset != (0, 0));
        let overlap =
            |(dx, dy)| Overlap { offset: dy * stride + dx, ours: shared_with(dx, dy), theirs: shared_with(-dx, -dy) };
        let outside = Cell { state: State::Outside, mine: false, unsettled: 0, need: 0, awaits_pairing: false };
        let mut solver = Self {
            logic,
            budget: budget.clone(),
            moments: 0,
            width,
            height,
            steps: DIRECTIONS.map(|(dx, dy)| dy * stride + dx),
            overlaps: offsets.map(overlap).collect(),
            untouched: vec![outside; stride as usize * (height + 2 * RIM)],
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
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let at = solver.index(x, y);
            let mine = mines.words[y * mines.stride + x / 64] >> (x % 64) & 1 == 1;
            (solver.untouched[at].state, solver.untouched[at].mine) = (State::Unsettled, mine);
            for (direction, step) in solver.steps.into_iter().enumerate() {
                let neighbour = &mut solver.untouched[at.wrapping_add_signed(step)];
                neighbour.unsettled |= 0x80 >> direction;
                neighbour.need += u8::from(mine);
            }
        }
        solver
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + RIM) * (self.width + 2 * RIM) + x + RIM
    }

    fn layout(&self) -> Grid {
        let mut grid = Grid::empty(self.width, self.height);
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            grid.words[y * grid.stride + x / 64] |= u64::from(self.untouched[self.index(x, y)].mine) << (x % 64);
        }
        grid
    }

    /// Solves from the start, mending as it goes. True if nothing needed mending.
    fn pass(&mut self, chance: &mut Chance) -> bool {
        self.cells.clone_from(&self.untouched);
        (self.unsettled, self.unsettled_mines) = (self.width * self.height, self.mine_count);
        self.stuck.clear();
        self.moments = 0;
        self.settle(self.start);
        let mut sound = true;
        loop {
            self.deduce();
            let total_settles_the_rest = self.unsettled_mines == 0 && self.logic != Logic::Easy;
            if total_settles_the_rest || self.unsettled_mines == self.unsettled {
                return sound;
            }
            if self.logic == Logic::Hard && self.moments < *HARD_MOMENTS.end() && self.settle_by_counting() {
                self.moments += 1;
                continue;
            }
            sound = false;
            if !self.free_a_number(chance) {
                self.shake(chance);
                return false;
            }
        }
    }

    fn is_hard_enough(&self) -> bool {
        self.logic != Logic::Hard || HARD_MOMENTS.contains(&self.moments)
    }

    /// Settles all that the numbers and the total prove together. False if that opens nothing.
    fn settle_by_counting(&mut self) -> bool {
        let places: Vec<usize> = (0..self.height).flat_map(|y| self.index(0, y)..self.index(self.width, y)).collect();
        // Flags are passed off as open cells, and taken off the numbers and the total.
        let face = |&at: &usize| match self.cells[at] {
            Cell { state: State::Unsettled, .. } => COVERED,
            Cell { state: State::Open, unsettled: 1.., need, .. } => need,
            _ => MUTE,
        };
        let faces = places.iter().map(face).collect();
        let position = Position { width: self.width, faces, mines: self.unsettled_mines, beyond: 0 };
        let certain = position.certainties(&[], true, &self.budget).ok();
        let Some(certain) = certain.filter(|certain| certain.is_complete && !certain.safe.is_empty()) else {
            return false;
        };
        for cell in certain.safe.into_iter().chain(certain.mines) {
            self.settle(places[cell]);
        }
        true
    }

    /// Opens or flags a cell that logic has decided.
    fn settle(&mut self, at: usize) {
        let mine = self.cells[at].mine;
        self.cells[at].state = if mine { State::Flagged } else { State::Open };
        self.unsettled -= 1;
        self.unsettled_mines -= usize::from(mine);
        for (direction, step) in self.steps.into_iter().enumerate() {
            let neighbour = at.wrapping_add_signed(step);
            self.cells[neighbour].unsettled &= !(0x80 >> direction);
            self.cells[neighbour].need -= u8::from(mine);
            self.reconsider(neighbour);
        }
        self.reconsider(at);
    }

    fn reconsider(&mut self, at: usize) {
        let cell = &mut self.cells[at];
        if cell.state != State::Open || cell.unsettled == 0 {
            return;
        }
        if cell.need == 0 || u32::from(cell.need) == cell.unsettled.count_ones() {
            self.decisive.push(at);
        } else if !std::mem::replace(&mut cell.awaits_pairing, true) {
            self.to_pair.push(at);
        }
    }

    fn neighbours(&self, at: usize, directions: u8) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits_of(directions.into()).map(move |direction| at.wrapping_add_signed(steps[direction]))
    }

    fn deduce(&mut self) {
        loop {
            while let Some(at) = self.decisive.pop() {
                self.neighbours(at, self.cells[at].unsettled).for_each(|cell| self.settle(cell));
            }
            let Some(at) = self.to_pair.pop() else { return };
            self.cells[at].awaits_pairing = false;
            match (self.cells[at].unsettled, self.logic) {
                (0, _) => {}
                (_, Logic::Easy) => self.stuck.push(at),
                _ => self.pair(at),
            }
        }
    }

    /// If one number exceeds another by the count of its own cells, those are all mines and the other's own are safe.
    fn pair(&mut self, at: usize) {
        let this = self.cells[at];
        let decided = self.overlaps.iter().filter(|overlap| this.unsettled & overlap.ours != 0).find_map(|overlap| {
            let other_at = at.wrapping_add_signed(overlap.offset);
            let other = self.cells[other_at];
            let (ours, theirs) = (this.unsettled & !overlap.ours, other.unsettled & !overlap.theirs);
            let excess = i32::from(this.need) - i32::from(other.need);
            let decides = || excess == ours.count_ones() as i32 || -excess == theirs.count_ones() as i32;
            (other.state == State::Open && ours | theirs != 0 && decides()).then_some((ours, other_at, theirs))
        });
        let Some((ours, other_at, theirs)) = decided else { return self.stuck.push(at) };
        self.neighbours(at, ours).chain(self.neighbours(other_at, theirs)).for_each(|cell| self.settle(cell));
        self.reconsider(at);
    }

    /// Adds or removes the mine of a cell.
    fn flip(&mut self, at: usize) {
        let mine = !self.cells[at].mine;
        let neighbours = self.steps.map(|step| at.wrapping_add_signed(step));
        for board in [&mut self.cells, &mut self.untouched] {
            board[at].mine = mine;
            for neighbour in neighbours {
                board[neighbour].need = board[neighbour].need.wrapping_add_signed(if mine { 1 } else { -1 });
            }
        }
    }

    /// Some cell that passes the test. The rim never does.
    fn find(&self, chance: &mut Chance, wanted: impl Fn(usize, Cell) -> bool) -> Option<usize> {
        let passes = |&at: &usize| self.cells[at].state != State::Outside && wanted(at, self.cells[at]);
        let size = self.cells.len();
        (0..24).map(|_| chance.below(size)).find(passes).or_else(|| {
            let from = chance.below(size);
            (from..size).chain(0..from).find(passes)
        })
    }

    fn touches(&self, a: usize, b: usize) -> bool {
        a == b || self.steps.contains(&(a as isize - b as isize))
    }

    /// Empties or fills the unsettled cells of a stuck number, whichever moves fewer mines and keeps them evenly spread.
    fn free_a_number(&mut self, chance: &mut Chance) -> bool {
        let cells = &self.cells;
        self.stuck.retain(|&at| cells[at].unsettled != 0);
        let piling_up = self.unsettled_mines * self.width * self.height > self.mine_count * self.unsettled;
        let cost = |&(at, fill): &(usize, bool)| {
            let Cell { unsettled, need, .. } = cells[at];
            2 * if fill { unsettled.count_ones() as u8 - need } else { need } + u8::from(fill != piling_up)
        };
        let sampled = (0..3).filter_map(|_| chance.pick(&self.stuck)).flat_map(|&at| [(at, false), (at, true)]);
        let Some((number, fill)) = sampled.min_by_key(cost) else { return false };
        for at in self.neighbours(number, self.cells[number].unsettled) {
            if self.cells[at].mine == fill {
                continue;
            }
            let trades =
                |other, cell: Cell| cell.state == State::Unsettled && cell.mine == fill && !self.touches(other, number);
            let Some(other) = self.find(chance, trades) else { return false };
            for flipped in [at, other] {
                self.flip(flipped);
            }
            self.neighbours(at, u8::MAX).chain(self.neighbours(other, u8::MAX)).for_each(|cell| self.reconsider(cell));
        }
        true
    }

    /// Trades a mine between the unsettled remainder, or the wall of mines that hides it, and anywhere else.
    fn shake(&mut self, chance: &mut Chance) {
        self.decisive.clear();
        self.to_pair.clear();
        let walled_in = self.stuck.is_empty();
        let state = if walled_in { State::Flagged } else { State::Unsettled };
        let Some(at) = self.find(chance, |_, cell| cell.state == state && (!walled_in || cell.unsettled != 0)) else {
            return;
        };
        let mine = self.cells[at].mine;
        if let Some(other) = self.find(chance, |other, cell| cell.mine != mine && !self.touches(other, self.start)) {
            self.flip(at);
            self.flip(other);
        }
    }
}
