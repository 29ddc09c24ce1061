//! The format's versions, and the way from each to the next.

mod version_2;

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};

use super::{records, states, value};
use crate::error::{Fault, Result};

pub(super) const VERSION: u32 = 3;

/// A released migration is never edited, and calls none of today's code.
fn migrations() -> Migrations<'static> {
    Migrations::new(vec![
        M::up(include_str!("schema-1.sql")),
        M::up_with_hook("", |db: &Transaction| Ok(version_2::migrate(db)?)),
        M::up(include_str!("schema-3.sql")),
    ])
}

/// The version of a database that we can open. It only reads, so a newer version's data stays untouched.
pub(super) fn version_of(db: &Connection) -> Result<u32> {
    let version: u32 = value(db, "PRAGMA user_version", [])?;
    if version > VERSION {
        return Err(Fault::NewerData.into());
    }
    Ok(version)
}

/// Brings a database up to date. What only the rules can work out is marked as stale, and filled in afterwards.
pub(super) fn migrate(db: &mut Connection) -> Result<()> {
    migrations().to_latest(db)?;
    let db = db.transaction()?;
    states::settle_stale(&db)?;
    records::identify_stale_boards(&db)?;
    Ok(db.commit()?)
}

pub(super) fn empty_database(version: u32) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    migrations().to_version(&mut db, version as usize)?;
    Ok(db)
}

/// Checks that a database from elsewhere has just the tables, columns and indexes of its version, and is whole.
pub(super) fn check_foreign(db: &Connection) -> Result<()> {
    let model = empty_database(version_of(db)?.max(1))?;
    if describe(db)? != describe(&model)? {
        return Err(Fault::DamagedData.into());
    }
    Ok(())
}

/// What all sound databases of one version have in common.
#[derive(PartialEq)]
struct Description {
    parts: Option<String>,
    integrity: Option<String>,
    broken_references: i64,
    page_size: i64,
}

fn describe(db: &Connection) -> rusqlite::Result<Description> {
    let parts = "SELECT group_concat(concat_ws(' ', part.type, part.name, field.name, field.type) ORDER BY part.name, field.cid)
        FROM sqlite_schema AS part LEFT JOIN pragma_table_info(part.name) AS field";
    Ok(Description {
        parts: value(db, parts, [])?,
        integrity: value(db, "PRAGMA integrity_check(1)", [])?,
        broken_references: value(db, "SELECT count(*) FROM pragma_foreign_key_check", [])?,
        page_size: value(db, "SELECT page_size FROM pragma_page_size", [])?,
    })
}
