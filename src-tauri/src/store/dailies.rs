//! Which dailies have been solved, and the streak that they make.

use std::collections::HashSet;

use quintet_games::Kind;
use serde::Serialize;
use ts_rs::TS;

use super::Store;
use crate::error::Result;

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyProgress {
    /// Days since 1970, each with a game whose puzzle of that day has been solved.
    #[ts(as = "Vec<(u32, Kind)>")]
    solved: Vec<(u32, String)>,
    streak: u32,
}

/// It goes by the days of the puzzles, never by when they were solved, so neither travel nor a wrong clock can break it.
/// Today's may still be open, and after a journey westwards tomorrow's may be done already.
fn streak(today: u32, is_solved: impl Fn(&u32) -> bool) -> u32 {
    let run = |last: u32| (0..=last).rev().take_while(&is_solved).count() as u32;
    (today.saturating_sub(1)..=today.saturating_add(1)).map(run).max().unwrap_or(0)
}

impl Store {
    pub(crate) fn daily_progress(&self, today: u32) -> Result<DailyProgress> {
        let sql =
            "SELECT DISTINCT substr(slot, 7) + 0, kind FROM records WHERE slot GLOB 'daily *' AND outcome = 'won'";
        let solved: Vec<(u32, String)> = self.rows(sql, [], |row| row.try_into())?;
        let days: HashSet<u32> = solved.iter().map(|solved| solved.0).collect();
        Ok(DailyProgress { streak: streak(today, |day| days.contains(day)), solved })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_streak_survives_travel_and_a_wrong_clock_but_not_a_missed_day() {
        let on = |today| super::streak(today, |day| [90, 98, 99, 100, 5000].contains(day));
        assert_eq!([99, 100, 101, 102].map(on), [3, 3, 3, 0]);
    }
}
