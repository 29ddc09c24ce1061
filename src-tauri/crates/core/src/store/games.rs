//! Saved games. The deal is written once, and each move adds a row.

use quintet_games::{Completion, Kind, Origin, Par, Refusal, Restart, Status, StoredMove, Table, Timeline};
use rusqlite::{Connection, named_params};
use sha2::{Digest, Sha256};

use super::columns::{Json, Name};
use super::received::letter_of;
use super::versions::Version;
use super::{Letter, Store, attempts, find_row, is_bad_value, records, rows, run, traces, value};
use crate::error::{Fault, Result};

pub type GameId = u32;

/// In SQL, whether a row of `games` came from a friend.
pub(super) const IS_RECEIVED: &str = "games.id IN (SELECT game FROM received)";
/// In SQL, whether a game is worth keeping: the player has made a move in it, or it came from a friend.
pub(super) const HAS_WORK: &str = "(games.moves_made > 0 OR games.id IN (SELECT game FROM received))";

/// In SQL, the uid of a game's record, which all its attempts share.
pub(super) const RECORD_UID: &str = "coalesce(games.first_uid, games.uid)";

/// A name for some content: the first half of its SHA-256, in hexadecimal.
pub fn digest(content: impl AsRef<[u8]>) -> String {
    format!("{:.32x}", Sha256::digest(content))
}

/// A dealt board, ready to be stored. It is made before the store is locked, because a deal can be many megabytes.
pub struct Dealt {
    kind: Kind,
    pub(crate) origin: Origin,
    /// For a daily, its day.
    pub(crate) day: Option<u32>,
    deal: String,
    category: String,
    picture: Option<String>,
    board: Option<String>,
    completion: Option<Completion>,
}

/// What a board is known by, however it came. A replay is no game on it.
fn board_of(table: &dyn Table, origin: Origin) -> Option<String> {
    table.identity().filter(|_| origin != Origin::Replay).map(digest)
}

impl Dealt {
    pub(crate) fn new(kind: Kind, origin: Origin, day: Option<u32>, table: &dyn Table) -> Self {
        Self {
            kind,
            origin,
            day,
            deal: table.stored_deal(),
            category: table.category(),
            picture: table.artwork().map(|artwork| artwork.picture),
            board: board_of(table, origin),
            completion: table.completion(),
        }
    }

    pub(crate) fn suiting_seat(&self) -> super::Seat {
        super::Seat::suiting(self.kind, &self.category, self.origin, self.day)
    }
}

/// A game as it was read. Replaying it can be slow, so that is done with the store unlocked.
pub struct StoredGame {
    pub kind: Kind,
    pub origin: Origin,
    /// For a daily, its day.
    pub day: Option<u32>,
    pub par: Option<Par>,
    /// For a game that came from a friend, what came with it.
    pub letter: Option<Letter>,
    pub(super) deal: String,
    pub(super) timeline: Timeline,
}

impl StoredGame {
    pub fn load(self) -> std::result::Result<Box<dyn Table>, Refusal> {
        self.kind.load(&self.deal, self.timeline)
    }

    /// Loads the game as far as its moves are sound, and says how many came after that. None if nothing is left of it.
    pub(crate) fn load_sound_part(self) -> Option<(Box<dyn Table>, u32)> {
        let all = self.timeline.moves.len();
        let with_first = |count: usize| {
            let mut timeline = self.timeline.clone();
            timeline.moves.truncate(count);
            timeline.played = timeline.played.min(count as u32);
            let lost = (all as u32).max(self.timeline.played) - count as u32;
            Some((self.kind.load(&self.deal, timeline).ok()?, lost))
        };
        with_first(all).or_else(|| {
            let counts: Vec<usize> = (1..all).collect();
            let sound = counts.partition_point(|&count| with_first(count).is_some());
            with_first(sound).filter(|_| sound > 0)
        })
    }
}

/// What a step did to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Only a new reading of the clock.
    Clock,
    Help,
    /// An undo or a redo.
    History,
    PlayersMove,
    ComputersMove,
    /// The game was restarted, or a restart was taken back.
    Restart,
}

/// A move that is missing or is no text stands as an empty one, which no game takes.
pub(super) fn read_moves(db: &Connection, id: GameId) -> rusqlite::Result<Vec<StoredMove>> {
    let mut place = 0;
    let read = |row: &rusqlite::Row| {
        place += 1;
        let json = row.get("move").ok().filter(|_| row.get("number") == Ok(place)).unwrap_or_default();
        Ok(StoredMove { json, at_ms: row.get("at_ms").ok() })
    };
    rows(db, "SELECT number, move, at_ms FROM moves WHERE game = ? ORDER BY number", [id], read)
}

pub(super) fn read_game(db: &Connection, id: GameId) -> rusqlite::Result<StoredGame> {
    let moves = read_moves(db, id)?;
    let letter = letter_of(db, id)?;
    let sql =
        "SELECT kind, origin, day, deal, played, elapsed_ms, assisted OR spoiled AS assisted, par, par_proven, restart
        FROM games JOIN deals ON deals.game = id LEFT JOIN restarts ON restarts.game = id WHERE id = ?";
    db.prepare_cached(sql)?.query_row([id], |row| {
        let par: Option<u32> = row.get("par")?;
        let proven: Option<bool> = row.get("par_proven")?;
        // A damaged restart costs one undo, and not the game.
        let restart = row.get::<_, Json<Restart>>("restart").ok().map(|Json(restart)| restart);
        let Name(origin) = row.get("origin")?;
        Ok(StoredGame {
            origin,
            kind: row.get::<_, Name<Kind>>("kind")?.0,
            day: row.get("day")?,
            letter,
            par: par.zip(proven).map(|(moves, proven)| Par { moves, proven }),
            deal: row.get("deal")?,
            timeline: Timeline {
                moves,
                played: row.get("played")?,
                elapsed_ms: row.get("elapsed_ms")?,
                assisted: row.get("assisted")?,
                restart,
                is_watched: origin == Origin::Replay,
            },
        })
    })
}

/// Adds a game that has no seat yet.
pub(super) fn insert_game(db: &Connection, dealt: &Dealt, timeline: &Timeline) -> rusqlite::Result<GameId> {
    let insert = "INSERT INTO games (kind, origin, day, category, picture, board, completion, assisted)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
    let Dealt { kind, origin, day, category, picture, board, completion, .. } = dealt;
    let values = (Name(kind), Name(origin), day, category, picture, board, completion.map(Json), timeline.assisted);
    let id = value(db, insert, values)?;
    run(db, "INSERT INTO deals (game, deal) VALUES (?, ?)", (id, &dealt.deal))?;
    write_moves(db, id, 1, &timeline.moves)?;
    Ok(id)
}

/// Writes moves from the number `first` on, in place of all that were there.
pub(super) fn write_moves(db: &Connection, id: GameId, first: u32, moves: &[StoredMove]) -> rusqlite::Result<()> {
    run(db, "DELETE FROM moves WHERE game = ? AND number >= ?", (id, first))?;
    for (number, StoredMove { json, at_ms }) in (first..).zip(moves) {
        run(db, "INSERT INTO moves (game, number, move, at_ms) VALUES (?, ?, ?, ?)", (id, number, json, at_ms))?;
    }
    Ok(())
}

fn write_restart(db: &Connection, id: GameId, restart: Option<&Restart>) -> rusqlite::Result<()> {
    match restart {
        Some(restart) => run(db, "INSERT OR REPLACE INTO restarts (game, restart) VALUES (?, ?)", (id, Json(restart)))?,
        None => run(db, "DELETE FROM restarts WHERE game = ?", [id])?,
    };
    Ok(())
}

/// Counts a move of the player's. The first gives the game its identity, and makes its board one that has been seen.
fn count_players_move(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let sql = "SELECT kind, board FROM games WHERE id = ? AND moves_made = 0 AND board IS NOT NULL";
    if let Some((Name::<Kind>(kind), board)) = find_row(db, sql, [id], |row| <(_, String)>::try_from(row))?
        && kind.has_secrets()
        && traces::has_seen(db, &board)?
    {
        traces::spoil(db, &board)?;
    }
    let count =
        "UPDATE games SET moves_made = moves_made + 1, uid = coalesce(uid, lower(hex(randomblob(16)))) WHERE id = ?";
    run(db, count, [id])?;
    records::count_as_resumed(db, id)
}

fn extend_lineage(db: &Connection, id: GameId, sitting: &str) -> rusqlite::Result<()> {
    let mut version =
        find_row(db, "SELECT lineage, sitting FROM games WHERE id = ?", [id], Version::from_row)?.unwrap_or_default();
    *version.lineage.entry(sitting.into()).or_default() += 1;
    set_version(db, id, &Version { sitting: sitting.into(), ..version })
}

pub(super) fn set_version(db: &Connection, id: GameId, version: &Version) -> rusqlite::Result<()> {
    run(db, "UPDATE games SET lineage = ?, sitting = ? WHERE id = ?", (Json(&version.lineage), &version.sitting, id))?;
    Ok(())
}

/// Makes a game the one that the player last had to do with.
pub(super) fn touch(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    run(db, "UPDATE games SET left_at = now_ms(), stamp = next_stamp() WHERE id = ?", [id])?;
    Ok(())
}

/// Works out the columns that depend on the game's rules, and its record's board. None for a damaged game.
pub(super) fn refresh(db: &Connection, id: GameId) -> rusqlite::Result<Option<Status>> {
    run(db, "UPDATE games SET is_stale = 0 WHERE id = ?", [id])?;
    let Ok(stored) = read_game(db, id) else { return Ok(None) };
    let origin = stored.origin;
    let table = stored.load_sound_part().map(|(table, _)| table);
    if value(db, "SELECT sitting = '' AND moves_made > 0 FROM games WHERE id = ?", [id])? {
        set_version(db, id, &Version::of_unknown_descent(&read_moves(db, id)?))?;
    }
    let Some(table) = table else { return Ok(None) };
    let (status, board) = (table.status(), board_of(&*table, origin));
    let update = "UPDATE games SET category = ?, board = ?, completion = ?, move_count = ?, is_over = ? WHERE id = ?";
    let completion = table.completion().map(Json);
    run(db, update, (table.category(), &board, completion, status.moves, status.outcome.is_some(), id))?;
    run(db, "UPDATE records SET board = ? WHERE game = (SELECT uid FROM games WHERE id = ?)", (board, id))?;
    Ok(Some(status))
}

impl Store {
    pub fn read_game(&self, id: GameId) -> Result<StoredGame> {
        match read_game(&self.db, id) {
            Ok(game) => Ok(game),
            Err(error) if is_bad_value(&error) => Err(Fault::DamagedGame.into()),
            // The disk's trouble is not the game's.
            Err(error) => Err(error.into()),
        }
    }

    /// Whether the player has uncovered some of this board's secrets before.
    pub fn has_seen(&self, dealt: &Dealt) -> Result<bool> {
        let Some(board) = dealt.board.as_ref().filter(|_| dealt.kind.has_secrets()) else { return Ok(false) };
        Ok(traces::has_seen(&self.db, board)?)
    }

    /// Stores the rest of a deal that waited for the first move.
    pub fn finish_deal(&mut self, id: GameId, dealt: &Dealt) -> Result<()> {
        let db = self.db.transaction()?;
        run(&db, "UPDATE deals SET deal = ? WHERE game = ?", (&dealt.deal, id))?;
        run(&db, "UPDATE games SET board = ? WHERE id = ?", (&dealt.board, id))?;
        Ok(db.commit()?)
    }

    /// Saves a game after a step, and its record if the step ended it. A spoiled game is marked as assisted.
    pub fn save_step(&mut self, id: GameId, sitting: &str, table: &mut dyn Table, step: Step) -> Result<()> {
        let db = self.db.transaction()?;
        let is_new_move = matches!(step, Step::PlayersMove | Step::ComputersMove);
        if is_new_move && table.last_restart().is_none() {
            attempts::shelve_restarted(&db, id)?;
        }
        if step == Step::PlayersMove {
            count_players_move(&db, id)?;
        }
        if value(&db, "SELECT spoiled FROM games WHERE id = ?", [id])? {
            table.mark_assisted();
        }
        let status = table.status();
        if !matches!(step, Step::Clock | Step::Help) {
            touch(&db, id)?;
        }
        if is_new_move {
            extend_lineage(&db, id, sitting)?;
            write_moves(&db, id, status.played, table.last_move().as_slice())?;
        } else if step == Step::Restart {
            write_moves(&db, id, 1, &table.timeline().moves)?;
        }
        write_restart(&db, id, table.last_restart())?;

        // A restart makes the clock jump, and that is no time spent. Only to look at a spoiled copy is no help to another.
        let update = "UPDATE games SET played = :played, move_count = :move_count, is_over = :is_over, assisted = iif(:is_looked_at, assisted, :assisted),
            completion = :completion,
            spent_ms = spent_ms + iif(:clock_jumped, 0, max(0, :elapsed_ms - elapsed_ms)), elapsed_ms = :elapsed_ms WHERE id = :id";
        let values = named_params! {
            ":played": status.played,
            ":move_count": status.moves,
            ":completion": table.completion().map(Json),
            ":is_over": status.outcome.is_some(),
            ":assisted": status.assisted,
            ":is_looked_at": step == Step::Clock,
            ":clock_jumped": step == Step::Restart,
            ":elapsed_ms": status.elapsed_ms,
            ":id": id,
        };
        run(&db, update, values)?;
        if is_new_move && let Some(outcome) = status.outcome {
            records::record_ending(&db, id, table, outcome)?;
        }
        Ok(db.commit()?)
    }

    pub fn save_par(&self, id: GameId, par: Par) -> Result<()> {
        run(&self.db, "UPDATE games SET par = ?, par_proven = ? WHERE id = ?", (par.moves, par.proven, id))?;
        Ok(())
    }
}
