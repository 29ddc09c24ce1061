//! How a game of Five Flying starts: its position, its opponent and its goal.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Level;
use super::exercise::{CHALLENGES, FIRST_CHALLENGES, Goal, Lesson, Practice};
use super::geometry::SYMMETRIES;
use super::position::{Position, Side};
use crate::{Chance, Refusal};

/// The lengths of the challenges that serve as dailies.
const DAILY_TURNS: RangeInclusive<u8> = 2..=4;
/// How far along the list each day goes. It shares no factor with the list's length, so all come before any returns.
const DAILY_STRIDE: usize = 17;
/// The number of a challenge that came as a daily or in a code, and so has no place in the list.
const UNNUMBERED: u16 = 0;
const LONGEST_NAME: usize = 24;

/// Of two players. An empty one is called by its colour.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "FlyingNames")]
pub(crate) struct Names {
    white: String,
    black: String,
}

impl Names {
    pub(super) fn of(&self, side: Side) -> Option<String> {
        let name = if side == Side::White { &self.white } else { &self.black };
        if name.is_empty() { None } else { Some(name.clone()) }
    }

    fn are_none(&self) -> bool {
        *self == Self::default()
    }

    fn checked(self) -> Result<Self, Refusal> {
        let check = |name: String| match name.trim() {
            name if name.chars().count() <= LONGEST_NAME => Ok(name.to_owned()),
            _ => Err(Refusal::PlayerNameTooLong { max: LONGEST_NAME as u32 }),
        };
        Ok(Self { white: check(self.white)?, black: check(self.black)? })
    }
}

#[derive(Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(rename = "FlyingOptions")]
pub(crate) struct Options {
    /// The computer's level, or None for two players at one device.
    level: Option<Level>,
    /// The player's colour, against the computer.
    side: Side,
    names: Names,
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Some(Level::Rung1), side: Side::White, names: Names::default() }
    }
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingRequest")]
pub(crate) enum Request {
    Practice(Practice),
    /// A position to start from, in place of the usual one.
    From(String),
    /// Both sides are played by hand, from a position or the usual one, and nothing counts.
    Analysis(Option<String>),
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "FlyingComputer")]
pub(crate) struct Computer {
    pub level: Level,
    pub side: Side,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Deal {
    pub start: Position,
    pub computer: Option<Computer>,
    pub goal: Option<Goal>,
    #[serde(default, skip_serializing_if = "Names::are_none")]
    pub names: Names,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_analysis: bool,
}

impl Deal {
    pub(super) fn new(Options { level, side, names }: Options, request: Option<Request>) -> Result<Self, Refusal> {
        let (from, is_analysis) = match request {
            None => (None, false),
            Some(Request::From(position)) => (Some(position), false),
            Some(Request::Analysis(position)) => (position, true),
            Some(Request::Practice(practice)) => {
                return practice.set_up().map(|(start, goal)| Self::exercise(start, goal));
            }
        };
        let computer = level.filter(|_| !is_analysis).map(|level| Computer { level, side: side.other() });
        let start = from.map_or(Ok(Position::START), |from| from.parse())?;
        if start.is_lost() {
            return Err(Refusal::NoTurnToPlay);
        }
        let names = if computer.is_none() && !is_analysis { names.checked()? } else { Names::default() };
        Ok(Self { names, is_analysis, ..Self::plain(start, computer, None) })
    }

    pub(super) fn plain(start: Position, computer: Option<Computer>, goal: Option<Goal>) -> Self {
        Self { start, computer, goal, names: Names::default(), is_analysis: false }
    }

    fn exercise(start: Position, goal: Goal) -> Self {
        let computer = Computer { level: Level::Master, side: Side::Black };
        Self::plain(start, Some(computer), Some(goal))
    }

    /// The day's challenge, turned or mirrored by chance.
    pub(super) fn daily(day: u32, chance: &mut Chance) -> Self {
        let mut fitting: Vec<_> = CHALLENGES[..FIRST_CHALLENGES].iter().collect();
        fitting.retain(|challenge| challenge.turns().is_some_and(|turns| DAILY_TURNS.contains(&turns)));
        let day_of_cycle = day as usize % fitting.len();
        let challenge = fitting[day_of_cycle * DAILY_STRIDE % fitting.len()];
        let symmetry = chance.below(SYMMETRIES);
        Self::exercise(challenge.position.image(symmetry), challenge.goal(UNNUMBERED))
    }

    /// The deal as the board of a puzzle code.
    pub(super) fn pack(&self) -> Vec<u8> {
        let (level, computers_side) = match self.computer {
            Some(computer) => (level_to_byte(computer.level), computer.side),
            None => (Packed::NO_COMPUTER, Side::White),
        };
        let challenge_turns = match self.goal {
            Some(Goal::Challenge { turns, .. }) => turns,
            Some(Goal::Defence { .. }) => Packed::DEFENCE,
            Some(Goal::Lesson(_)) if self.start == Position::START => Packed::FIRST_LESSON,
            _ => Packed::NO_CHALLENGE,
        };
        let Position { own, other, side } = self.start;
        Packed { side_to_move: side, level, computers_side, challenge_turns, own, other }.write()
    }

    /// The deal in the board of a puzzle code, if it holds one.
    pub(super) fn unpack(board: &[u8]) -> Option<Self> {
        let packed = Packed::read(board)?;
        let unchecked = Position { own: packed.own, other: packed.other, side: packed.side_to_move };
        // The position goes through its text, because parsing is where positions are checked.
        let start = unchecked.to_string().parse().ok()?;
        let computer = level_from_byte(packed.level).map(|level| Computer { level, side: packed.computers_side });
        let goal = match packed.challenge_turns {
            Packed::NO_CHALLENGE => {
                let mut lessons = Lesson::ALL.into_iter().flat_map(|lesson| Practice::Lesson(lesson).set_up());
                let is_against_master = computer.is_some_and(|computer| computer.level == Level::Master);
                let lesson =
                    lessons.find(|&(position, _)| position == start && start != Position::START && is_against_master);
                lesson.map(|(_, goal)| goal)
            }
            Packed::FIRST_LESSON => Some(Goal::Lesson(Lesson::ALL[0])),
            // Only the solved game knows the answer, so it is taken from the list and not from the code.
            Packed::DEFENCE => Some(CHALLENGES.iter().find(|challenge| challenge.position == start)?.goal(UNNUMBERED)),
            turns => Some(Goal::Challenge { number: UNNUMBERED, turns }),
        };
        Some(Self::plain(start, computer, goal))
    }
}

/// The fields of a deal in a puzzle code, in the order of their bytes.
struct Packed {
    side_to_move: Side,
    level: u8,
    computers_side: Side,
    challenge_turns: u8,
    /// The pieces of the side to move and of the other, at a bit for each point.
    own: u32,
    other: u32,
}

impl Packed {
    const NO_COMPUTER: u8 = 0;
    const FIRST_LEVEL: u8 = 1;
    const NO_CHALLENGE: u8 = 0;
    /// The other lessons are known by their positions.
    const FIRST_LESSON: u8 = 254;
    const DEFENCE: u8 = 255;

    fn write(&self) -> Vec<u8> {
        let mut bytes = vec![self.side_to_move as u8, self.level, self.computers_side as u8, self.challenge_turns];
        bytes.extend(self.own.to_be_bytes());
        bytes.extend(self.other.to_be_bytes());
        bytes
    }

    /// The fields, unless there are too few bytes or too many.
    fn read(bytes: &[u8]) -> Option<Self> {
        let (&[side_to_move, level, computers_side, challenge_turns], pieces) = bytes.split_first_chunk()?;
        let (&[own, other], []) = pieces.as_chunks::<4>() else { return None };
        let side = |byte: u8| if byte == Side::White as u8 { Side::White } else { Side::Black };
        Some(Self {
            side_to_move: side(side_to_move),
            level,
            computers_side: side(computers_side),
            challenge_turns,
            own: u32::from_be_bytes(own),
            other: u32::from_be_bytes(other),
        })
    }
}

/// The levels in the order of their bytes. The first two bytes are read and never written: they were Beginner and Casual.
const PACKED_LEVELS: [Level; 12] = {
    use Level::*;
    [Rung1, Rung5, Strong, Master, Rung1, Rung2, Rung3, Rung4, Rung5, Rung6, Rung7, Rung8]
};

fn level_to_byte(level: Level) -> u8 {
    let place = PACKED_LEVELS.iter().rposition(|&packed| packed == level).expect("every level is there");
    Packed::FIRST_LEVEL + place as u8
}

/// The level that a byte names. Any other byte means a game with no computer.
fn level_from_byte(byte: u8) -> Option<Level> {
    let place = byte.checked_sub(Packed::FIRST_LEVEL)?;
    PACKED_LEVELS.get(usize::from(place)).copied()
}
