//! The migration from format version 1 to 2: `schema-2.sql`, and the parts that need the games' own rules.

use quintet_games::{Category, Kind, Table};
use rusqlite::{Connection, OptionalExtension, named_params};

use super::columns::{Json, Name};
use super::games::{GameId, digest, read_game};
use super::{is_bad_value, rows, run, value};

pub(super) fn migrate(db: &Connection) -> rusqlite::Result<()> {
    type_categories(db)?;
    db.execute_batch(include_str!("schema-2.sql"))?;
    // Newest first, because each takes the newest record that could be its own.
    for id in rows(db, "SELECT id FROM games ORDER BY id DESC", [], |row| row.get(0))? {
        describe_game(db, id)?;
    }
    remember_replayed_boards(db)?;
    db.execute_batch("ALTER TABLE games DROP COLUMN recorded")?;
    super::seats::tidy(db)
}

/// Turns the records' categories from names into JSON.
fn type_categories(db: &Connection) -> rusqlite::Result<()> {
    let names: Vec<(String, String)> =
        rows(db, "SELECT DISTINCT kind, category FROM records", [], |row| row.try_into())?;
    for (kind, name) in names {
        let retype = "UPDATE records SET category = ? WHERE kind = ? AND category = ?";
        run(db, retype, (Json(Category::from_name(&name)), kind, &name))?;
    }
    Ok(())
}

/// Where version 1 kept a game: on a seat, or as the one that a seat's game replaced.
struct Place {
    kind: Kind,
    day: Option<u32>,
    is_seated: bool,
    is_replay: bool,
}

fn place_of(db: &Connection, id: GameId, deal: &str) -> rusqlite::Result<Place> {
    let sql = "SELECT kind, iif(slot = 'daily', day, NULL), game = ?1, slot = 'replay' FROM seats
        WHERE game = ?1 OR previous = ?1 ORDER BY game != ?1";
    let places = rows(db, sql, [id], |row| {
        let (Name(kind), day, is_seated, is_replay) = row.try_into()?;
        Ok(Place { kind, day, is_seated, is_replay })
    })?;
    let set_aside = || Place { kind: kind_of(deal), day: None, is_seated: false, is_replay: false };
    Ok(places.into_iter().next().unwrap_or_else(set_aside))
}

/// A game that was set aside lost its seat, which alone said its kind. Each kind's deal has a field of its own.
fn kind_of(deal: &str) -> Kind {
    let fields = [
        ("\"layout\"", Kind::Mines),
        ("\"anchors\"", Kind::Chroma),
        ("\"computer\"", Kind::Flying),
        ("\"gentle\"", Kind::Slide),
    ];
    let found = fields.into_iter().find(|(field, _)| deal.contains(field));
    found.map_or(Kind::Swap, |(_, kind)| kind)
}

/// Fills in the columns of a game that version 1 did not have.
fn describe_game(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let deal = value(db, "SELECT deal FROM deals WHERE game = ?", [id]).optional();
    let deal: String = unless_bad(deal)?.flatten().unwrap_or_default();
    let Place { kind, day, is_seated, is_replay } = place_of(db, id, &deal)?;
    run(db, "UPDATE games SET kind = ?, day = ? WHERE id = ?", (Name(kind), day, id))?;

    let table = unless_bad(read_game(db, id))?.and_then(|stored| stored.load().ok());
    let status = table.as_ref().map(|table| table.status());
    let is_over = status.as_ref().is_some_and(|status| status.outcome.is_some());
    let moves_made = if is_replay { 0 } else { moves_made(db, id, kind, table.as_deref())? };
    let state = match table {
        _ if is_seated => "seated",
        None if !is_replay => "damaged",
        _ if moves_made > 0 && !is_over => "shelved",
        _ => "spare",
    };
    let uid = if moves_made > 0 { Some(uid_of(db, id, &deal)?) } else { None };
    let describe = "UPDATE games SET uid = :uid, category = :category, state = :state, is_over = :is_over,
        move_count = :move_count, moves_made = :moves_made, spent_ms = elapsed_ms, board = :board,
        left_at = iif(:state = 'seated', 0, unixepoch() * 1000) WHERE id = :id";
    let values = named_params! {
        ":uid": uid,
        ":category": table.as_ref().map(|table| Json(table.typed_category())),
        ":state": state,
        ":is_over": is_over,
        ":move_count": status.map_or(moves_made, |status| status.moves),
        ":moves_made": moves_made,
        ":board": kind.has_secrets().then(|| digest(&deal)),
        ":id": id,
    };
    run(db, describe, values)?;
    claim_record(db, id)
}

/// None in place of a value that makes no sense, which marks its game as damaged and must not stop the migration.
fn unless_bad<T>(read: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
    match read {
        Err(error) if is_bad_value(&error) => Ok(None),
        other => other.map(Some),
    }
}

fn moves_made(db: &Connection, id: GameId, kind: Kind, table: Option<&dyn Table>) -> rusqlite::Result<u32> {
    let has_no_steps = table.map(Table::status).is_some_and(|status| !status.can_undo && !status.can_redo);
    // Then it holds at most the computer's opening, which is not the player's work.
    if kind == Kind::Flying && has_no_steps {
        return Ok(0);
    }
    value(db, "SELECT count(*) FROM moves WHERE game = ?", [id])
}

/// The same for a game and for a backup of it. The opening tells apart two devices' games with one number and deal.
fn uid_of(db: &Connection, id: GameId, deal: &str) -> rusqlite::Result<String> {
    let sql = "SELECT move FROM moves WHERE game = ? AND number <= 2 ORDER BY number";
    let opening: Vec<String> = rows(db, sql, [id], |row| row.get(0))?;
    Ok(digest(format!("{id} {} {}", digest(deal), opening.concat())))
}

/// Ties a game that has ended to its record, so that it is not counted again.
fn claim_record(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    let claim = "UPDATE OR IGNORE records SET game = (SELECT uid FROM games WHERE id = ?1) WHERE id = (
        SELECT records.id FROM games JOIN records ON records.kind = games.kind
        WHERE games.id = ?1 AND games.recorded IS NOT NULL AND records.game IS NULL AND records.outcome = games.recorded
            AND records.category = games.category AND records.day IS games.day
        ORDER BY records.id DESC LIMIT 1)";
    run(db, claim, [id])?;
    Ok(())
}

/// A board with secrets that has a replay has been seen.
fn remember_replayed_boards(db: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT uid, kind, deal FROM replays JOIN records ON records.id = replays.record";
    let replays: Vec<(String, Name<Kind>, String)> = rows(db, sql, [], |row| row.try_into())?;
    for (uid, _, deal) in replays.into_iter().filter(|(_, Name(kind), _)| kind.has_secrets()) {
        let remember = "INSERT INTO traces (uid, board, moves_made, spent_ms, assisted) VALUES (?, ?, 0, 0, 0)";
        run(db, remember, (uid, digest(&deal)))?;
    }
    Ok(())
}
