//! Making a backup. It needs no room on the data folder's disk.

use std::io::{self, BufWriter, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::app::Quintet;
use crate::error::{AppError, Fault, Gaps, Result};
use crate::library::SHARP_FOLDER;
use crate::store::FILE_NAME;

pub fn not_saved(cause: impl ToString) -> AppError {
    Fault::BackupNotSaved { detail: cause.to_string() }.into()
}

impl Quintet {
    /// Writes a backup from start to end, because a phone's destination may not be able to seek.
    /// Unless it `may_lack` something, it fails and names what it could not read, so that it replaces no better one.
    pub fn back_up(&self, destination: impl Write, may_lack: bool) -> Result<()> {
        let copy = self.store.lock().copy_to_memory()?;
        let (copy, has_lost_rows) = copy.made_sound()?;
        let is_data_damaged = has_lost_rows || self.notice == Some(Fault::NewerData.into());
        let mut gaps = Gaps { photos: Vec::new(), is_data_damaged };
        copy.trim_for_backup()?;
        let (photos, sharp_copies) = (copy.all_photos()?, copy.sharp_copies()?);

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
        for (id, name) in photos {
            match self.library.read(&id) {
                Ok(jpeg) => add(&format!("photos/{id}.jpg"), &jpeg).map_err(not_saved)?,
                Err(_) => gaps.photos.push(name),
            }
        }
        // Without its sharp copy, a photo only has fewer pixels.
        for id in sharp_copies {
            let Ok(jpeg) = self.library.read_sharp(&id) else { continue };
            add(&format!("{SHARP_FOLDER}/{id}.jpg"), &jpeg).map_err(not_saved)?;
        }
        if !may_lack && gaps != Gaps::default() {
            return Err(Fault::BackupIncomplete(gaps).into());
        }
        archive.finish().map_err(not_saved)?.flush().map_err(not_saved)
    }
}
