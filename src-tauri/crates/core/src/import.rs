//! Brings in a batch of photos and puzzles, one at a time.

use quintet_games::Cancel;
use quintet_pictures::Limits;

use crate::app::Quintet;
use crate::error::Result;
use crate::library::{Failure, ImportReport, Source};
use crate::sending::file::{BOARD_EXTENSION, EXTENSION, has_extension, has_signature};
use crate::store::flush;

const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));
const LIMITS: Limits = if IS_PHONE { Limits::PHONE } else { Limits::DESKTOP };

impl Quintet {
    pub fn import(&self, sources: Vec<Source>) -> ImportReport {
        let _turn = self.importer.turn.lock();
        let mut report = ImportReport { total: sources.len() as u32, ..ImportReport::default() };
        let work = Cancel::default();
        for source in sources {
            *self.importer.running.lock() = Some((report.clone(), work.clone()));
            let name = source.file_name.clone();
            let imported = self.import_one(source, &work, &mut report).and_then(|()| Ok(flush(&self.store)?));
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
        let (id, is_new) = self.library.add(&file_name, &picture)?;
        let list = if is_new { &mut report.added } else { &mut report.known };
        list.push(id);
        Ok(())
    }
}
