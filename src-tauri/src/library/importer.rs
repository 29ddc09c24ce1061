//! Brings a batch of files into the library, one at a time, with progress that the UI polls.

use std::path::PathBuf;

use parking_lot::Mutex;
use quintet_games::Cancel;
use quintet_pictures::{Limits, PictureError};
use serde::Serialize;
use ts_rs::TS;

use super::{Library, names};
use crate::error::{AppError, Result};

const LIMITS: Limits = if cfg!(mobile) { Limits::PHONE } else { Limits::DESKTOP };

pub(crate) struct Source {
    pub file_name: String,
    /// Called when the file's turn comes, so that only one is in memory.
    pub read: Box<dyn FnOnce() -> std::result::Result<Vec<u8>, PictureError>>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ImportFailure")]
pub(crate) struct Failure {
    pub name: String,
    pub error: AppError,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
pub(crate) struct ImportReport {
    pub total: u32,
    /// Ids of the photos that are new, and of those that the library had already.
    pub added: Vec<String>,
    pub known: Vec<String>,
    pub failures: Vec<Failure>,
}

#[derive(Default)]
pub(crate) struct Importer {
    /// Held for a whole batch, so that two never mix their progress.
    turn: Mutex<()>,
    running: Mutex<Option<(ImportReport, Cancel)>>,
    /// Files dropped on the window, until the UI asks for them. It never sees their paths.
    dropped: Mutex<Vec<PathBuf>>,
}

impl Importer {
    pub(crate) fn import(&self, library: &Library, sources: Vec<Source>) -> ImportReport {
        let _turn = self.turn.lock();
        let mut report = ImportReport { total: sources.len() as u32, ..ImportReport::default() };
        let work = Cancel::default();
        for Source { file_name, read } in sources {
            *self.running.lock() = Some((report.clone(), work.clone()));
            let picture = read().and_then(|bytes| quintet_pictures::import(&bytes, LIMITS));
            if work.is_cancelled() {
                break;
            }
            let name = names::from_file(&file_name);
            let added: Result<_> = picture.map_err(AppError::from).and_then(|picture| library.add(name, &picture));
            match added {
                Ok((id, true)) => report.added.push(id),
                Ok((id, false)) => report.known.push(id),
                Err(error) => report.failures.push(Failure { name: file_name, error }),
            }
        }
        *self.running.lock() = None;
        report
    }

    pub(crate) fn progress(&self) -> Option<ImportReport> {
        self.running.lock().as_ref().map(|(report, _)| report.clone())
    }

    /// Photos that are in already stay.
    pub(crate) fn cancel(&self) {
        if let Some((_, work)) = &*self.running.lock() {
            work.cancel();
        }
    }

    pub(crate) fn hold_dropped(&self, paths: Vec<PathBuf>) {
        self.dropped.lock().extend(paths);
    }

    pub(crate) fn take_dropped(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.dropped.lock())
    }
}
