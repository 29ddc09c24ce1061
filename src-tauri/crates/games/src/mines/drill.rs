//! Drills: positions of one step, each showing one pattern.
//!
//! A small board is dealt and played by logic. Wherever single numbers run out, the position is searched for the
//! pattern. It makes a drill only if no other pair of numbers finds a safe cell, so that the pattern is the way in.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::advice::{COVERED, MUTE, Position};
use super::deal::Layout;
use super::dealer;
use super::field::{Change, Field};
use super::grid::Grid;
use crate::{Budget, Dealer, Outcome, Refusal};

const SIDE: usize = 8;
const MINES: usize = 12;
const MOST_BOARDS: usize = 200_000;
/// Counting is taught with no more covered cells than can be taken in at a glance.
const MOST_CELLS_TO_COUNT: usize = 9;
/// The ways in which a run can be read.
const STEPS: [(isize, isize); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// In the order of the course.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesPattern")]
pub(crate) enum Pattern {
    /// A number with only just enough covered cells. It alone is answered by a flag.
    Full,
    /// A number that has all its flags.
    Met,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Only the count of mines that are left finds a safe cell.
    Total,
}

impl Pattern {
    pub(super) const ALL: [Self; 7] =
        [Self::Full, Self::Met, Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne, Self::Total];

    /// The mines that each number of the run still needs.
    fn run(self) -> &'static [u8] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
            Self::Full | Self::Met | Self::Total => &[],
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesDrillChoice")]
pub(crate) struct DrillChoice {
    pub pattern: Pattern,
    /// In a lesson of the course, the numbers read as the pattern does, with no flags to take off first.
    pub is_lesson: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub choice: DrillChoice,
    pub open: Grid,
    pub flags: Grid,
    /// Where the pattern is.
    pub numbers: Vec<usize>,
    /// Every cell that is certain, by the pattern or otherwise.
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
}

/// A board that is being played by logic. Its flags are all right.
struct Study<'a> {
    mines: &'a Grid,
    field: Field,
}

impl Drill {
    pub(super) fn deal(choice: DrillChoice, dealer: &mut Dealer) -> Result<(Layout, Self), Refusal> {
        for _ in 0..MOST_BOARDS {
            let start = dealer.chance.below(SIDE * SIDE);
            let mines = dealer::plain(SIDE, SIDE, MINES, start, &mut dealer.chance);
            let mut study = Study { mines: &mines, field: Field::new(SIDE, SIDE) };
            study.field.open(&mines, start)?;
            if let Some(drill) = study.find(choice)? {
                return Ok((Layout { mines, start: start as u32 }, drill));
            }
        }
        Err(Refusal::NoFairBoard)
    }

    /// Whether a click on a cell answers the drill, and rightly. A lucky guess is wrong. Other flags are the player's notes.
    pub(super) fn judge(&self, cell: usize, change: &Change, mines: &Grid) -> Option<Outcome> {
        let is_right = match change {
            Change::Marked { .. } if self.choice.pattern != Pattern::Full => return None,
            Change::Marked { flags, .. } => !flags.is_empty() && flags.iter().all(|flag| self.mines.contains(flag)),
            Change::Opened(_) if self.open.has(cell) => {
                let chorded: Vec<usize> =
                    change.cells(mines).filter(|&opened| mines.around(cell).any(|other| other == opened)).collect();
                !chorded.is_empty() && chorded.iter().all(|opened| self.safe.contains(opened))
            }
            Change::Opened(_) => self.safe.contains(&cell),
        };
        Some(if is_right { Outcome::Won } else { Outcome::Lost })
    }

    pub(super) fn check(&self, mines: &Grid) -> Result<(), Refusal> {
        let fits = |grid: &Grid| (grid.width, grid.height) == (mines.width, mines.height);
        let is_sound = fits(&self.open) && fits(&self.flags) && !self.open.members().any(|cell| mines.has(cell));
        let is_mine = |&cell: &usize| cell < mines.cells() && mines.has(cell);
        let is_true = !self.safe.iter().any(is_mine) && self.mines.iter().all(is_mine);
        Refusal::require(is_sound && is_true && self.open.count() > 0, "the drill does not match its board")
    }
}

impl Study<'_> {
    /// Plays on until the pattern turns up. None if logic runs out or finishes first.
    fn find(&mut self, choice: DrillChoice) -> Result<Option<Drill>, Refusal> {
        loop {
            let full = self.full_number();
            let met = self.met_number();
            let is_stuck = full.is_none() && met.is_none();
            let numbers = match choice.pattern {
                Pattern::Full => full.filter(|_| met.is_none()).map(|number| vec![number]),
                Pattern::Met => met.map(|number| vec![number]),
                _ if !is_stuck => None,
                Pattern::Total => self.needs_the_total()?.then(Vec::new),
                _ => self.run_of(choice)?,
            };
            if let Some(numbers) = numbers {
                return self.as_drill(choice, numbers).map(Some);
            }
            let settled = match met.or(full) {
                Some(number) => self.closed_around(number),
                None => self.safe_by(|_| true, false)?,
            };
            if settled.is_empty() {
                return Ok(None);
            }
            for cell in settled {
                self.settle(cell)?;
            }
        }
    }

    fn as_drill(&self, choice: DrillChoice, numbers: Vec<usize>) -> Result<Drill, Refusal> {
        let Field { open, flags, .. } = self.field.clone();
        let certain = self.position(|_| true).certainties(&[], true, &Budget::default())?;
        let unflagged = certain.mines.into_iter().filter(|&cell| !flags.has(cell)).collect();
        Ok(Drill { choice, open, flags, numbers, safe: certain.safe, mines: unflagged })
    }

    fn settle(&mut self, cell: usize) -> Result<(), Refusal> {
        if self.mines.has(cell) {
            self.field.flag(self.mines, cell)?;
        } else if self.field.is_closed(cell) {
            self.field.open(self.mines, cell)?;
        }
        Ok(())
    }

    fn closed_around(&self, cell: usize) -> Vec<usize> {
        self.mines.around(cell).filter(|&other| self.field.is_closed(other)).collect()
    }

    /// The mines that an open number has yet to find. None if it has no closed cell left.
    fn need(&self, cell: usize) -> Option<u8> {
        let is_live = self.field.open.has(cell) && self.mines.around(cell).any(|other| self.field.is_closed(other));
        is_live.then(|| self.mines.count_around(cell) - self.field.flags.count_around(cell))
    }

    /// A number whose closed cells are all mines.
    fn full_number(&self) -> Option<usize> {
        let is_full =
            |&cell: &usize| self.need(cell).is_some_and(|need| usize::from(need) == self.closed_around(cell).len());
        (0..SIDE * SIDE).find(is_full)
    }

    /// A number whose closed cells are all safe.
    fn met_number(&self) -> Option<usize> {
        (0..SIDE * SIDE).find(|&cell| self.need(cell) == Some(0))
    }

    /// The position, with only the numbers that are `read`.
    fn position(&self, read: impl Fn(usize) -> bool) -> Position {
        let face = |cell| match self.field.open.has(cell) {
            false => COVERED,
            true if read(cell) => self.mines.count_around(cell),
            true => MUTE,
        };
        Position { width: SIDE, faces: (0..SIDE * SIDE).map(face).collect(), mines: MINES, beyond: 0 }
    }

    /// The cells that the flags and the numbers that are `read` prove safe.
    fn safe_by(&self, read: impl Fn(usize) -> bool, with_total: bool) -> Result<Vec<usize>, Refusal> {
        let flagged: Vec<usize> = self.field.flags.members().collect();
        Ok(self.position(read).certainties(&flagged, with_total, &Budget::default())?.safe)
    }

    fn needs_the_total(&self) -> Result<bool, Refusal> {
        let closed = SIDE * SIDE - self.field.open_count - self.field.flag_count;
        let is_small = closed <= MOST_CELLS_TO_COUNT && self.field.flag_count < MINES;
        Ok(is_small && self.safe_by(|_| true, false)?.is_empty() && !self.safe_by(|_| true, true)?.is_empty())
    }

    /// A run of numbers along a straight wall of closed cells, if it is the way in.
    fn run_of(&self, choice: DrillChoice) -> Result<Option<Vec<usize>>, Refusal> {
        for first in 0..SIDE * SIDE {
            for step in STEPS {
                let Some(run) = self.run_from(first, step, choice.pattern.run()) else { continue };
                let has_no_flags = run.iter().all(|&cell| self.field.flags.count_around(cell) == 0);
                let suits_the_choice = has_no_flags || !choice.is_lesson;
                if suits_the_choice && self.faces_a_straight_wall(&run, step) && self.is_the_way_in(&run)? {
                    return Ok(Some(run));
                }
            }
        }
        Ok(None)
    }

    /// The cells in a line from `first`, if they are numbers with these needs.
    fn run_from(&self, first: usize, (dx, dy): (isize, isize), needs: &[u8]) -> Option<Vec<usize>> {
        let mut run = Vec::new();
        for (steps, &need) in (0..).zip(needs) {
            let x = (first % SIDE).checked_add_signed(dx * steps)?;
            let y = (first / SIDE).checked_add_signed(dy * steps)?;
            let cell = y * SIDE + x;
            if x >= SIDE || y >= SIDE || self.need(cell) != Some(need) {
                return None;
            }
            run.push(cell);
        }
        Some(run)
    }

    /// Whether all the closed cells around a run lie in one line along it.
    fn faces_a_straight_wall(&self, run: &[usize], (dx, _): (isize, isize)) -> bool {
        let line_of = |cell: usize| if dx == 0 { cell % SIDE } else { cell / SIDE };
        let wall: Vec<usize> = run.iter().flat_map(|&cell| self.closed_around(cell)).collect();
        wall.iter().all(|&cell| line_of(cell) == line_of(wall[0]))
    }

    /// Whether a run finds a safe cell, and no pair of numbers finds one that the run does not.
    fn is_the_way_in(&self, run: &[usize]) -> Result<bool, Refusal> {
        let by_run = self.safe_by(|cell| run.contains(&cell), false)?;
        let live: Vec<usize> = (0..SIDE * SIDE).filter(|&cell| self.need(cell).is_some()).collect();
        for (index, &one) in live.iter().enumerate() {
            let around_one = self.closed_around(one);
            let overlaps = |&&other: &&usize| self.closed_around(other).iter().any(|cell| around_one.contains(cell));
            for &other in live[..index].iter().filter(overlaps) {
                let by_pair = self.safe_by(|cell| cell == one || cell == other, false)?;
                if by_pair.iter().any(|cell| !by_run.contains(cell)) {
                    return Ok(false);
                }
            }
        }
        Ok(!by_run.is_empty())
    }
}
