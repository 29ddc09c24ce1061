//! A batch of files on its way in, with the progress that the UI polls.

use parking_lot::Mutex;
use quintet_games::Cancel;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::store::Arrival;

pub struct Source {
    pub file_name: String,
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
pub struct ImportReport {
    pub total: u32,
    /// Ids of the photos that are new, and of those that the library had already.
    pub added: Vec<String>,
    pub known: Vec<String>,
    pub puzzles: Vec<Arrival>,
    pub failures: Vec<Failure>,
}

#[derive(Default)]
pub struct Importer {
    /// Held for a whole batch, so that two never mix their progress.
    pub(crate) turn: Mutex<()>,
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
