//! Which copy of a game came from which, and what became of games and photos. It is what lets devices agree.
//!
//! Each time that a game is loaded is a sitting, with a random name. A copy's lineage counts the moves that were made in
//! each sitting that led to it. So one copy was carried on from another if its lineage has all of the other's last sitting.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};

use super::columns::{Json, Name};
use super::{GameId, StoredMove, digest, rows, run};

pub(super) type Lineage = BTreeMap<String, u32>;

/// Starts the name of a sitting that stands for moves of unknown descent, from an older format or a damaged database.
const UNKNOWN: &str = "?";

pub(crate) fn new_sitting() -> String {
    format!("{:012x}", rand::random::<u64>() >> 16)
}

#[derive(Default)]
pub(super) struct Version {
    pub lineage: Lineage,
    /// Empty before the first move.
    pub sitting: String,
}

impl Version {
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { lineage: row.get::<_, Json<_>>("lineage")?.0, sitting: row.get("sitting")? })
    }

    /// The same wherever the same moves are met.
    pub(super) fn of_unknown_descent(moves: &[StoredMove]) -> Self {
        let all: String = moves.iter().map(|stored| stored.json.as_str()).collect();
        let sitting = format!("{UNKNOWN}{:.12}", digest(all));
        Self { lineage: [(sitting.clone(), 1)].into(), sitting }
    }

    pub(super) fn is_of_unknown_descent(&self) -> bool {
        self.sitting.starts_with(UNKNOWN)
    }

    fn last_moves_in(&self, lineage: &Lineage) -> u32 {
        lineage.get(&self.sitting).copied().unwrap_or(0)
    }

    /// Also true of its own lineage.
    pub(super) fn led_to(&self, lineage: &Lineage) -> bool {
        self.last_moves_in(lineage) >= self.last_moves_in(&self.lineage)
    }

    pub(super) fn name(&self) -> String {
        format!("{} {}", self.sitting, self.last_moves_in(&self.lineage))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Fate {
    /// It was played to its end, and only its record is left.
    Ended,
    Deleted,
    /// It was added, or brought back.
    Kept,
}

pub(super) fn note_fate(db: &Connection, subject: &str, version: &Version, fate: Fate) -> rusqlite::Result<()> {
    let sql = "INSERT OR REPLACE INTO fates (subject, version, lineage, fate, stamp) VALUES (?, ?, ?, ?, next_stamp())";
    run(db, sql, (subject, version.name(), Json(&version.lineage), Name(fate)))?;
    Ok(())
}

/// Notes the fate of each game that meets an SQL condition.
pub(super) fn note_fate_of_games(db: &Connection, condition: &str, fate: Fate) -> rusqlite::Result<()> {
    let sql = format!("SELECT uid, lineage, sitting FROM games WHERE uid IS NOT NULL AND {condition}");
    for (uid, version) in rows(db, &sql, [], |row| Ok((row.get::<_, String>("uid")?, Version::from_row(row)?)))? {
        note_fate(db, &uid, &version, fate)?;
    }
    Ok(())
}

pub(super) fn note_fate_of_game(db: &Connection, id: GameId, fate: Fate) -> rusqlite::Result<()> {
    note_fate_of_games(db, &format!("id = {id}"), fate)
}

/// The latest word on a version, or on one that was carried on from it.
pub(super) fn fate_of(
    db: &Connection,
    subject: &str,
    version: &Version,
    is_over: bool,
) -> rusqlite::Result<Option<Fate>> {
    let sql = "SELECT version, lineage, fate FROM fates WHERE subject = ? ORDER BY stamp DESC, fate";
    let fates: Vec<(String, Json<Lineage>, Name<Fate>)> = rows(db, sql, [subject], |row| row.try_into())?;
    let found = fates.into_iter().find(|(name, Json(lineage), Name(fate))| {
        let is_ending_undone = *fate == Fate::Ended && *name == version.name() && !is_over;
        version.led_to(lineage) && !is_ending_undone
    });
    Ok(found.map(|(_, _, Name(fate))| fate))
}
