//! How games of Slide count, and the averages of races.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Slide;
use crate::play::{Origin, Results, Scoring};

const AVERAGES_OF: [usize; 4] = [5, 12, 50, 100];
/// An average drops one time in so many from each end.
const TIMES_PER_DROPPED: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "SlideCategory")]
pub(crate) enum Category {
    Slide {
        width: u32,
        height: u32,
        parking: bool,
        gentle: bool,
    },
    /// The easy start.
    Ramp,
    Race {
        width: u32,
        height: u32,
    },
    Lesson {
        number: u32,
    },
    /// A board that was typed.
    Shared,
}

pub(super) fn scoring(category: &Category, origin: Origin) -> Scoring {
    let usual = Scoring::usual(category, origin);
    match category {
        Category::Slide { .. } => usual,
        // Its first boards are three moves from home.
        Category::Ramp => Scoring { has_best_time: false, ..usual },
        Category::Race { .. } => Scoring { counts_when_left: true, ..usual },
        Category::Lesson { .. } => Scoring::LESSON,
        Category::Shared => Scoring::usual(category, Origin::Typed),
    }
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "SlideSummary")]
pub(crate) struct Summary {
    /// Of races without help.
    averages: Vec<Average>,
}

pub(super) fn sum_up(results: &Results<Slide>) -> Summary {
    if !results.has_bests || !matches!(results.category, Category::Race { .. }) {
        return Summary::default();
    }
    // Asking for help must be no way to keep a bad race out of the averages, so there it counts as abandoned.
    let times = results.all.iter().map(|race| (race.is_won() && !race.assisted).then_some(race.elapsed_ms));
    Summary { averages: averages(&times.collect::<Vec<_>>()) }
}

/// A time is None where too many of the solves were abandoned.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RaceAverage")]
pub(super) struct Average {
    pub of: u32,
    pub current_ms: Option<u32>,
    pub best_ms: Option<u32>,
}

/// The mean without the best and the worst twentieth, rounded up. An abandoned solve is the worst.
fn trimmed_mean(times: &[Option<u32>]) -> Option<u32> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable_by_key(|time| time.unwrap_or(u32::MAX));
    let dropped = times.len().div_ceil(TIMES_PER_DROPPED);
    let counted = &sorted[dropped..times.len() - dropped];
    let sum: Option<u64> = counted.iter().map(|time| time.map(u64::from)).sum();
    Some((sum? / counted.len() as u64) as u32)
}

/// The averages that there are enough times for. The times are oldest first, with None for an abandoned solve.
pub(super) fn averages(times: &[Option<u32>]) -> Vec<Average> {
    let average = |count: usize| {
        let means: Vec<Option<u32>> = times.windows(count).map(trimmed_mean).collect();
        let current_ms = *means.last()?;
        let best_ms = means.iter().flatten().min().copied();
        Some(Average { of: count as u32, current_ms, best_ms })
    };
    AVERAGES_OF.into_iter().filter_map(average).collect()
}
