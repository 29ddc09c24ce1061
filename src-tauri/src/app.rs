//! The services behind the commands.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::Result;
use crate::games::Games;
use crate::library::{Importer, Library};
use crate::store::{SharedStore, Store};

pub(crate) struct Quintet {
    pub store: SharedStore,
    pub games: Games,
    pub library: Library,
    pub importer: Importer,
}

impl Quintet {
    pub(crate) fn open(folder: &Path, seed: u64) -> Result<Self> {
        let store = Arc::new(Mutex::new(Store::open(folder)?));
        let library = Library::new(store.clone(), folder);
        library.sweep()?;
        Ok(Self { games: Games::new(store.clone(), seed), library, importer: Importer::default(), store })
    }
}
