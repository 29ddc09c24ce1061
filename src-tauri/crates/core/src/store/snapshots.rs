//! Checked copies of the database, from which a damaged one is mended. There are at most two.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags};

use super::copies::copy_to_file;
use super::migrations::check_foreign;
use super::{FILE_NAME, SharedStore, value};
use crate::error::Result;
use crate::folder::flush_names;

/// A larger database is copied less often, so that snapshots write no more than this to the disk in a second.
const BYTES_A_SECOND: u64 = 20_000;
const LEAST_PAUSE: Duration = Duration::from_secs(5);
const MOST_PAUSE: Duration = Duration::from_secs(15 * 60);
/// Quitting does not wait for the copy of a database that is larger than this.
const MOST_BYTES_AT_QUIT: u64 = 32 << 20;

/// The latest comes first.
pub(super) fn paths(folder: &Path) -> [PathBuf; 2] {
    ["snapshot.sqlite", "snapshot-older.sqlite"].map(|name| folder.join(name))
}

/// Reads through a connection of its own, so that play goes on meanwhile.
fn take(folder: &Path) -> Result<()> {
    let db = Connection::open_with_flags(folder.join(FILE_NAME), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let copy = copy_to_file(&db, folder)?;
    check_foreign(&Connection::open(&copy)?)?;
    File::options().append(true).open(&copy)?.sync_all()?;
    let [latest, older] = paths(folder);
    if latest.exists() {
        fs::rename(&latest, older)?;
    }
    copy.persist(latest).map_err(std::io::Error::from)?;
    Ok(flush_names(folder)?)
}

/// Decides when the next snapshot is due.
pub(crate) struct Snapshots {
    store: SharedStore,
    folder: PathBuf,
    /// The store's count of changes at the last one. None if the last run may have left changes that it lacks.
    changes_kept: Option<u64>,
    last_try: Option<Instant>,
}

impl Snapshots {
    pub(crate) fn new(store: SharedStore, folder: &Path) -> Self {
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let is_current = modified(&paths(folder)[0]) >= modified(&folder.join(FILE_NAME));
        let changes_kept = is_current.then(|| store.lock().changes());
        Self { store, folder: folder.into(), changes_kept, last_try: None }
    }

    fn database_bytes(&self) -> u64 {
        self.folder.join(FILE_NAME).metadata().map_or(0, |file| file.len())
    }

    pub(crate) fn take_if_due(&mut self) {
        let pause = match self.store.lock().wants_snapshot.get() {
            true => LEAST_PAUSE,
            false => Duration::from_secs(self.database_bytes() / BYTES_A_SECOND).clamp(LEAST_PAUSE, MOST_PAUSE),
        };
        if self.last_try.is_none_or(|last| last.elapsed() >= pause) {
            self.take_if_changed();
        }
    }

    pub(crate) fn take_at_quit(&mut self) {
        if self.database_bytes() <= MOST_BYTES_AT_QUIT {
            self.take_if_changed();
        }
    }

    /// One that fails, as on a full disk, leaves the earlier ones, and is tried again.
    fn take_if_changed(&mut self) {
        let store = self.store.lock();
        let anything = "SELECT EXISTS (SELECT 1 FROM photos UNION ALL SELECT 1 FROM records UNION ALL SELECT 1 FROM games WHERE uid NOT NULL)";
        let is_worth_keeping = paths(&self.folder)[0].exists() || value(&store.db, anything, []).unwrap_or(false);
        let changes = Some(store.changes());
        let has_changed = store.wants_snapshot.take() || changes != self.changes_kept;
        drop(store);
        if is_worth_keeping && has_changed {
            self.last_try = Some(Instant::now());
            self.changes_kept = take(&self.folder).ok().and(changes);
        }
    }
}
