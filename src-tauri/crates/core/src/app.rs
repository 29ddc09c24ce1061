//! The services behind the commands.

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::error::{AppError, Result};
use crate::folder::FolderLock;
use crate::library::{Importer, Library};
use crate::seats::Seats;
use crate::store::{SharedStore, Snapshots};
use crate::ticker::Ticker;

pub struct Quintet {
    pub folder: PathBuf,
    pub store: SharedStore,
    pub seats: Arc<Seats>,
    pub library: Arc<Library>,
    pub importer: Importer,
    /// What was wrong with the data folder at launch.
    pub notice: Option<AppError>,
    /// Why the data folder must be left untouched, if it must.
    pub(crate) write_refusal: Option<AppError>,
    /// None where nothing may be written.
    pub(crate) snapshots: Option<Arc<Mutex<Snapshots>>>,
    pub(crate) _tickers: Vec<Ticker>,
    /// Last, so that it is let go when nothing can write any more.
    pub(crate) _lock: Option<FolderLock>,
}

impl Quintet {
    pub(crate) fn require_writable(&self) -> Result<()> {
        self.write_refusal.clone().map_or(Ok(()), Err)
    }
}
