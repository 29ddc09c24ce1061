//! Reading and checking a backup: as we wrote it, as a file manager has zipped it again, or as a bare database.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::archive::{ENTRY_START, for_each_file};
use crate::error::{AppError, Fault, Result};
use crate::library::{SHARP_FOLDER, photo_id};
use crate::store::{FILE_NAME, Store};

const DATABASE_START: [u8; 4] = *b"SQLi";
/// Beyond a shelf full of the largest Mines boards, and beyond any kept photo.
const MOST_DATABASE_BYTES: u64 = 4 << 30;
const MOST_PHOTO_BYTES: u64 = 32 << 20;

/// All that is sound in a backup.
pub(super) struct Backup {
    pub store: Store,
    /// Our copy of each photo's file, by its id.
    pub photos: HashMap<String, PathBuf>,
    /// Those of them that lay outside the folder of sharp copies.
    pub outside_sharp: HashSet<String>,
    pub is_data_damaged: bool,
}

pub(crate) fn is_a_backup(file: &[u8]) -> bool {
    let holds_database = || file.windows(FILE_NAME.len()).any(|name| name == FILE_NAME.as_bytes());
    file.starts_with(&DATABASE_START) || (file.starts_with(&ENTRY_START) && holds_database())
}

/// Says whether all of it could be read.
fn extract(contents: impl Read, path: &Path) -> Result<bool> {
    match io::copy(&mut contents.take(MOST_DATABASE_BYTES), &mut File::create(path)?).map_err(AppError::from) {
        Ok(_) => Ok(true),
        Err(AppError::Fault(Fault::Storage { .. })) => Ok(false),
        Err(disk_trouble) => Err(disk_trouble),
    }
}

/// The file of the photo with this id, unless it has been altered.
fn sound_photo(id: &str, contents: impl Read) -> Option<Vec<u8>> {
    let mut jpeg = Vec::new();
    contents.take(MOST_PHOTO_BYTES).read_to_end(&mut jpeg).ok()?;
    (photo_id(&jpeg) == id).then_some(jpeg)
}

impl Backup {
    /// `staging` is an empty folder for our copies of its files.
    pub(super) fn read(mut source: impl Read, staging: &Path) -> Result<Self> {
        let mut start = [0; 4];
        source.read_exact(&mut start).map_err(|_| Fault::NotABackup)?;
        let mut whole = start.chain(source);
        let database = staging.join(FILE_NAME);
        let (mut photos, mut outside_sharp, mut is_whole) = (HashMap::new(), HashSet::new(), true);
        match start {
            DATABASE_START => is_whole = extract(whole, &database)?,
            ENTRY_START => {
                // A phone's source may not be able to seek.
                let mut zip = tempfile::tempfile_in(staging)?;
                io::copy(&mut whole, &mut zip)?;
                for_each_file(&zip, |path, contents| {
                    // The folders further out are whatever a file manager made them.
                    let mut parts = path.rsplit(['/', '\\']);
                    let (name, folder) = (parts.next().unwrap_or_default(), parts.next());
                    // A zipped data folder has its latest changes in the log.
                    if matches!(name.strip_prefix(FILE_NAME), Some("" | "-wal")) {
                        is_whole &= extract(contents, &staging.join(name))?;
                    } else if let Some(id) = name.strip_suffix(".jpg")
                        && let Some(jpeg) = sound_photo(id, contents)
                    {
                        fs::write(staging.join(name), jpeg)?;
                        photos.insert(id.into(), staging.join(name));
                        if folder != Some(SHARP_FOLDER) {
                            outside_sharp.insert(id.into());
                        }
                    }
                    Ok(())
                })?;
            }
            _ => {}
        }
        if !database.exists() && photos.is_empty() {
            return Err(Fault::NotABackup.into());
        }
        let (store, was_salvaged) = Store::open_copy(&database).map_err(|error| match error {
            AppError::Fault(Fault::NewerData) => Fault::NewerBackup.into(),
            AppError::Fault(Fault::DiskFull) => error,
            _ => Fault::DamagedBackup.into(),
        })?;
        Ok(Self { store, photos, outside_sharp, is_data_damaged: was_salvaged || !is_whole })
    }
}
