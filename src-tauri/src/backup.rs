//! Everything in one file: a ZIP of the database and the photos.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::app::Quintet;
use crate::error::{AppError, Fault, Result};
use crate::library::photo_id;
use crate::store::{FILE_NAME, Store};

/// Far beyond any real database, and any kept photo.
const MOST_DATABASE_BYTES: u64 = 1 << 30;
const MOST_PHOTO_BYTES: u64 = 32 << 20;

fn damaged(cause: impl ToString) -> AppError {
    Fault::DamagedBackup { detail: cause.to_string() }.into()
}

fn entry_name(id: &str) -> String {
    format!("photos/{id}.jpg")
}

/// Reading an entry to its end checks its CRC.
fn read_entry(archive: &mut ZipArchive<File>, name: &str, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_name(name).map_err(damaged)?.take(most_bytes).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 == most_bytes { Err(damaged(format!("{name} is too large"))) } else { Ok(bytes) }
}

impl Quintet {
    /// The whole backup, ready to be copied to a destination that may not be able to seek.
    /// A game or a photo that is damaged already is left out, so that the rest can be restored.
    pub(crate) fn back_up(&self) -> Result<File> {
        let staging = tempfile::tempdir_in(self.scratch_folder()?)?;
        let database = staging.path().join(FILE_NAME);
        self.store.lock().copy_to(&database)?;
        let copy = Store::open_copy(&database)?;
        copy.damaged_seats()?.into_iter().try_for_each(|seat| copy.set_aside(seat))?;
        let ids = copy.all_photo_ids()?;
        drop(copy);

        let mut archive = ZipWriter::new(tempfile::tempfile_in(self.scratch_folder()?)?);
        let mut add = |name: &str, bytes: &[u8]| -> io::Result<()> {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(bytes)
        };
        add(FILE_NAME, &std::fs::read(database)?)?;
        for id in ids {
            self.library.read(&id).map_or(Ok(()), |jpeg| add(&entry_name(&id), &jpeg))?;
        }
        let mut file = archive.finish().map_err(io::Error::from)?;
        file.rewind()?;
        Ok(file)
    }

    /// Checks all of the backup before it changes anything. What it replaces is kept in the data folder.
    pub(crate) fn restore(&self, mut backup: impl Read) -> Result<()> {
        let staging = tempfile::tempdir_in(self.scratch_folder()?)?;
        let mut signature = [0; 4];
        if backup.read_exact(&mut signature).is_err() || signature != *b"PK\x03\x04" {
            return Err(Fault::NotABackup.into());
        }
        let mut file = tempfile::tempfile_in(staging.path())?;
        io::copy(&mut signature.chain(backup), &mut file)?;
        let mut archive = ZipArchive::new(file).map_err(damaged)?;
        archive.index_for_name(FILE_NAME).ok_or(Fault::NotABackup)?;

        let database = staging.path().join(FILE_NAME);
        std::fs::write(&database, read_entry(&mut archive, FILE_NAME, MOST_DATABASE_BYTES)?)?;
        let check = || -> Result<(Store, Vec<String>)> {
            let copy = Store::open_copy(&database)?;
            let ids = copy.all_photo_ids()?;
            if copy.damaged_seats()?.is_empty() { Ok((copy, ids)) } else { Err(Fault::DamagedGame.into()) }
        };
        let (copy, mut ids) = check().map_err(|error| {
            if error == Fault::NewerData.into() { Fault::NewerBackup.into() } else { damaged(error) }
        })?;
        ids.retain(|id| archive.index_for_name(&entry_name(id)).is_some());
        if ids.len() + 1 != archive.len() {
            return Err(damaged("it holds files that its database does not name"));
        }
        let mut photo = |id: &str| {
            let jpeg = read_entry(&mut archive, &entry_name(id), MOST_PHOTO_BYTES)?;
            if photo_id(&jpeg) == id { Ok(jpeg) } else { Err(damaged("a photo has been altered")) }
        };
        ids.iter().try_for_each(|id| photo(id).map(drop))?;

        // Photos are named by their content, so adding them harms nothing. The database then changes in one transaction.
        ids.iter().try_for_each(|id| self.library.write(id, &photo(id)?))?;
        self.games.while_cleared(|store| store.replace_with(&copy, &self.folder))
    }
}
