//! Copies every row that can still be read from a damaged database into a sound one.

use rusqlite::types::Value;
use rusqlite::{Connection, Params, params_from_iter};

use super::migrations::{VERSION, empty_database, version_of};
use super::{Store, rows, run};
use crate::error::Result;

/// After an error, this many of the following rows are tried one by one. Then the strides double.
const SINGLE_TRIES: u32 = 2000;

pub(super) struct Salvaged {
    pub store: Store,
    /// The tables that could not be read to their end.
    pub torn: Vec<String>,
}

struct TableCopy<'a> {
    from: &'a Connection,
    to: &'a Connection,
    name: &'a str,
    columns: usize,
}

impl TableCopy<'_> {
    /// Copies what a query gives after its first column, and tells `passed` that column. Says whether it got to the end.
    fn scan(&self, sql: &str, values: impl Params, mut passed: impl FnMut(i64)) -> bool {
        let insert = format!("INSERT OR IGNORE INTO {} VALUES ({})", self.name, vec!["?"; self.columns].join(", "));
        let mut is_whole = true;
        let scan = || -> rusqlite::Result<()> {
            let mut query = self.from.prepare_cached(sql)?;
            let mut found = query.query(values)?;
            while let Some(row) = found.next()? {
                let fields: rusqlite::Result<Vec<Value>> = (1..=self.columns).map(|column| row.get(column)).collect();
                is_whole &= fields.and_then(|fields| run(self.to, &insert, params_from_iter(fields))).is_ok();
                passed(row.get(0)?);
            }
            Ok(())
        };
        scan().is_ok() && is_whole
    }

    /// Steps over each stretch that cannot be read.
    fn by_rowid(&self) -> bool {
        let sql = format!("SELECT rowid, * FROM {} NOT INDEXED WHERE rowid >= ? ORDER BY rowid", self.name);
        let (mut next, mut failures, mut is_whole) = (Some(0), 0_u32, true);
        while let Some(first) = next {
            let mut last = first;
            if self.scan(&sql, [first], |rowid| last = last.max(rowid)) {
                break;
            }
            is_whole = false;
            failures = if last > first { 0 } else { failures + 1 };
            let stride = 2_i64.checked_pow(failures.saturating_sub(SINGLE_TRIES));
            next = stride.and_then(|stride| last.checked_add(stride));
        }
        is_whole
    }

    /// Reads up to the damage from either end.
    fn by_key(&self, key: &[String]) -> bool {
        let in_order =
            |way: &str| format!("SELECT 0, * FROM {} ORDER BY {} {way}", self.name, key.join(&format!(" {way}, ")));
        let is_whole = self.scan(&in_order("ASC"), [], drop);
        if !is_whole {
            self.scan(&in_order("DESC"), [], drop);
        }
        is_whole
    }
}

/// Makes the rows that were saved fit together again.
const MEND: &str = "
    DELETE FROM games WHERE id NOT IN (SELECT game FROM deals);
    DELETE FROM seats WHERE game NOT IN (SELECT id FROM games);
    UPDATE seats SET previous = NULL WHERE previous NOT IN (SELECT id FROM games);";

/// A game that lost moves keeps those before the gap, and no longer counts as carried on from its earlier copies.
const MEND_GAMES: &str = "
    UPDATE games SET state = iif(is_over, 'spare', 'shelved') WHERE state = 'seated' AND id NOT IN (SELECT game FROM seats);
    UPDATE games SET is_stale = 1, sitting = '', lineage = '{}'
    WHERE (SELECT count(*) < max(played, coalesce(max(number), 0)) FROM moves WHERE game = id);";

pub(super) fn salvage(damaged: &Connection) -> Result<Salvaged> {
    let version = version_of(damaged).ok().filter(|&version| version > 0).unwrap_or(VERSION);
    let sound = empty_database(version)?;
    sound.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
    let mut torn = Vec::new();
    let list = "SELECT name, ncol, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT GLOB 'sqlite_*'";
    for (name, columns, has_no_rowid) in rows(&sound, list, [], |row| <(String, u32, bool)>::try_from(row))? {
        let key =
            rows(&sound, "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [&name], |row| row.get(0))?;
        let table = TableCopy { from: damaged, to: &sound, name: &name, columns: columns as usize };
        let is_whole = if has_no_rowid { table.by_key(&key) } else { table.by_rowid() };
        if !is_whole {
            torn.push(name);
        }
    }
    sound.execute_batch(MEND)?;
    let orphans = "SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check";
    for (table, parent) in rows(&sound, orphans, [], |row| <(String, String)>::try_from(row))? {
        let column = if parent == "games" { "game" } else { "record" };
        run(&sound, &format!("DELETE FROM {table} WHERE {column} NOT IN (SELECT id FROM {parent})"), [])?;
    }
    if version == VERSION {
        sound.execute_batch(MEND_GAMES)?;
    }
    sound.execute_batch("COMMIT")?;
    Ok(Salvaged { store: Store::prepare_unsaved(sound)?, torn })
}
