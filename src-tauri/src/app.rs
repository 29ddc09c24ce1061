//! The services behind the commands.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::{AppError, Fault, Result};
use crate::folder::{FolderLock, empty_scratch_folder};
use crate::games::{ClockSaver, Games};
use crate::library::{Importer, Library};
use crate::store::{SharedStore, Store};

pub(crate) struct Quintet {
    pub folder: PathBuf,
    pub store: SharedStore,
    pub games: Arc<Games>,
    pub library: Library,
    pub importer: Importer,
    /// What was wrong with the data folder at launch.
    pub notice: Option<AppError>,
    _clock_saver: ClockSaver,
    /// Last, so that it is let go when nothing can write any more.
    _lock: Option<FolderLock>,
}

/// Why the data folder must be left untouched, if it must. After a damaged database, a new one is being saved.
fn reason_not_to_write(notice: Option<&AppError>) -> Option<AppError> {
    notice.filter(|&notice| *notice != Fault::DamagedData.into()).cloned()
}

impl Quintet {
    pub(crate) fn open(folder: &Path, seed: u64) -> Result<Self> {
        let lock = FolderLock::take(folder);
        let (store, notice) = match lock {
            Some(_) => Store::open(folder)?,
            None => (Store::in_memory(folder)?, Some(Fault::AlreadyOpen.into())),
        };
        let store = Arc::new(Mutex::new(store));
        let games = Arc::new(Games::new(store.clone(), seed));
        let write_refusal = reason_not_to_write(notice.as_ref()).map(|reason| match reason {
            AppError::Fault(Fault::NotSaving { .. }) => Fault::ReadOnly.into(),
            other => other,
        });
        let quintet = Self {
            folder: folder.into(),
            library: Library::new(store.clone(), folder, write_refusal),
            importer: Importer::default(),
            _clock_saver: ClockSaver::start(games.clone())?,
            _lock: lock,
            games,
            store,
            notice,
        };
        if quintet.require_writable().is_ok() {
            quintet.sweep();
        }
        Ok(quintet)
    }

    pub(crate) fn require_writable(&self) -> Result<()> {
        reason_not_to_write(self.notice.as_ref()).map_or(Ok(()), Err)
    }

    /// Clears away what the last run deleted or left unfinished. None of it is worth failing to start for.
    fn sweep(&self) {
        empty_scratch_folder(&self.folder).ok();
        self.store.lock().forget_deleted_games().ok();
        self.library.sweep(|| self.photos_of_earlier_data()).ok();
    }
}
