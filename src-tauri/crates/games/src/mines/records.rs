//! How games of Mines count.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::figures::Play;
use super::{Logic, Mines};
use crate::play::{Origin, Results, Scoring};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesCategory")]
pub(crate) enum Category {
    Mines {
        width: u32,
        height: u32,
        mines: u32,
        fair: bool,
        #[serde(default, skip_serializing_if = "Logic::is_standard")]
        #[ts(as = "Option<Logic>", optional)]
        logic: Logic,
    },
    /// A pattern's lesson, or its drill.
    Lesson { number: u32 },
}

pub(super) fn scoring(category: &Category, origin: Origin) -> Scoring {
    match category {
        Category::Mines { .. } => Scoring { counts_when_left: true, ..Scoring::usual(category, origin) },
        Category::Lesson { .. } => Scoring::LESSON,
    }
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesFigures")]
pub(crate) struct Figures {
    pub three_bv: u32,
    /// A huge board has none.
    #[serde(default)]
    pub play: Option<Play>,
}

/// The most 3BV a second, and a click, of a win without help.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesSummary")]
pub(crate) struct Summary {
    best_speed: Option<f64>,
    best_efficiency: Option<f64>,
}

pub(super) fn sum_up(results: &Results<Mines>) -> Summary {
    let wins = results.own.iter().filter(|record| results.has_bests && record.is_won());
    let plays: Vec<(Play, u32)> =
        wins.filter_map(|win| Some((win.figures::<Mines>()?.play?, win.elapsed_ms))).collect();
    Summary {
        best_speed: plays.iter().filter_map(|(play, millis)| play.speed(*millis)).reduce(f64::max),
        best_efficiency: plays.iter().map(|(play, _)| play.efficiency()).reduce(f64::max),
    }
}
