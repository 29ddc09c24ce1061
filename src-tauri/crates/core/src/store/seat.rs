//! The places where games are played.

use quintet_games::{Kind, Origin};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::Name;

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Seat {
    #[serde(rename = "game")]
    pub kind: Kind,
    pub slot: Slot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Main,
    /// Lessons and challenges.
    Practice,
    /// A recorded game, which can only be stepped through.
    Replay,
    /// The puzzle of a day, counted from 1970.
    Daily(u32),
    /// That day's second board, in a game that has one.
    Extra(u32),
}

impl Slot {
    pub fn day(self) -> Option<u32> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// What tells one seat of this name from another.
    fn number(self) -> u32 {
        if let Self::Daily(day) | Self::Extra(day) = self { day } else { 0 }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Practice => "practice",
            Self::Replay => "replay",
            Self::Daily(_) => "daily",
            Self::Extra(_) => "extra",
        }
    }

    pub(super) fn from_columns(name: &str, day: u32) -> Option<Self> {
        [Self::Main, Self::Practice, Self::Replay, Self::Daily(day), Self::Extra(day)]
            .into_iter()
            .find(|slot| slot.name() == name)
    }
}

impl Seat {
    pub fn main(kind: Kind) -> Self {
        Self { kind, slot: Slot::Main }
    }

    /// Where a game is played that comes from the shelf or from a friend. Exercises and dailies unseat no real game.
    pub(crate) fn suiting(kind: Kind, category: &str, origin: Origin, day: Option<u32>) -> Self {
        let is_exercise = kind.scoring(category, origin).is_some_and(|scoring| scoring.is_exercise);
        let slot = match day {
            Some(day) => Slot::Daily(day),
            None if is_exercise || origin == Origin::Practice => Slot::Practice,
            None => Slot::Main,
        };
        Self { kind, slot }
    }

    /// The columns `kind`, `slot` and `day`.
    pub(super) fn key(self) -> (Name<Kind>, &'static str, u32) {
        (Name(self.kind), self.slot.name(), self.slot.number())
    }
}
