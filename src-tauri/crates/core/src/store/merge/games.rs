//! Merging the games of a backup.
//!
//! A game can be on both sides. A copy that was carried on from the other replaces it. If both were played on, both are
//! kept and share their one record, and the further one has the seat.

use quintet_games::Kind;
use rusqlite::{Connection, Row};

use super::copy_rows;
use crate::store::columns::Name;
use crate::store::games::{HAS_WORK, read_moves, set_version, write_moves};
use crate::store::states::{State, occupants, set_state, settle, slip_into_seat, withdraw};
use crate::store::versions::{Fate, Version, fate_of};
use crate::store::{GameId, Seat, Slot, is_bad_value, rows, run, traces, value};

/// All that travels of a row of `games`. Its state and its seat belong to the device.
const COLUMNS: &str = "uid, first_uid, kind, origin, category, day, picture, board, lineage, sitting, stamp, left_at,
    played, elapsed_ms, assisted, spoiled, par, par_proven, is_over, move_count, moves_made, spent_ms, completion";

/// One copy of a game, in the backup or here.
struct GameCopy<'a> {
    db: &'a Connection,
    id: GameId,
    uid: String,
    version: Version,
    state: State,
    seat: Option<Seat>,
    stamp: i64,
    is_over: bool,
    /// What the game itself counts as done, and then its moves.
    progress: (Option<i64>, i64),
    /// Only in a game with secrets.
    board: Option<String>,
}

/// The copies of one game, or of all that have an identity.
fn copies<'a>(db: &'a Connection, uid: Option<&str>) -> rusqlite::Result<Vec<GameCopy<'a>>> {
    let read = |row: &Row| {
        let Name::<Kind>(kind) = row.get("kind")?;
        let slot = row.get::<_, Option<String>>("slot")?.zip(row.get("day")?);
        Ok(GameCopy {
            db,
            id: row.get("id")?,
            uid: row.get("uid")?,
            version: Version::from_row(row)?,
            state: row.get::<_, Name<_>>("state")?.0,
            seat: slot.and_then(|(slot, day)| Slot::from_columns(&slot, day)).map(|slot| Seat { kind, slot }),
            stamp: row.get("stamp")?,
            is_over: row.get("is_over")?,
            progress: (row.get("done").ok(), row.get("played")?),
            board: row.get::<_, Option<String>>("board")?.filter(|_| kind.has_secrets()),
        })
    };
    let sql = format!(
        "SELECT id, uid, games.kind, lineage, sitting, state, slot, seats.day, stamp, is_over, played, board,
            iif(json_valid(completion), completion ->> 'done', NULL) AS done
        FROM games LEFT JOIN seats ON seats.game = id WHERE uid {} ? ORDER BY id",
        if uid.is_some() { "=" } else { "IS NOT" }
    );
    rows(db, &sql, [uid], read)
}

impl GameCopy<'_> {
    fn moves(&self) -> rusqlite::Result<Vec<String>> {
        let readable = read_moves(self.db, self.id)?.into_iter().take_while(|stored| !stored.json.is_empty());
        Ok(readable.map(|stored| stored.json).collect())
    }

    /// Whether another copy has all that this one has.
    fn led_to(&self, other: &Self) -> rusqlite::Result<bool> {
        if self.version.led_to(&other.version.lineage) {
            return Ok(true);
        }
        Ok(self.version.is_of_unknown_descent() && other.moves()?.starts_with(&self.moves()?))
    }

    fn fate(&self, db: &Connection) -> rusqlite::Result<Option<Fate>> {
        fate_of(db, &self.uid, &self.version, self.is_over)
    }
}

/// Returns how many games were added, moved on, deleted or brought back.
pub(super) fn merge_games(backup: &Connection, db: &Connection) -> rusqlite::Result<usize> {
    let mut news = 0;
    for theirs in copies(backup, None)? {
        match merge_game(&theirs, db) {
            Ok(is_news) => news += usize::from(is_news),
            Err(error) if is_bad_value(&error) => {}
            Err(error) => return Err(error),
        }
    }
    for ours in copies(db, None)? {
        news += usize::from(follow_fate(&ours)?);
    }
    Ok(news)
}

/// Says whether it changed anything.
fn merge_game(theirs: &GameCopy, db: &Connection) -> rusqlite::Result<bool> {
    let (mut behind, mut parted) = (Vec::new(), Vec::new());
    for ours in copies(db, Some(&theirs.uid))? {
        let (is_behind, is_ahead) = (ours.led_to(theirs)?, theirs.led_to(&ours)?);
        // With the same moves, they can still differ by an undo or a restart.
        if is_ahead && (!is_behind || ours.stamp >= theirs.stamp) {
            remember_descent(db, ours.id, &ours.version, &theirs.version)?;
            return Ok(false);
        }
        if is_behind { behind.push(ours) } else { parted.push(ours) }
    }
    if behind.is_empty() && theirs.fate(db)? == Some(Fate::Ended) {
        return Ok(false);
    }

    behind.sort_by_key(|ours| ours.state == State::Seated);
    let replaced = behind.pop();
    for ours in behind {
        withdraw(db, ours.id, State::Spare)?;
    }
    let id = match &replaced {
        Some(ours) => ours.id,
        None => value(db, "INSERT INTO games DEFAULT VALUES RETURNING id", [])?,
    };
    overwrite(db, id, theirs)?;
    if let Some(ours) = &replaced {
        remember_descent(db, id, &theirs.version, &ours.version)?;
    }
    if replaced.as_ref().is_none_or(|ours| ours.state != State::Seated) {
        place(db, id, theirs, &parted)?;
    }
    if let Some(board) = &theirs.board
        && value(db, "SELECT EXISTS (SELECT 1 FROM games WHERE board = ? AND moves_made > 0 AND id != ?)", (board, id))?
    {
        traces::spoil(db, board)?;
    }
    Ok(true)
}

/// Where only their moves showed that one copy came from another, its lineage now says so too.
fn remember_descent(db: &Connection, id: GameId, later: &Version, earlier: &Version) -> rusqlite::Result<()> {
    let mut lineage = later.lineage.clone();
    lineage.extend(earlier.lineage.clone().into_iter().filter(|(sitting, _)| !later.lineage.contains_key(sitting)));
    set_version(db, id, &Version { lineage, sitting: later.sitting.clone() })
}

/// Seats a game where it has got further than our copy, or where nothing is being played. Otherwise it goes on the shelf.
fn place(db: &Connection, id: GameId, theirs: &GameCopy, parted: &[GameCopy]) -> rusqlite::Result<()> {
    if theirs.state == State::Damaged {
        return set_state(db, id, State::Damaged);
    }
    settle(db, id)?;
    let overtaken =
        parted.iter().filter(|ours| !theirs.is_over && ours.progress < theirs.progress).find_map(|ours| ours.seat);
    let seat = match theirs.seat {
        _ if theirs.state == State::Deleted => None,
        Some(seat) if overtaken.is_none() && is_free(db, seat, theirs)? => Some(seat),
        _ => overtaken,
    };
    seat.map_or(Ok(()), |seat| slip_into_seat(db, seat, id))
}

/// An unfinished game may have the seat of a finished one.
fn is_free(db: &Connection, seat: Seat, theirs: &GameCopy) -> rusqlite::Result<bool> {
    let Some(occupant) = occupants(db, seat)? else { return Ok(true) };
    let sql = format!("SELECT NOT {HAS_WORK} OR (is_over AND NOT ?) FROM games WHERE id = ?");
    value(db, &sql, (theirs.is_over, occupant.game))
}

fn overwrite(db: &Connection, id: GameId, theirs: &GameCopy) -> rusqlite::Result<()> {
    let blanks = vec!["?"; COLUMNS.split(',').count()].join(", ");
    let write = format!("UPDATE games SET ({COLUMNS}) = ({blanks}) WHERE id = ?");
    copy_rows(theirs.db, &format!("SELECT {COLUMNS}, ? FROM games WHERE id = ?"), (id, theirs.id), db, &write)?;
    for (table, columns, blanks) in
        [("deals", "deal", "?"), ("restarts", "restart", "?"), ("received", "letter, moves", "?, ?")]
    {
        run(db, &format!("DELETE FROM {table} WHERE game = ?"), [id])?;
        let write = format!("INSERT INTO {table} (game, {columns}) VALUES (?, {blanks})");
        copy_rows(theirs.db, &format!("SELECT ?, {columns} FROM {table} WHERE game = ?"), (id, theirs.id), db, &write)?;
    }
    write_moves(db, id, 1, &read_moves(theirs.db, theirs.id)?)
}

/// Does to a game here what was done to it elsewhere. Says whether that changed anything.
fn follow_fate(ours: &GameCopy) -> rusqlite::Result<bool> {
    let state = match (ours.fate(ours.db)?, ours.state) {
        _ if ours.is_over => return Ok(false),
        (Some(Fate::Ended), _) => State::Spare,
        (Some(Fate::Deleted), _) => State::Deleted,
        (Some(Fate::Kept), State::Deleted) => State::Shelved,
        _ => ours.state,
    };
    if state != ours.state {
        withdraw(ours.db, ours.id, state)?;
    }
    Ok(state != ours.state)
}
