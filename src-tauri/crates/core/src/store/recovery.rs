//! Mends a damaged or missing database: all that can still be read of it, united with the last good snapshot.

use std::fs::{self, File};
use std::path::Path;
use std::time::UNIX_EPOCH;

use rusqlite::Connection;

use super::merge::unite;
use super::opening::{log_of, read_into_memory};
use super::salvage::{Salvaged, salvage};
use super::{FILE_NAME, Store, rows, snapshots, value};
use crate::error::{DataPart, Fault, Result};
use crate::folder::{flush_names, free_path, scratch_folder};

/// The mended database, from when it is whole until it has taken the damaged one's place.
const RECOVERED: &str = "recovered.sqlite";
/// Where a database's header gives its count of pages. Without one, SQLite goes by the size of the file.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;

fn parts_in(torn: &[String]) -> Vec<DataPart> {
    let tables: [(DataPart, &[&str]); 4] = [
        (DataPart::Games, &["games", "deals", "moves", "received"]),
        (DataPart::Records, &["records", "replays", "solved_categories", "solved_dailies"]),
        (DataPart::Photos, &["photos", "albums"]),
        (DataPart::Settings, &["settings"]),
    ];
    let is_torn = |names: &[&str]| torn.iter().any(|table| names.contains(&table.as_str()));
    tables.into_iter().filter(|(_, names)| is_torn(names)).map(|(part, _)| part).collect()
}

/// No row can be found without the list of tables. A snapshot is a copy page for page, so it has that list in the same pages.
fn graft_schema(damaged: &Path, snapshot: &Path) -> Result<()> {
    let sql = "SELECT pgoffset, pgsize FROM dbstat WHERE name = 'sqlite_schema'";
    let pages: Vec<(u32, u32)> = rows(&read_into_memory(snapshot)?, sql, [], |row| row.try_into())?;
    let (mut bytes, sound) = (fs::read(damaged)?, fs::read(snapshot)?);
    for (start, length) in pages {
        let page = start as usize..start as usize + length as usize;
        bytes.get_mut(page.clone()).ok_or(Fault::DamagedData)?.copy_from_slice(&sound[page]);
    }
    bytes[PAGE_COUNT].fill(0);
    Ok(fs::write(damaged, bytes)?)
}

/// Works on a copy, so that the damaged files stay as they are.
fn salvage_folder(folder: &Path, snapshot: Option<&Path>) -> Result<Salvaged> {
    let staging = tempfile::tempdir_in(scratch_folder(folder)?)?;
    let (damaged, copy) = (folder.join(FILE_NAME), staging.path().join(FILE_NAME));
    fs::copy(&damaged, &copy)?;
    // There may be no log.
    fs::copy(log_of(&damaged), log_of(&copy)).ok();
    let open = || -> Result<Connection> {
        let db = Connection::open(&copy)?;
        // With this, SQLite reads on in a file that has been cut short.
        db.execute_batch("PRAGMA writable_schema = ON")?;
        Ok(db)
    };
    let lists_its_tables = value::<u32>(&Connection::open(&copy)?, "SELECT count(sql) FROM sqlite_schema", []).is_ok();
    if let Some(snapshot) = snapshot.filter(|_| !lists_its_tables) {
        graft_schema(&copy, snapshot).ok();
    }
    salvage(&open()?)
}

/// Gives a store in memory, and what to tell the player.
pub(super) fn recover(folder: &Path) -> Result<(Store, Fault)> {
    let paths = snapshots::paths(folder);
    let snapshot =
        paths.iter().find_map(|path| Some((path, read_into_memory(path).and_then(Store::open_foreign).ok()?)));
    // With no room for a copy, it is read where it lies.
    let Salvaged { mut store, torn } = salvage_folder(folder, snapshot.as_ref().map(|(path, _)| path.as_path()))
        .or_else(|_| salvage(&read_into_memory(&folder.join(FILE_NAME))?))
        .or_else(|_| salvage(&Connection::open_in_memory()?))?;
    let mut snapshot_at = None;
    if let Some((path, snapshot)) = snapshot {
        store.hold_photos_of(&snapshot)?;
        store.merge(&snapshot, || Ok(()))?;
        unite(&snapshot.db, &store.db, "settings", "key, value")?;
        snapshot_at = path.metadata()?.modified()?.duration_since(UNIX_EPOCH).ok().map(|since| since.as_secs_f64());
    }
    Ok((store, Fault::Recovered { snapshot_at, torn: parts_in(&torn) }))
}

/// Writes a mended store beside the damaged database, which `finish_saving` then replaces.
pub(super) fn save(recovered: &Store, folder: &Path) -> Result<()> {
    let copy = recovered.copy_to_file(folder)?;
    File::options().append(true).open(&copy)?.sync_all()?;
    Ok(copy.persist(folder.join(RECOVERED)).map_err(std::io::Error::from)?)
}

/// Moves the damaged database aside for a mended one, if that is waiting. After a kill it carries on from where it was.
pub(super) fn finish_saving(folder: &Path) -> Result<()> {
    let (recovered, damaged) = (folder.join(RECOVERED), folder.join(FILE_NAME));
    if !recovered.exists() {
        return Ok(());
    }
    let aside = free_path(folder, "damaged");
    for (from, to) in [(log_of(&damaged), log_of(&aside)), (damaged.clone(), aside)] {
        if from.exists() {
            fs::rename(from, to)?;
        }
    }
    fs::rename(recovered, damaged)?;
    Ok(flush_names(folder)?)
}
