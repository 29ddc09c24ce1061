//! The tutorial's lessons and the challenges: set positions for White, each with a goal.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Path;
use super::position::{Position, Turn};
use super::proof::Prover;
use crate::{Budget, Refusal};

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
    Safe,
    Defend,
    Fork,
    Bait,
    Squeeze,
}

impl Lesson {
    pub(super) const ALL: [Self; 11] = {
        use Lesson::*;
        [Slide, Clip, Carry, Spoiled, Choose, Block, Safe, Defend, Fork, Bait, Squeeze]
    };
    /// The first so many teach the rules, and the rest strategy.
    pub(super) const IN_THE_RULES: usize = 6;

    fn board(self) -> &'static str {
        match self {
            Self::Slide => "BBBBB...............WWWWW W",
            Self::Clip => "BB.BB.......BW......WW.WW W",
            Self::Carry => "BB..B......B.B......WWWWW W",
            Self::Spoiled => "B..BB.BW....BWW.....WW... W",
            Self::Choose => ".B.B..B......BW...B.WWWW. W",
            Self::Block => "BW...W..........W..WWWWWW W",
            Self::Safe => "B.....B.BB...W....WBWWW.. W",
            Self::Defend => ".......BBBB..WB.W..WW.W.. W",
            Self::Fork => "B..W..BWB..W.BB.W.....W.. W",
            Self::Bait => "B.B...BB.....W....B.WW.WW W",
            Self::Squeeze => ".....B.WW.W.W..WWW...WW.. W",
        }
    }

    /// Each lesson is one turn.
    pub(super) fn is_passed_by(self, position: Position, turn: Turn) -> bool {
        let after = position.after(turn);
        let replies = after.turns();
        let can_carry = |reply: Turn| after.after(reply).turns().iter().any(|answer| answer.taken.count_ones() == 2);
        match self {
            Self::Slide => true,
            Self::Clip | Self::Spoiled => turn.taken.count_ones() == 1,
            Self::Carry => turn.taken.count_ones() == 2,
            Self::Choose => position.captures(turn.from, turn.to).count() > 1,
            Self::Block => after.is_lost(),
            Self::Safe => turn.taken != 0 && !after.can_capture(),
            Self::Defend => !after.can_capture(),
            Self::Fork => !after.can_capture() && replies.iter().all(|&reply| after.after(reply).can_capture()),
            Self::Bait => {
                let pays = |&reply: &Turn| reply.taken == 0 || (reply.taken.count_ones() == 1 && can_carry(reply));
                after.can_capture() && replies.iter().all(pays)
            }
            Self::Squeeze => Prover::new(Budget::default()).turns_to_doom(after, 1).is_some(),
        }
    }
}

/// What the player asks for. Challenges are numbered from 1.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingPractice")]
pub(crate) enum Practice {
    Lesson(Lesson),
    Challenge(u16),
}

/// Stored with the deal, so that a saved challenge does not depend on the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingGoal")]
pub(crate) enum Goal {
    Lesson(Lesson),
    /// The number is 0 for a daily or a shared one.
    Challenge {
        number: u16,
        turns: u8,
    },
    /// A challenge of one turn: the only slide that does not lose.
    Defence {
        number: u16,
        holds: Path,
    },
}

impl Goal {
    /// Whether the first turn meets a goal of one turn. None for any other goal.
    pub(super) fn is_met_by(self, position: Position, turn: Turn) -> Option<bool> {
        match self {
            Self::Lesson(lesson) => Some(lesson.is_passed_by(position, turn)),
            Self::Defence { holds, .. } => Some(holds.is_of(turn)),
            Self::Challenge { .. } => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Task {
    Win { turns: u8 },
    Hold(Path),
}

pub(super) struct Challenge {
    pub position: Position,
    task: Task,
    pub rating: u16,
}

/// The dailies are drawn from the first so many, which must not change.
pub(super) const FIRST_CHALLENGES: usize = 72;

/// Made by `quintet-lab flying-challenges`.
pub(super) static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let read = |row| Challenge::read(row).expect("the list is well formed");
    include_str!("challenges.tsv").lines().skip(1).map(read).collect()
});

impl Challenge {
    fn read(row: &str) -> Option<Self> {
        let [position, task, rating] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let task = match task.split_once('-') {
            Some((from, to)) => Task::Hold(Path { from: from.parse().ok()?, to: to.parse().ok()? }),
            None => Task::Win { turns: task.parse().ok()? },
        };
        Some(Self { position: position.parse().ok()?, task, rating: rating.parse().ok()? })
    }

    /// The turns to win in. None for a defence.
    pub(super) fn turns(&self) -> Option<u8> {
        if let Task::Win { turns } = self.task { Some(turns) } else { None }
    }

    pub(super) fn goal(&self, number: u16) -> Goal {
        match self.task {
            Task::Win { turns } => Goal::Challenge { number, turns },
            Task::Hold(holds) => Goal::Defence { number, holds },
        }
    }
}

impl Practice {
    pub(super) fn set_up(self) -> Result<(Position, Goal), Refusal> {
        match self {
            Self::Lesson(lesson) => Ok((lesson.board().parse()?, Goal::Lesson(lesson))),
            Self::Challenge(number) => {
                let found = CHALLENGES.get(usize::from(number).wrapping_sub(1));
                let challenge = found.ok_or_else(|| Refusal::malformed("there is no such challenge"))?;
                Ok((challenge.position, challenge.goal(number)))
            }
        }
    }
}
