//! Making a backup. It needs no room on the data folder's disk.

use std::io::{self, BufWriter, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::store::FILE_NAME;

pub fn not_saved(cause: impl ToString) -> AppError {
    Fault::BackupNotSaved { detail: cause.to_string() }.into()
}

impl Quintet {
    /// Writes a backup from start to end, because a phone's destination may not be able to seek.
    /// A photo that is damaged already is left out, so that the rest can be restored.
    pub fn back_up(&self, destination: impl Write) -> Result<()> {
        let copy = self.store.lock().copy_to_memory()?;
        copy.trim_for_backup()?;
        let photos = copy.all_photo_ids()?;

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
        for id in photos {
            let Ok(jpeg) = self.library.read(&id) else { continue };
            add(&format!("photos/{id}.jpg"), &jpeg).map_err(not_saved)?;
        }
        archive.finish().map_err(not_saved)?.flush().map_err(not_saved)
    }
}
