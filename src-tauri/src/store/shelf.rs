//! The shelf: unfinished games that have no seat, and those that were set aside as damaged.

use quintet_games::{Artwork, Category, Completion, Kind};
use rusqlite::{Connection, Row};
use serde::Serialize;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::received::IS_RECEIVED;
use super::seats::{delete_games, forget_as_previous};
use super::{GameId, NOW_MS, Seat, Slot, Store, find_row, rows, run, value};
use crate::error::{Fault, Result};
use crate::library::thumbnail_key;

/// How many games of each kind the shelf holds before it drops one.
pub(crate) const SHELF_SIZE: u32 = 60;
/// A game with more time than this is never dropped.
const LONG_GAME_MS: u32 = 5 * 60 * 1000;
/// The measure of a game's play, in SQL: its time, and a second for each move.
const PLAY_MS: &str = "max(spent_ms, elapsed_ms) + 1000 * moves_made";
/// A game with less play than this was barely started.
const REAL_WORK_MS: i64 = 30 * 1000;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShelfEntry {
    pub id: GameId,
    #[serde(rename = "game")]
    pub kind: Kind,
    /// A damaged game may have none.
    category: Option<Category>,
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
    /// A key of the tile protocol. A picture that is to stay hidden has none.
    pub thumbnail: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct GameToContinue {
    pub seat: Seat,
    pub entry: ShelfEntry,
}

/// What `entry` reads. Only a game with a picture has its deal read, and those deals are small.
fn entry_columns() -> String {
    format!(
        "id, games.kind AS kind, category, games.day AS day, move_count, completion, elapsed_ms, left_at / 1000 AS left_at, {PLAY_MS} AS play_ms,
        state = 'damaged' AS damaged, {IS_RECEIVED} AS received, assisted OR spoiled AS assisted,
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
        thumbnail: artwork.map(|Json(artwork)| thumbnail_key(&artwork)),
    })
}

pub(super) fn entry_of(db: &Connection, id: GameId) -> rusqlite::Result<ShelfEntry> {
    db.query_row(&format!("SELECT {} FROM games WHERE id = ?", entry_columns()), [id], entry)
}

/// Takes a game off its seat: onto the shelf, or to be a spare if it is finished or has no moves.
pub(super) fn put_away(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    // Later than every other game, even within one millisecond or after the time of day was set back.
    let sql = format!(
        "UPDATE games SET state = iif((moves_made > 0 OR {IS_RECEIVED}) AND NOT is_over, 'shelved', 'spare'),
        left_at = max({NOW_MS}, (
            SELECT coalesce(max(left_at), 0) + 1 FROM games WHERE state IN ('shelved', 'damaged')))
        WHERE id = ?"
    );
    run(db, &sql, [id])?;
    Ok(())
}

/// Drops the game with the least play from a full shelf. Long games stay, and so do friends' puzzles and the game
/// that Undo would bring back.
pub(super) fn make_room(db: &Connection, kind: Kind) -> rusqlite::Result<()> {
    let shelved: u32 =
        value(db, "SELECT count(*) FROM games WHERE state = 'shelved' AND kind = ? AND NOT deleted", [Name(kind)])?;
    if shelved <= SHELF_SIZE {
        return Ok(());
    }
    let drop_one = format!(
        "UPDATE games SET state = 'spare' WHERE id = (
            SELECT id FROM games WHERE state = 'shelved' AND kind = ? AND max(spent_ms, elapsed_ms) <= {LONG_GAME_MS}
                AND NOT deleted AND NOT {IS_RECEIVED} AND NOT EXISTS (SELECT 1 FROM seats WHERE previous = games.id)
            ORDER BY {PLAY_MS}, left_at LIMIT 1)"
    );
    run(db, &drop_one, [Name(kind)])?;
    Ok(())
}

impl Store {
    /// Newest first.
    pub(crate) fn shelf(&self) -> Result<Vec<ShelfEntry>> {
        let sql = format!(
            "SELECT {} FROM games WHERE state IN ('shelved', 'damaged') AND NOT deleted ORDER BY games.left_at DESC, id DESC",
            entry_columns()
        );
        Ok(rows(&self.db, &sql, [], entry)?)
    }

    /// The unfinished game that was played last, of those that have a seat and moves.
    pub(crate) fn game_to_continue(&self) -> Result<Option<GameToContinue>> {
        let sql = format!(
            "SELECT {}, slot, seats.day AS seat_day FROM games JOIN seats ON seats.game = id
             WHERE moves_made > 0 AND NOT is_over ORDER BY games.left_at DESC, id DESC LIMIT 1",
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

    /// Makes the shelf the only way to a game, so that no seat takes it back while it is being loaded.
    pub(crate) fn reserve_shelved_game(&self, id: GameId) -> Result<()> {
        self.kind_on_shelf(id)?;
        let sql = "UPDATE seats SET previous = NULL WHERE previous = ? AND slot != 'main'";
        run(&self.db, sql, [id])?;
        Ok(())
    }

    /// Deletes a game from the shelf, or undoes that.
    pub(crate) fn set_game_deleted(&mut self, id: GameId, deleted: bool) -> Result<()> {
        self.rearrange(|db| {
            let sql = "UPDATE games SET deleted = ? WHERE id = ? AND state IN ('shelved', 'damaged')";
            if run(db, sql, (deleted, id))? == 0 {
                return Err(Fault::NotOnShelf.into());
            }
            Ok(forget_as_previous(db, id)?)
        })
    }

    /// Removes the deleted games for good. Run at launch, when no deletion can be undone any more.
    pub(crate) fn forget_deleted_games(&mut self) -> Result<()> {
        if value(&self.db, "SELECT EXISTS (SELECT 1 FROM games WHERE deleted)", [])? {
            self.rearrange(|db| Ok(delete_games(db, "deleted")?))?;
        }
        Ok(())
    }
}
