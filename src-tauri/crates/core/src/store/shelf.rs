//! The shelf: unfinished games that have no seat, and those that were set aside as damaged.

use quintet_games::{Artwork, Completion, Kind};
use rusqlite::{Connection, Row};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::games::{HAS_WORK, IS_RECEIVED};
use super::{GameId, Seat, Slot, Store, find_row, rows};
use crate::error::Result;

/// The measure of a game's play, in SQL: its time, and a second for each move.
const PLAY_MS: &str = "max(spent_ms, elapsed_ms) + 1000 * moves_made";
/// A game with less play than this was barely started.
const REAL_WORK_MS: i64 = 30 * 1000;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShelfEntry {
    pub id: GameId,
    #[serde(rename = "game")]
    pub kind: Kind,
    /// A damaged game may have none.
    #[ts(type = "unknown")]
    pub category: Option<Value>,
    /// For a daily, its day.
    day: Option<u32>,
    pub moves: u32,
    pub completion: Option<Completion>,
    elapsed_ms: u32,
    /// In seconds of Unix time.
    left_at: f64,
    pub real_work: bool,
    pub damaged: bool,
    assisted: bool,
    /// It came from a friend.
    pub received: bool,
    is_board_file: bool,
    /// A key of the tile protocol. A picture that is to stay hidden has none.
    pub thumbnail: Option<String>,
    pub picture: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct GameToContinue {
    pub seat: Seat,
    pub entry: ShelfEntry,
}

/// What `entry` reads. Only a game with a picture has its deal read, and those deals are small.
fn entry_columns() -> String {
    format!(
        "id, games.kind AS kind, category, games.day AS day, picture, move_count, completion, elapsed_ms, left_at / 1000 AS left_at, {PLAY_MS} AS play_ms,
        state = 'damaged' AS damaged, {IS_RECEIVED} AS received, assisted OR spoiled AS assisted,
        (SELECT letter ->> 'isBoardFile' FROM received WHERE received.game = id AND json_valid(letter)) AS is_board_file,
        iif(picture IS NULL OR (SELECT letter ->> 'hidesPicture' FROM received WHERE received.game = id AND json_valid(letter)), NULL,
            (SELECT deal -> 'artwork' FROM deals WHERE deals.game = id AND json_valid(deal))) AS artwork"
    )
}

/// Every value but the id and the kind may be damaged, and the game must be listed all the same.
fn entry(row: &Row) -> rusqlite::Result<ShelfEntry> {
    let artwork = row.get::<_, Json<Artwork>>("artwork").ok();
    let received = row.get("received")?;
    Ok(ShelfEntry {
        received,
        is_board_file: row.get("is_board_file").unwrap_or(false),
        id: row.get("id")?,
        kind: row.get::<_, Name<Kind>>("kind")?.0,
        category: row.get("category").ok().map(|Json(category)| category),
        day: row.get("day").ok(),
        moves: row.get("move_count").unwrap_or(0),
        completion: row.get("completion").ok().map(|Json(completion)| completion),
        elapsed_ms: row.get("elapsed_ms").unwrap_or(0),
        left_at: row.get("left_at")?,
        real_work: received || row.get::<_, i64>("play_ms").is_ok_and(|play| play >= REAL_WORK_MS),
        damaged: row.get("damaged")?,
        assisted: row.get("assisted")?,
        thumbnail: artwork.map(|Json(artwork)| artwork.key()),
        picture: row.get("picture").ok(),
    })
}

pub(super) fn entry_of(db: &Connection, id: GameId) -> rusqlite::Result<ShelfEntry> {
    db.query_row(&format!("SELECT {} FROM games WHERE id = ?", entry_columns()), [id], entry)
}

impl Store {
    /// Newest first.
    pub fn shelf(&self) -> Result<Vec<ShelfEntry>> {
        let sql = format!(
            "SELECT {} FROM games WHERE state IN ('shelved', 'damaged') ORDER BY stamp DESC, id DESC",
            entry_columns()
        );
        Ok(rows(&self.db, &sql, [], entry)?)
    }

    /// Those under Recently deleted, the latest first.
    pub fn deleted_games(&self) -> Result<Vec<ShelfEntry>> {
        let sql =
            format!("SELECT {} FROM games WHERE state = 'deleted' ORDER BY deleted_at DESC, id DESC", entry_columns());
        Ok(rows(&self.db, &sql, [], entry)?)
    }

    /// The unfinished game that was played last, of those that have a seat, and moves or a friend's letter.
    pub fn game_to_continue(&self) -> Result<Option<GameToContinue>> {
        let sql = format!(
            "SELECT {}, slot, seats.day AS seat_day FROM games JOIN seats ON seats.game = id
             WHERE {HAS_WORK} AND NOT is_over ORDER BY stamp DESC, id DESC LIMIT 1",
            entry_columns()
        );
        let read = |row: &Row| {
            let slot_name: String = row.get("slot")?;
            let slot = Slot::from_columns(&slot_name, row.get("seat_day")?);
            Ok((entry(row)?, slot))
        };
        let Some((entry, Some(slot))) = find_row(&self.db, &sql, [], read)? else { return Ok(None) };
        Ok(Some(GameToContinue { seat: Seat { kind: entry.kind, slot }, entry }))
    }
}
