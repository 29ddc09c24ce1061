//! A batch of files on its way in, with the progress that the UI polls.

use parking_lot::Mutex;
use quintet_games::Cancel;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::store::Arrival;

/// The album that an import makes.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
pub struct NewAlbum {
    pub id: String,
    /// That of the folder, or empty.
    pub name: String,
}

impl NewAlbum {
    pub fn named(name: &str) -> Self {
        Self { id: format!("{:032x}", rand::random::<u128>()), name: name.into() }
    }
}

/// The photos that have come into an album so far, each with when it was taken. That is kept nowhere else.
pub(crate) type Filling = (NewAlbum, Vec<(Option<String>, String)>);

pub struct Source {
    pub file_name: String,
    pub album: Option<NewAlbum>,
    /// Called when the file's turn comes, so that only one is in memory.
    pub read: Box<dyn FnOnce() -> Result<Vec<u8>>>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ImportFailure")]
pub struct Failure {
    pub name: String,
    pub error: AppError,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub total: u32,
    /// Ids of the photos that are new, and of those that the library had already.
    pub added: Vec<String>,
    pub known: Vec<String>,
    pub puzzles: Vec<Arrival>,
    pub failures: Vec<Failure>,
    /// Those of `known` that now have more pixels.
    pub sharpened: u32,
    /// The album that the last photo went into.
    pub album: Option<String>,
    /// What a folder held that is no photo.
    pub left: Vec<String>,
    /// One of the files is a backup.
    pub has_backup: bool,
}

#[derive(Default)]
pub struct Importer {
    /// Held for a whole batch, so that two never mix their progress. An album may be filled by several in a row.
    pub(crate) turn: Mutex<Option<Filling>>,
    pub(crate) running: Mutex<Option<(ImportReport, Cancel)>>,
}

impl Importer {
    pub fn progress(&self) -> Option<ImportReport> {
        self.running.lock().as_ref().map(|(report, _)| report.clone())
    }

    /// Photos that are in already stay.
    pub fn cancel(&self) {
        if let Some((_, work)) = &*self.running.lock() {
            work.cancel();
        }
    }
}
