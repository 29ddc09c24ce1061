//! The tutorial's lessons and the challenges: set positions for White, each with a goal.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::position::{Position, Turn};
use crate::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingLesson")]
pub(crate) enum Lesson {
    Slide,
    Clip,
    Carry,
    Spoiled,
    Choose,
    Block,
}

impl Lesson {
    pub(super) const ALL: [Self; 6] = [Self::Slide, Self::Clip, Self::Carry, Self::Spoiled, Self::Choose, Self::Block];

    fn board(self) -> &'static str {
        match self {
            Self::Slide => "BBBBB...............WWWWW W",
            Self::Clip => "BB.BB.......BW......WW.WW W",
            Self::Carry => "BB..B......B.B......WWWWW W",
            Self::Spoiled => "B..BB.BW....BWW.....WW... W",
            Self::Choose => ".B.B..B......BW...B.WWWW. W",
            Self::Block => "BW...W..........W..WWWWWW W",
        }
    }

    /// Each lesson is one turn.
    pub(super) fn is_passed_by(self, position: Position, turn: Turn) -> bool {
        match self {
            Self::Slide => true,
            Self::Clip | Self::Spoiled => turn.taken.count_ones() == 1,
            Self::Carry => turn.taken.count_ones() == 2,
            Self::Choose => position.captures(turn.from, turn.to).count() > 1,
            Self::Block => position.after(turn).is_lost(),
        }
    }
}

/// What the player asks for. Challenges are numbered from 1.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingPractice")]
pub(crate) enum Practice {
    Lesson(Lesson),
    Challenge(u8),
}

/// Stored with the deal, so that a saved challenge does not depend on the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingGoal")]
pub(crate) enum Goal {
    Lesson(Lesson),
    /// The number is 0 for a daily or a shared one.
    Challenge {
        number: u8,
        turns: u8,
    },
}

/// Each with the turns that White may take. Made by `quintet-lab flying-challenges`.
pub(super) static CHALLENGES: LazyLock<Vec<(Position, u8)>> = LazyLock::new(|| {
    let rows = include_str!("challenges.tsv").lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.filter_map(|(position, turns)| position.parse().ok().zip(turns.parse().ok())).collect()
});

impl Practice {
    pub(super) fn set_up(self) -> Result<(Position, Goal), Refusal> {
        match self {
            Self::Lesson(lesson) => Ok((lesson.board().parse()?, Goal::Lesson(lesson))),
            Self::Challenge(number) => {
                let found = CHALLENGES.get(usize::from(number).wrapping_sub(1));
                let &(position, turns) = found.ok_or_else(|| Refusal::malformed("there is no such challenge"))?;
                Ok((position, Goal::Challenge { number, turns }))
            }
        }
    }
}
