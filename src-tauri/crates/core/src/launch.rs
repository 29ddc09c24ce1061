//! Starting the services on a data folder.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::folder::{FolderLock, empty_scratch_folder};
use crate::library::{Importer, Library};
use crate::seats::{ClockSaver, Seats};
use crate::store::Store;

fn reason_not_to_write(notice: &AppError) -> Option<AppError> {
    match notice {
        // A new database is being saved.
        AppError::Fault(Fault::DamagedData) => None,
        AppError::Fault(Fault::NotSaving { .. }) => Some(Fault::ReadOnly.into()),
        other => Some(other.clone()),
    }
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
        let quintet = Self {
            folder: folder.into(),
            importer: Importer::default(),
            _clock_saver: ClockSaver::start(seats.clone())?,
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

    /// Clears away what the last run deleted or left unfinished. None of it is worth failing to start for.
    fn sweep(&self) {
        empty_scratch_folder(&self.folder).ok();
        self.store.lock().forget_deleted_games().ok();
        self.library.sweep(|| self.photos_of_earlier_data()).ok();
    }
}
