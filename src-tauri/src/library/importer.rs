//! Brings in a batch of photos and puzzles, one at a time, with progress that the UI polls.

use parking_lot::Mutex;
use quintet_games::Cancel;
use quintet_pictures::Limits;
use serde::Serialize;
use ts_rs::TS;

use super::names;
use crate::app::Quintet;
use crate::error::{AppError, Result};
use crate::sending::file::{BOARD_EXTENSION, EXTENSION, has_extension, has_signature};
use crate::store::Arrival;

const LIMITS: Limits = if cfg!(mobile) { Limits::PHONE } else { Limits::DESKTOP };

pub(crate) struct Source {
    pub file_name: String,
    /// Called when the file's turn comes, so that only one is in memory.
    pub read: Box<dyn FnOnce() -> Result<Vec<u8>>>,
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
    pub puzzles: Vec<Arrival>,
    pub failures: Vec<Failure>,
}

#[derive(Default)]
pub(crate) struct Importer {
    /// Held for a whole batch, so that two never mix their progress.
    turn: Mutex<()>,
    running: Mutex<Option<(ImportReport, Cancel)>>,
}

impl Quintet {
    pub(crate) fn import(&self, sources: Vec<Source>) -> ImportReport {
        let _turn = self.importer.turn.lock();
        let mut report = ImportReport { total: sources.len() as u32, ..ImportReport::default() };
        let work = Cancel::default();
        for source in sources {
            *self.importer.running.lock() = Some((report.clone(), work.clone()));
            let name = source.file_name.clone();
            let imported = self.import_one(source, &work, &mut report);
            if work.is_cancelled() {
                break;
            }
            if let Err(error) = imported {
                report.failures.push(Failure { name, error });
            }
        }
        *self.importer.running.lock() = None;
        report
    }

    fn import_one(&self, Source { file_name, read }: Source, work: &Cancel, report: &mut ImportReport) -> Result<()> {
        let bytes = read()?;
        // The name alone is enough, so that a spoilt puzzle is not called a bad picture.
        if has_signature(&bytes) || has_extension(&file_name, EXTENSION) {
            report.puzzles.push(self.receive_puzzle(&bytes)?);
            return Ok(());
        }
        if has_extension(&file_name, BOARD_EXTENSION) {
            report.puzzles.push(self.receive_board(&bytes)?);
            return Ok(());
        }
        let picture = quintet_pictures::import(&bytes, LIMITS)?;
        if work.is_cancelled() {
            return Ok(());
        }
        let (id, is_new) = self.library.add(names::from_file(&file_name), &picture)?;
        let list = if is_new { &mut report.added } else { &mut report.known };
        list.push(id);
        Ok(())
    }
}

impl Importer {
    pub(crate) fn progress(&self) -> Option<ImportReport> {
        self.running.lock().as_ref().map(|(report, _)| report.clone())
    }

    /// Photos that are in already stay.
    pub(crate) fn cancel(&self) {
        if let Some((_, work)) = &*self.running.lock() {
            work.cancel();
        }
    }
}
