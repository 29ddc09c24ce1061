//! Starting the services on a data folder, and stopping them.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::folder::{FolderLock, empty_scratch_folder, flush_names};
use crate::library::{Importer, Library};
use crate::seats::Seats;
use crate::store::{SharedStore, Snapshots, Store, flush};
use crate::ticker::Ticker;

fn reason_not_to_write(notice: &AppError) -> Option<AppError> {
    match notice {
        AppError::Fault(Fault::Recovered { .. }) => None,
        AppError::Fault(Fault::NotSaving { .. }) => Some(Fault::ReadOnly.into()),
        other => Some(other.clone()),
    }
}

/// Saves the running clocks, and brings whatever has changed to the disk. A power cut then costs hardly a second.
fn start_saver(seats: Arc<Seats>, store: SharedStore, folder: &Path) -> std::io::Result<Ticker> {
    let (folder, mut flushed) = (folder.to_owned(), None);
    Ticker::start("saver", move || {
        seats.save_clocks();
        let changes = Some(store.lock().changes());
        if flushed.is_none() {
            flush_names(&folder).ok();
        }
        if changes != flushed && flush(&store).is_ok() {
            flushed = changes;
        }
    })
}

impl Quintet {
    pub fn open(folder: &Path, seed: u64) -> Result<Self> {
        let lock = FolderLock::take(folder);
        let (store, notice) = match lock {
            Some(_) => Store::open(folder)?,
            None => (Store::in_memory(folder)?, Some(Fault::AlreadyOpen.into())),
        };
        let write_refusal = notice.as_ref().and_then(reason_not_to_write);
        let store = Arc::new(Mutex::new(store));
        let library = Arc::new(Library::new(store.clone(), folder, write_refusal.clone()));
        let seats = Arc::new(Seats::new(store.clone(), library.clone(), seed));
        let mut tickers = vec![start_saver(seats.clone(), store.clone(), folder)?];
        let snapshots = write_refusal.is_none().then(|| Arc::new(Mutex::new(Snapshots::new(store.clone(), folder))));
        if let Some(snapshots) = snapshots.clone() {
            tickers.push(Ticker::start("snapshots", move || snapshots.lock().take_if_due())?);
        }
        let quintet = Self {
            folder: folder.into(),
            importer: Importer::default(),
            snapshots,
            _tickers: tickers,
            _lock: lock,
            library,
            seats,
            store,
            notice,
            write_refusal,
        };
        if quintet.require_writable().is_ok() {
            quintet.sweep();
        }
        Ok(quintet)
    }

    /// Leaves everything in the database's own file, and in a snapshot.
    pub fn close(&self) {
        self.seats.save_clocks();
        self.store.lock().empty_log();
        if let Some(snapshots) = &self.snapshots {
            snapshots.lock().take_at_quit();
        }
    }

    /// Clears away what was deleted long ago, or left unfinished. None of it is worth failing to start for.
    fn sweep(&self) {
        empty_scratch_folder(&self.folder).ok();
        self.store.lock().age_deleted().ok();
        self.library.sweep(|| self.photos_of_earlier_data()).ok();
    }
}

impl Drop for Quintet {
    fn drop(&mut self) {
        self.close();
    }
}
