//! How games of Five Flying count.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Flying, Level, Side};
use crate::play::{Origin, Results, Scoring};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "FlyingCategory")]
pub(crate) enum Category {
    /// Against the computer.
    Level {
        level: Level,
    },
    TwoPlayers,
    /// From another position than the usual one.
    Shared,
    Lesson {
        number: u32,
    },
    /// The number is 0 for a daily or a shared one.
    Challenge {
        number: u32,
    },
    /// Both sides are played by hand.
    Analysis,
}

pub(super) fn scoring(category: &Category, origin: Origin) -> Scoring {
    let as_from = |origin| Scoring { counts_when_left: true, ..Scoring::usual(category, origin) };
    match category {
        // The usual start is the same however it came.
        Category::Level { .. } => as_from(Origin::Dealt),
        // Two players can agree to end at once.
        Category::TwoPlayers => Scoring { has_best_time: false, ..as_from(Origin::Dealt) },
        Category::Shared => as_from(Origin::Code),
        Category::Challenge { .. } if origin.is_brought() => {
            Scoring { is_exercise: true, ..Scoring::usual(category, origin) }
        }
        Category::Challenge { .. } => {
            Scoring { is_exercise: true, ..Scoring::usual(category, origin).in_series("challenges") }
        }
        Category::Lesson { .. } | Category::Analysis => Scoring::LESSON,
    }
}

/// The winner of a game between two players.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "FlyingFigures")]
pub(crate) struct Figures {
    pub winner: Side,
    #[serde(default)]
    pub name: Option<String>,
}

/// How many such games each colour has won.
#[derive(Default, Serialize, TS)]
#[ts(rename = "FlyingSummary")]
pub(crate) struct Summary {
    white: usize,
    black: usize,
}

pub(super) fn sum_up(results: &Results<Flying>) -> Summary {
    let winners = results.own.iter().filter_map(|record| record.figures::<Flying>());
    let (white, black): (Vec<Figures>, Vec<Figures>) = winners.partition(|figures| figures.winner == Side::White);
    Summary { white: white.len(), black: black.len() }
}
