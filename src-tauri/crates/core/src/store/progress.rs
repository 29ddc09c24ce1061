//! What has been solved: lessons, challenges, rounds and pictures, and the dailies with the streak that they make.

use std::collections::HashSet;

use quintet_games::Kind;
use rusqlite::Connection;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::{GameId, Store, rows, run, value};
use crate::error::Result;

#[derive(Debug, Serialize, TS)]
pub struct DailyProgress {
    /// Days since 1970, each with a game whose puzzle of that day has been solved.
    pub solved: Vec<(u32, Kind)>,
    streak: u32,
}

/// The streak goes by the days of the puzzles, never by when they were solved, so neither travel nor a wrong clock can break it.
/// Today's may still be open, and after a journey westwards tomorrow's may be done already.
fn streak(today: u32, is_solved: impl Fn(&u32) -> bool) -> u32 {
    let days_in_a_row = |last: u32| (0..=last).rev().take_while(&is_solved).count() as u32;
    let last_days = today.saturating_sub(1)..=today.saturating_add(1);
    last_days.map(days_in_a_row).max().unwrap_or(0)
}

/// Called for every win, also one that is not the game's record.
pub(super) fn mark_solved(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    run(
        db,
        "INSERT OR IGNORE INTO solved_categories (kind, category) SELECT kind, category FROM games WHERE id = ?",
        [id],
    )?;
    run(
        db,
        "INSERT OR IGNORE INTO solved_dailies (day, kind) SELECT day, kind FROM games WHERE id = ? AND day IS NOT NULL",
        [id],
    )?;
    run(
        db,
        "INSERT OR IGNORE INTO solved_pictures (picture) SELECT picture FROM games WHERE id = ? AND picture IS NOT NULL",
        [id],
    )?;
    Ok(())
}

impl Store {
    /// The categories in which a game has been won.
    pub fn solved_categories(&self, kind: Kind) -> Result<Vec<Value>> {
        let sql = "SELECT category FROM solved_categories WHERE kind = ?";
        Ok(rows(&self.db, sql, [Name(kind)], |row| row.get(0).map(|Json(category)| category))?)
    }

    /// Whether there are at least 20 finished games and photos, counted together.
    pub fn has_much_to_lose(&self) -> Result<bool> {
        let sql = "SELECT count(*) = 20 FROM (SELECT 1 FROM records UNION ALL SELECT 1 FROM photos LIMIT 20)";
        Ok(value(&self.db, sql, [])?)
    }

    pub fn daily_progress(&self, today: u32) -> Result<DailyProgress> {
        let solved: Vec<(u32, Kind)> = rows(&self.db, "SELECT day, kind FROM solved_dailies", [], |row| {
            let (day, Name(kind)) = row.try_into()?;
            Ok((day, kind))
        })?;
        let days: HashSet<u32> = solved.iter().map(|&(day, _)| day).collect();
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
