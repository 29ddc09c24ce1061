//! The method that people use: row by row, then the last two rows column by column, then the final turn.

use serde::Serialize;
use ts_rs::TS;

use super::board::Board;
use super::solver::{bring_home, bring_to};

/// Two tiles that come home in so few moves need no trick.
const LONGEST_SHORT_CUT: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlideGoal")]
pub(super) enum Goal {
    /// The last tile goes to the parking cell, which makes the gap.
    Park,
    OneTile,
    /// The last two tiles of a row. The last cannot come in without disturbing the one before it.
    RowEnd,
    /// A column of the last two rows.
    Column,
    /// The last three tiles, which go round in a circle.
    FinalTurn,
    /// The two tiles of a row's end or of a column are nearly home.
    ShortCut,
    Unpark,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "SlideStage")]
pub struct Stage {
    pub(super) goal: Goal,
    /// The tiles that it brings home.
    pub places: Vec<u8>,
    /// The cells to push that do so as it is taught, and disturb no earlier stage.
    #[serde(skip)]
    #[ts(skip)]
    pub cells: Vec<u8>,
}

/// The stages of a board of this size, each with the cells that it fills.
fn goals(width: usize, height: usize) -> Vec<(Goal, Vec<usize>)> {
    let mut goals = Vec::new();
    for row in 0..height - 2 {
        let end = (row + 1) * width;
        goals.extend((row * width..end - 2).map(|cell| (Goal::OneTile, vec![cell])));
        goals.push((Goal::RowEnd, vec![end - 2, end - 1]));
    }
    let last_rows = (height - 2) * width;
    let corner = last_rows + width - 2;
    goals.extend((last_rows..corner).map(|cell| (Goal::Column, vec![cell, cell + width])));
    goals.push((Goal::FinalTurn, vec![corner, corner + 1, corner + width]));
    goals
}

impl Board {
    /// Sets two tiles up beside their homes, and turns both in. It takes a short cut if there is one.
    fn bring_pair(&self, goal: Goal, free: &[usize], homes: &[usize]) -> (Goal, Vec<usize>) {
        let direct = bring_home(self, free, homes);
        let (first, second) = (homes[0], homes[1]);
        // Where the two tiles wait, the cell that the gap comes to, and the cells to push from there.
        let (set_up, entry, turn) = match goal {
            Goal::RowEnd => ([second, second + self.width], first, [second, second + self.width]),
            _ => ([first + 1, first], second, [first, first + 1]),
        };
        if direct.is_empty() {
            return (goal, direct);
        }
        let taught = [&bring_to(self, free, homes, &set_up, Some(entry))[..], &turn].concat();
        let is_short_cut = direct.len() <= LONGEST_SHORT_CUT && direct.len() < taught.len();
        if is_short_cut { (Goal::ShortCut, direct) } else { (goal, taught) }
    }

    /// The stage to work on now. None if the board is solved, or cannot be.
    pub(super) fn present_stage(&self) -> Option<Stage> {
        if self.is_solved() {
            return None;
        }
        let last = self.area() as u8;
        if self.gap == self.area() {
            return Some(Stage { goal: Goal::Park, places: vec![last], cells: vec![last - 1] });
        }
        let unpark = Stage { goal: Goal::Unpark, places: vec![last], cells: vec![last] };
        Some(self.classic().teach()?.into_iter().find(|stage| !stage.cells.is_empty()).unwrap_or(unpark))
    }

    /// Every stage, also those that need no move. None if the board cannot be solved.
    pub fn teach(&self) -> Option<Vec<Stage>> {
        if !self.is_solvable() {
            return None;
        }
        let mut board = self.classic();
        let mut free: Vec<usize> = (0..board.area()).collect();
        let mut stages: Vec<Stage> = Vec::new();
        for (goal, homes) in goals(self.width, self.height) {
            let (goal, cells) = match goal {
                Goal::RowEnd | Goal::Column => board.bring_pair(goal, &free, &homes),
                _ => (goal, bring_home(&board, &free, &homes)),
            };
            for &cell in &cells {
                board.step(cell);
            }
            free.retain(|cell| !homes.contains(cell));
            let places = homes.iter().map(|&home| home as u8 + 1).collect();
            stages.push(Stage { goal, places, cells: cells.into_iter().map(|cell| cell as u8).collect() });
        }
        if self.has_parking() && !self.is_solved() {
            // The last tile is parked first, and comes back last.
            let parking_cell = self.area() as u8;
            stages.last_mut()?.cells.push(parking_cell);
            if self.gap == self.area() {
                let first_with_moves = stages.iter_mut().find(|stage| !stage.cells.is_empty())?;
                first_with_moves.cells.insert(0, parking_cell - 1);
            }
        }
        Some(stages)
    }

    /// How many rows from the top are home. The last two are never counted, because they are solved together.
    pub(super) fn finished_rows(&self) -> usize {
        let at_home = self.tiles.iter().zip(1..).take_while(|&(&tile, home)| tile == home).count();
        (at_home / self.width).min(self.height - 2)
    }
}
