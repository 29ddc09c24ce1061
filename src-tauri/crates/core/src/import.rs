//! Brings in a batch of photos and puzzles, one at a time.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use parking_lot::Mutex;
use quintet_games::Cancel;
use quintet_pictures::{Limits, PictureError, taken_at};

use crate::app::Quintet;
use crate::backup::is_a_backup;
use crate::error::{AppError, Fault, Result};
use crate::folder::scratch_folder;
use crate::library::{Added, Failure, Filling, ImportReport, NewAlbum, Prepared, Source, names};
use crate::sending::file::{BOARD_EXTENSION, EXTENSION, has_extension, has_signature};
use crate::store::flush;

const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));
const LIMITS: Limits = if IS_PHONE { Limits::PHONE } else { Limits::DESKTOP };
/// How soon Cancel is noticed.
const PATIENCE: Duration = Duration::from_millis(20);

/// A decoder cannot be stopped, so it runs on a thread that can be left behind. None if that was done.
fn prepare(file_name: String, file: Vec<u8>, may_be_earlier: bool, work: &Cancel) -> Result<Option<Prepared>> {
    /// One that was left behind still holds its memory.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let (answer, answered) = mpsc::channel();
    std::thread::Builder::new().name("decoder".into()).spawn(move || {
        let _turn = ONE_AT_A_TIME.lock();
        answer.send(Prepared::new(&file_name, &file, LIMITS, may_be_earlier)).ok();
    })?;
    while !work.is_cancelled() {
        match answered.recv_timeout(PATIENCE) {
            Ok(prepared) => return Ok(Some(prepared?)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(stopped) => return Err(Fault::Internal { detail: stopped.to_string() }.into()),
        }
    }
    Ok(None)
}

impl Quintet {
    pub fn import(&self, sources: Vec<Source>) -> ImportReport {
        let mut filling = self.importer.turn.lock();
        let mut report = ImportReport { total: sources.len() as u32, ..ImportReport::default() };
        let work = Cancel::default();
        for source in sources {
            *self.importer.running.lock() = Some((report.clone(), work.clone()));
            let name = source.file_name.clone();
            let imported =
                self.import_one(source, &work, &mut filling, &mut report).and_then(|()| Ok(flush(&self.store)?));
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

    /// Where a backup that was dropped waits, until the player has said how to restore it.
    pub fn dropped_backup(&self) -> Result<PathBuf> {
        Ok(scratch_folder(&self.folder)?.join("dropped-backup"))
    }

    fn import_one(
        &self,
        source: Source,
        work: &Cancel,
        filling: &mut Option<Filling>,
        report: &mut ImportReport,
    ) -> Result<()> {
        let Source { file_name, album, read } = source;
        let bytes = match read() {
            // Restore asks for it again, and has no such limit.
            Err(error)
                if has_extension(&file_name, "zip")
                    && matches!(error, AppError::Picture(PictureError::FileTooLarge { .. })) =>
            {
                std::fs::remove_file(self.dropped_backup()?).ok();
                report.has_backup = true;
                return Ok(());
            }
            read => read?,
        };
        // The name alone is enough, so that a spoilt puzzle is not called a bad picture.
        if has_signature(&bytes) || has_extension(&file_name, EXTENSION) {
            report.puzzles.push(self.receive_puzzle(&bytes)?);
        } else if has_extension(&file_name, BOARD_EXTENSION) {
            report.puzzles.push(self.receive_board(&bytes)?);
        } else if is_a_backup(&bytes) {
            self.require_writable()?;
            std::fs::write(self.dropped_backup()?, bytes)?;
            report.has_backup = true;
        } else {
            let taken = album.as_ref().and_then(|_| taken_at(&bytes));
            let may_be_earlier = self.store.lock().has_photos_to_sharpen()?;
            let Some(prepared) = prepare(file_name, bytes, may_be_earlier, work)? else { return Ok(()) };
            let (id, added) = self.library.add(prepared)?;
            if let Some(album) = album.filter(|_| added == Added::New) {
                report.album = Some(album.id.clone());
                self.file_in_order(filling, album, taken, &id)?;
            }
            report.sharpened += u32::from(added == Added::Sharpened);
            if added == Added::New { report.added.push(id) } else { report.known.push(id) }
        }
        Ok(())
    }

    /// Puts a photo into its album, in the order taken. Those with no date follow, in the order that they came.
    fn file_in_order(
        &self,
        filling: &mut Option<Filling>,
        album: NewAlbum,
        taken: Option<String>,
        id: &str,
    ) -> Result<()> {
        let store = self.store.lock();
        if filling.as_ref().is_none_or(|(open, _)| *open != album) {
            store.name_album(&album.id, &names::from_folder(&album.name))?;
            *filling = None;
        }
        let (album, photos) = filling.get_or_insert((album, Vec::new()));
        let place = photos.partition_point(|(other, _)| (other.is_none(), other) <= (taken.is_none(), &taken));
        photos.insert(place, (taken, id.into()));
        let from_here: Vec<&String> = photos[place..].iter().map(|(_, id)| id).collect();
        store.move_photos(&from_here, &album.id)
    }
}
