//! Making a backup. It needs no room on the data folder's disk.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::store::FILE_NAME;

fn not_saved(cause: impl ToString) -> AppError {
    Fault::BackupNotSaved { detail: cause.to_string() }.into()
}

impl Quintet {
    /// Writes the backup beside `path`, and gives it that name once it is whole, so a failure costs no older backup.
    pub(crate) fn back_up_to(&self, path: &Path) -> Result<()> {
        // Through a link, it is the file at the other end that is to be replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let older = path.metadata().ok();
        if older.as_ref().is_some_and(|older| !older.is_file()) {
            return self.back_up(File::create(&path).map_err(not_saved)?);
        }
        let folder = path.parent().unwrap_or(&path);
        let file = tempfile::Builder::new().prefix(".quintet-backup-").tempfile_in(folder).map_err(not_saved)?;
        self.back_up(file.as_file())?;
        file.as_file().sync_all().map_err(not_saved)?;
        if let Some(older) = older {
            // Some disks have no permissions to set.
            file.as_file().set_permissions(older.permissions()).ok();
        }
        file.persist(&path).map_err(not_saved)?;
        Ok(())
    }

    /// Writes a backup from start to end, because a phone's destination may not be able to seek.
    /// A photo that is damaged already is left out, so that the rest can be restored.
    pub(crate) fn back_up(&self, destination: impl Write) -> Result<()> {
        let copy = self.store.lock().copy_to_memory()?;
        let photos = copy.photos()?;

        let mut archive = ZipWriter::new_stream(BufWriter::new(destination));
        let mut add = |name: &str, bytes: &[u8]| -> io::Result<()> {
            // Some unzippers need entries to be deflated when their size comes after them, as it does in a stream.
            let options = SimpleFileOptions::default()
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(1))
                .large_file(bytes.len() > i32::MAX as usize);
            archive.start_file(name, options)?;
            archive.write_all(bytes)
        };
        copy.export(|database| add(FILE_NAME, database).map_err(not_saved))?;
        for photo in photos {
            let Ok(jpeg) = self.library.read(&photo.id) else { continue };
            add(&format!("photos/{}.jpg", photo.id), &jpeg).map_err(not_saved)?;
        }
        archive.finish().map_err(not_saved)?.flush().map_err(not_saved)
    }
}
