//! The services behind the commands.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::{AppError, Fault, Result};
use crate::games::Games;
use crate::library::{Importer, Library};
use crate::store::{SharedStore, Store};

pub(crate) struct Quintet {
    pub folder: PathBuf,
    pub store: SharedStore,
    pub games: Games,
    pub library: Library,
    pub importer: Importer,
    /// What was wrong with the data folder at launch.
    pub notice: Option<AppError>,
}

impl Quintet {
    pub(crate) fn open(folder: &Path, seed: u64) -> Result<Self> {
        let (store, notice) = Store::open(folder)?;
        let store = Arc::new(Mutex::new(store));
        let started_afresh = notice == Some(Fault::DamagedData.into());
        // A folder that is not being saved to is left untouched.
        let saving = notice.is_none() || started_afresh;
        let library = Library::new(store.clone(), folder, saving);
        // Neither is worth failing to start for.
        if started_afresh {
            library.list_again().ok();
        } else if saving {
            library.sweep().ok();
        }
        let folder = if saving { folder.into() } else { std::env::temp_dir() };
        Ok(Self {
            folder,
            games: Games::new(store.clone(), seed),
            library,
            importer: Importer::default(),
            store,
            notice,
        })
    }

    /// For files that are being put together. Android has no other folder for them.
    pub(crate) fn scratch_folder(&self) -> Result<PathBuf> {
        let folder = self.folder.join(crate::library::SCRATCH);
        std::fs::create_dir_all(&folder)?;
        Ok(folder)
    }
}
