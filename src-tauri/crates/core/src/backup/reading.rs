//! Reading and checking a backup: as we wrote it, as a file manager has zipped it again, or as a bare database.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use zip::ZipArchive;

use crate::error::{AppError, Fault, Result};
use crate::library::photo_id;
use crate::store::{FILE_NAME, Store};

const ZIP_START: [u8; 4] = *b"PK\x03\x04";
const DATABASE_START: [u8; 4] = *b"SQLi";
/// Beyond a shelf full of the largest Mines boards, and beyond any kept photo.
const MOST_DATABASE_BYTES: u64 = 4 << 30;
const MOST_PHOTO_BYTES: u64 = 32 << 20;

fn damaged(cause: impl ToString) -> AppError {
    Fault::DamagedBackup { detail: cause.to_string() }.into()
}

/// A backup that has been checked through.
pub(super) struct Backup {
    pub store: Store,
    pub photos: Photos,
}

impl Backup {
    /// `staging` is an empty folder for our copies of its files.
    pub(super) fn read(mut source: impl Read, staging: &Path) -> Result<Self> {
        let mut start = [0; 4];
        source.read_exact(&mut start).map_err(|_| Fault::NotABackup)?;
        let mut whole = start.chain(source);
        let database = staging.join(FILE_NAME);
        let archive = match start {
            DATABASE_START => {
                io::copy(&mut whole.take(MOST_DATABASE_BYTES), &mut File::create(&database)?)?;
                None
            }
            ZIP_START => {
                // A phone's source may not be able to seek.
                let mut file = tempfile::tempfile_in(staging)?;
                io::copy(&mut whole, &mut file)?;
                let mut archive = Archive::open(file)?;
                archive.extract_database(staging)?;
                Some(archive)
            }
            _ => return Err(Fault::NotABackup.into()),
        };
        let store = Store::open_copy(&database).map_err(|error| match error {
            AppError::Fault(Fault::NewerData) => Fault::NewerBackup.into(),
            AppError::Fault(Fault::DiskFull) => error,
            other => damaged(other),
        })?;
        let mut photos = Photos { archive, wanted: store.all_photo_ids()?.into_iter().collect() };
        photos.check()?;
        Ok(Self { store, photos })
    }
}

/// The photos that a backup holds and its database names.
pub(super) struct Photos {
    archive: Option<Archive>,
    wanted: HashSet<String>,
}

impl Photos {
    fn check(&mut self) -> Result<()> {
        self.for_each(|_, _| Ok(()))
    }

    /// Reads them one at a time, and checks each against the id in its name.
    pub(super) fn for_each(&mut self, mut take: impl FnMut(&str, &[u8]) -> Result<()>) -> Result<()> {
        let Some(archive) = &mut self.archive else { return Ok(()) };
        for (index, name) in archive.files.clone() {
            let Some(id) = name.strip_suffix(".jpg").filter(|&id| self.wanted.contains(id)) else { continue };
            let mut jpeg = Vec::new();
            archive.extract(index, MOST_PHOTO_BYTES, &mut jpeg)?;
            if photo_id(&jpeg) != id {
                return Err(damaged("a photo has been altered"));
            }
            take(id, &jpeg)?;
        }
        Ok(())
    }
}

struct Archive {
    zip: ZipArchive<File>,
    /// The place and the bare name of each entry. The folders around it are whatever a file manager made them.
    files: Vec<(usize, String)>,
}

impl Archive {
    fn open(file: File) -> Result<Self> {
        let zip = ZipArchive::new(file).map_err(damaged)?;
        let bare_name =
            |path: &[u8]| String::from_utf8_lossy(path).rsplit(['/', '\\']).next().unwrap_or_default().into();
        let files = zip.file_names_raw().map(bare_name).enumerate().collect();
        Ok(Self { zip, files })
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.files.iter().find(|(_, known)| known == name).map(|&(index, _)| index)
    }

    fn extract_database(&mut self, staging: &Path) -> Result<()> {
        let database = self.find(FILE_NAME).ok_or(Fault::NotABackup)?;
        self.extract(database, MOST_DATABASE_BYTES, &mut File::create(staging.join(FILE_NAME))?)?;
        // A zipped data folder has its latest changes in the log.
        let log_name = format!("{FILE_NAME}-wal");
        if let Some(log) = self.find(&log_name) {
            self.extract(log, MOST_DATABASE_BYTES, &mut File::create(staging.join(log_name))?)?;
        }
        Ok(())
    }

    /// Reading an entry to its end checks its CRC.
    fn extract(&mut self, index: usize, most_bytes: u64, out: &mut impl Write) -> Result<()> {
        let entry = self.zip.by_index(index).map_err(damaged)?;
        let size = entry.size();
        if size > most_bytes {
            return Err(damaged(format!("it holds a file of over {} MiB", most_bytes >> 20)));
        }
        match io::copy(&mut entry.take(size + 1), out).map_err(AppError::from) {
            Ok(copied) if copied == size => Ok(()),
            Ok(_) => Err(damaged("a file in it has the wrong size")),
            Err(AppError::Fault(Fault::Storage { detail })) => Err(damaged(detail)),
            Err(disk_trouble) => Err(disk_trouble),
        }
    }
}
