//! Moving mines so that a stuck solver can go on. `fair` says why that is sound.

use super::solver::{Cell, Solver, State};
use crate::Chance;

/// How many stuck numbers are drawn, of which the cheapest is freed.
const NUMBERS_DRAWN: usize = 3;
/// How many cells are drawn before the board is searched in order.
const CELLS_DRAWN: usize = 24;
const ALL_DIRECTIONS: u8 = u8::MAX;

/// A way to free a stuck number: to fill all its unsettled cells with mines, or to empty them all.
#[derive(Clone, Copy)]
struct Mend {
    number: usize,
    fills: bool,
}

impl Solver {
    /// Makes some stuck number decisive. False if there is none, or too few cells are left to trade with.
    pub(super) fn free_a_number(&mut self, chance: &mut Chance) -> bool {
        self.stuck.retain(|&at| self.cells[at].unsettled != 0);
        let Some(Mend { number, fills }) = self.choose_mend(chance) else { return false };
        for at in self.neighbours(number, self.cells[number].unsettled) {
            if self.cells[at].mine == fills {
                continue;
            }
            let can_trade = |other, cell: Cell| {
                cell.state == State::Unsettled && cell.mine == fills && !self.touches(other, number)
            };
            let Some(other) = self.find_cell(chance, can_trade) else { return false };
            self.trade(at, other);
            for changed in self.neighbours(at, ALL_DIRECTIONS).chain(self.neighbours(other, ALL_DIRECTIONS)) {
                self.reconsider(changed);
            }
        }
        true
    }

    /// Of a few mends, the one that moves the fewest mines, or of equals, the one that keeps them evenly spread.
    fn choose_mend(&self, chance: &mut Chance) -> Option<Mend> {
        let drawn: [Option<&usize>; NUMBERS_DRAWN] = std::array::from_fn(|_| chance.pick(&self.stuck));
        let both_ways = |&number: &usize| [false, true].map(|fills| Mend { number, fills });
        let are_piling_up = self.are_mines_piling_up();
        let cost = |&Mend { number, fills }: &Mend| {
            let Cell { unsettled, need, .. } = self.cells[number];
            let moved = if fills { unsettled.count_ones() as u8 - need } else { need };
            let is_uneven = fills != are_piling_up;
            (moved, is_uneven)
        };
        drawn.into_iter().flatten().flat_map(both_ways).min_by_key(cost)
    }

    /// Trades a mine between the unsettled remainder, or the wall of mines that hides it, and anywhere else.
    /// That may undo what was settled, so the pass cannot go on.
    pub(super) fn shake(&mut self, chance: &mut Chance) {
        let is_walled_in = self.stuck.is_empty();
        let is_in_the_way = |_, cell: Cell| {
            if is_walled_in {
                cell.state == State::Flagged && cell.unsettled != 0
            } else {
                cell.state == State::Unsettled
            }
        };
        let Some(at) = self.find_cell(chance, is_in_the_way) else { return };
        let mine = self.cells[at].mine;
        let can_trade = |other, cell: Cell| cell.mine != mine && !self.touches(other, self.start);
        if let Some(other) = self.find_cell(chance, can_trade) {
            self.trade(at, other);
        }
    }

    /// Some cell that passes the test. The rim never does.
    fn find_cell(&self, chance: &mut Chance, is_wanted: impl Fn(usize, Cell) -> bool) -> Option<usize> {
        let passes = |&at: &usize| self.cells[at].state != State::Outside && is_wanted(at, self.cells[at]);
        let size = self.cells.len();
        for _ in 0..CELLS_DRAWN {
            let at = chance.below(size);
            if passes(&at) {
                return Some(at);
            }
        }
        let from = chance.below(size);
        (from..size).chain(0..from).find(passes)
    }

    fn touches(&self, one: usize, other: usize) -> bool {
        one == other || self.steps.contains(&(one as isize - other as isize))
    }

    /// Moves the mine that one of two cells has to the other.
    fn trade(&mut self, one: usize, other: usize) {
        self.flip(one);
        self.flip(other);
    }

    /// Adds or removes the mine of a cell.
    fn flip(&mut self, at: usize) {
        let mine = !self.cells[at].mine;
        let change = if mine { 1 } else { -1 };
        let neighbours = self.steps.map(|step| at.wrapping_add_signed(step));
        for board in [&mut self.cells, &mut self.untouched] {
            board[at].mine = mine;
            for neighbour in neighbours {
                board[neighbour].need = board[neighbour].need.wrapping_add_signed(change);
            }
        }
    }
}
