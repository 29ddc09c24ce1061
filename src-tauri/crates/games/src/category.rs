//! Which games compare in the records, and the figures that a game adds to its own.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Outcome;
use crate::chroma::Tiling;
use crate::flying::{Level, Side};
use crate::mines::{Logic, Play};

/// Games of one kind and one category are comparable. It is stored as JSON, so variants may only be added.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Category {
    /// Swap, and Chroma's free play.
    Size {
        width: u32,
        height: u32,
    },
    Slide {
        width: u32,
        height: u32,
        parking: bool,
        gentle: bool,
    },
    /// Slide's easy start.
    Ramp,
    /// Slide against the clock.
    Race {
        width: u32,
        height: u32,
    },
    Mines {
        width: u32,
        height: u32,
        mines: u32,
        fair: bool,
        #[serde(default, skip_serializing_if = "Logic::is_standard")]
        #[ts(as = "Option<Logic>", optional)]
        logic: Logic,
    },
    /// Five Flying against the computer.
    Level {
        level: Level,
    },
    TwoPlayers,
    /// Five Flying from a position that came in a code, or Slide from a board that was typed.
    Shared,
    Lesson {
        number: u32,
    },
    /// The number is 0 for a daily or a shared one.
    Challenge {
        number: u32,
    },
    Round {
        number: u32,
    },
    /// Chroma's free play on another shape than squares.
    Tiled {
        tiling: Tiling,
        tiles: u32,
    },
    /// Five Flying with both sides played by hand.
    Analysis,
    Jigsaw {
        pieces: u32,
        rotates: bool,
    },
    /// A stored name that no game gives.
    Other {
        name: String,
    },
}

/// What a game adds to the record of its ending.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Figures {
    /// A huge board has no `play`.
    Mines {
        three_bv: u32,
        #[serde(default)]
        play: Option<Play>,
    },
    TwoPlayers {
        winner: Side,
        #[serde(default)]
        name: Option<String>,
    },
    /// An exercise that was solved after a failure, whose record this one replaced.
    SecondTry,
}

impl Category {
    /// An exercise is meant to be tried until it is solved.
    pub fn is_exercise(&self) -> bool {
        matches!(self, Self::Lesson { .. } | Self::Challenge { .. })
    }

    /// Lessons, drills and analysis are no games to be listed or replayed.
    pub fn is_listed(&self) -> bool {
        !matches!(self, Self::Lesson { .. } | Self::Analysis)
    }

    /// Two players can agree to end at once, and a shared position or a step of the ramp can be close to its end.
    pub fn has_best_time(&self) -> bool {
        !matches!(self, Self::TwoPlayers | Self::Shared | Self::Ramp)
    }

    /// The figures of a record from format version 1, which stored none, as far as they follow from the rest of it.
    pub fn implied_figures(&self, outcome: Outcome, moves: u32) -> Option<Figures> {
        if *self != Self::TwoPlayers || outcome != Outcome::Won {
            return None;
        }
        // White starts, and however the game ends, the side to move is the one that has lost.
        let winner = if moves.is_multiple_of(2) { Side::Black } else { Side::White };
        Some(Figures::TwoPlayers { winner, name: None })
    }

    /// The round of Chroma that these solved boards have unlocked.
    pub fn round_reached(solved: &[Self]) -> u32 {
        let round = |category: &Self| match *category {
            Self::Round { number } => number,
            _ => 0,
        };
        solved.iter().map(round).max().unwrap_or(0).saturating_add(1)
    }

    /// The category with this name, as format version 1 stored it.
    ///
    /// The numbers in the name are put into each category that version had. The right one writes the same name again.
    pub fn from_name(name: &str) -> Self {
        let digits = name.split(|letter: char| !letter.is_ascii_digit());
        let mut numbers = digits.filter_map(|digits| digits.parse().ok());
        let [width, height, mines] = std::array::from_fn(|_| numbers.next().unwrap_or(0));
        let number = width;
        let candidates = [
            Self::Size { width, height },
            Self::Slide { width, height, parking: name.contains("parking"), gentle: name.contains("gentle") },
            Self::Mines { width, height, mines, fair: name.contains("fair"), logic: Logic::Standard },
            Self::TwoPlayers,
            Self::Shared,
            Self::Lesson { number },
            Self::Challenge { number },
            Self::Round { number },
            Self::Jigsaw { pieces: number, rotates: name.contains("rotating") },
        ];
        let levels = Level::ALL.map(|level| Self::Level { level });
        let found = candidates.into_iter().chain(levels).find(|candidate| candidate.to_string() == name);
        found.unwrap_or_else(|| Self::Other { name: name.into() })
    }
}

/// The name that released commands reply with, so it must not change.
impl fmt::Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size { width, height } => write!(out, "{width}x{height}"),
            Self::Slide { width, height, parking, gentle } => {
                let frame = if *parking { "parking" } else { "classic" };
                let shuffle = if *gentle { "gentle" } else { "full" };
                write!(out, "{width}x{height} {frame} {shuffle}")
            }
            Self::Mines { width, height, mines, fair, logic } => {
                let dealing = match (fair, logic) {
                    (false, _) => "plain",
                    (true, Logic::Standard) => "fair",
                    (true, other) => other.name(),
                };
                write!(out, "{width}x{height}/{mines} {dealing}")
            }
            Self::Level { level } => out.write_str(level.name()),
            Self::TwoPlayers => out.write_str("two players"),
            Self::Ramp => out.write_str("ramp"),
            Self::Race { width, height } => write!(out, "{width}x{height} race"),
            Self::Analysis => out.write_str("analysis"),
            Self::Shared => out.write_str("shared"),
            Self::Lesson { number } => write!(out, "lesson {number}"),
            Self::Challenge { number } => write!(out, "challenge {number}"),
            Self::Round { number } => write!(out, "round {number}"),
            Self::Tiled { tiling, tiles } => write!(out, "{tiles} {}", format!("{tiling:?}").to_lowercase()),
            Self::Jigsaw { pieces, rotates: false } => write!(out, "{pieces} pieces"),
            Self::Jigsaw { pieces, rotates: true } => write!(out, "{pieces} pieces rotating"),
            Self::Other { name } => out.write_str(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_name_is_read_and_written_again() {
        let sized = ["4x5", "3x3 parking gentle", "10x2 classic full", "30x16/99 fair", "9x9/10 plain"];
        let named = ["beginner", "master", "two players", "shared", "lesson 6", "challenge 0", "round 212"];
        for name in sized.into_iter().chain(named) {
            let category = Category::from_name(name);
            assert!(!matches!(category, Category::Other { .. }), "{name}");
            assert_eq!(category.to_string(), name);
        }
        assert_eq!(Category::from_name("4x04"), Category::Other { name: "4x04".into() });
    }

    #[test]
    fn the_round_after_the_highest_solved_one_is_reached() {
        let solved = ["round 2", "9x9", "round 7"].map(Category::from_name);
        assert_eq!((Category::round_reached(&[]), Category::round_reached(&solved)), (1, 8));
    }
}
