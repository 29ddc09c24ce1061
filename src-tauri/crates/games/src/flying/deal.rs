//! How a game of Five Flying starts: its position, its opponent and its goal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Level;
use super::exercise::{CHALLENGES, Goal, Practice};
use super::position::{Position, Side};
use crate::{Chance, Refusal};

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "FlyingOptions")]
pub(crate) struct Options {
    /// None for two players at one device.
    level: Option<Level>,
    /// The player's, against the computer.
    side: Side,
    practice: Option<Practice>,
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Some(Level::Beginner), side: Side::White, practice: None }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "FlyingComputer")]
pub(crate) struct Computer {
    pub level: Level,
    pub side: Side,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    pub start: Position,
    pub computer: Option<Computer>,
    pub goal: Option<Goal>,
}

impl Deal {
    pub(super) fn new(Options { level, side, practice }: Options) -> Result<Self, Refusal> {
        let computer = level.map(|level| Computer { level, side: side.other() });
        match practice {
            Some(practice) => practice.set_up().map(|(start, goal)| Self::exercise(start, goal)),
            None => Ok(Self { start: Position::START, computer, goal: None }),
        }
    }

    fn exercise(start: Position, goal: Goal) -> Self {
        Self { start, computer: Some(Computer { level: Level::Master, side: Side::Black }), goal: Some(goal) }
    }

    /// A challenge of two to four turns, seen from any side.
    pub(super) fn daily(day: u32, chance: &mut Chance) -> Self {
        let fitting: Vec<_> = CHALLENGES.iter().filter(|challenge| (2..=4).contains(&challenge.1)).collect();
        // A stride through the list, so that none comes back until all have been seen.
        let &(position, turns) = fitting[day as usize % fitting.len() * 17 % fitting.len()];
        Self::exercise(position.image(chance.below(8)), Goal::Challenge { number: 0, turns })
    }

    pub(super) fn pack(&self) -> Vec<u8> {
        let turns = if let Some(Goal::Challenge { turns, .. }) = self.goal { turns } else { 0 };
        let Position { own, other, side } = self.start;
        let (level, computers_side) =
            self.computer.map_or((0, 0), |computer| (computer.level as u8 + 1, computer.side as u8));
        [[side as u8, level, computers_side, turns], own.to_be_bytes(), other.to_be_bytes()].concat()
    }

    pub(super) fn unpack(board: &[u8]) -> Option<Self> {
        let (&[[side, level, computers_side, turns], own, other], []) = board.as_chunks() else { return None };
        let [side, computers_side] =
            [side, computers_side].map(|side| if side == 0 { Side::White } else { Side::Black });
        let written = Position { own: u32::from_be_bytes(own), other: u32::from_be_bytes(other), side };
        let computer =
            Level::ALL.get(usize::from(level).wrapping_sub(1)).map(|&level| Computer { level, side: computers_side });
        Some(Self {
            start: written.to_string().parse().ok()?,
            computer,
            goal: (turns > 0).then_some(Goal::Challenge { number: 0, turns }),
        })
    }
}
