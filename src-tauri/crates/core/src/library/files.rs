//! The photos' files. Each is named by its content, and is whole before it gets that name.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use quintet_pictures::{Picture, built_in};

use super::{Library, unnamed_photo};
use crate::error::{Fault, Result};
use crate::folder::{flush_names, scratch_folder};
use crate::store::digest;

/// A photo's id is a digest of our copy, so the same photo twice is one entry.
pub fn photo_id(jpeg: &[u8]) -> String {
    digest(jpeg)
}

/// The larger copies have a folder of their own, so that none is ever taken for a photo.
const FOLDER: &str = "photos";
pub(crate) const SHARP_FOLDER: &str = "sharp";

impl Library {
    /// Makes the folder agree with the database. `kept_elsewhere` gives the photos that an
    /// earlier database wants. If it cannot say, nothing is removed.
    pub(crate) fn sweep(&self, kept_elsewhere: impl FnOnce() -> Option<HashSet<String>>) -> Result<()> {
        let unknown = self.unknown_files()?;
        let unwanted = self.store.lock().unwanted_photos()?;
        if unknown.is_empty() && unwanted.is_empty() {
            return Ok(());
        }
        let kept_elsewhere = kept_elsewhere();
        for id in unknown {
            self.adopt(&id)?;
        }
        let Some(kept_elsewhere) = kept_elsewhere else { return Ok(()) };
        for (id, may_go) in unwanted.iter().filter(|(id, _)| !kept_elsewhere.contains(id)) {
            let is_missing = self.path(FOLDER, id).map_or(true, |path| path.try_exists().is_ok_and(|exists| !exists));
            if *may_go || is_missing {
                self.remove(id)?;
            } else {
                self.store.lock().let_photo_wait(id)?;
            }
        }
        Ok(())
    }

    /// The ids of the files that the database has no row for, as after it was lost.
    fn unknown_files(&self) -> Result<Vec<String>> {
        let known: HashSet<String> = self.store.lock().all_photos()?.into_iter().map(|(id, _)| id).collect();
        let files = self.data_folder.join(FOLDER).read_dir().into_iter().flatten().flatten();
        let ids = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".jpg")?.to_owned()));
        Ok(ids.filter(|id| !known.contains(id)).collect())
    }

    /// Lists a whole photo's file, with no name or crop.
    fn adopt(&self, id: &str) -> Result<()> {
        let Ok(jpeg) = self.read(id) else { return Ok(()) };
        let Ok(size) = Picture::size_of(&jpeg) else { return Ok(()) };
        let store = self.store.lock();
        store.hold_photo(&unnamed_photo(id.into(), size))?;
        store.list_photo(id)?;
        Ok(())
    }

    fn remove(&self, id: &str) -> Result<()> {
        let sharp = self.store.lock().unshared_sharp_copy_of(id)?.unwrap_or_default();
        for path in [self.path(FOLDER, id), self.path(SHARP_FOLDER, &sharp)].into_iter().flatten() {
            if let Err(error) = std::fs::remove_file(path)
                && error.kind() != ErrorKind::NotFound
            {
                return Err(error.into());
            }
        }
        self.store.lock().forget_photo(id)
    }

    /// Ids come from the UI and from stored games, so they are checked before they name a file.
    fn path(&self, folder: &str, id: &str) -> Result<PathBuf> {
        let well_formed = id.len() == 32 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        if !well_formed {
            return Err(Fault::MissingPicture.into());
        }
        Ok(self.data_folder.join(format!("{folder}/{id}.jpg")))
    }

    /// The JPEG of a built-in picture or of a photo. A file that no longer matches its name counts as missing.
    pub fn read(&self, id: &str) -> Result<Cow<'static, [u8]>> {
        if let Some(picture) = built_in().iter().find(|picture| picture.id == id) {
            return Ok(picture.jpeg.into());
        }
        Ok(self.read_in(FOLDER, id)?.into())
    }

    /// By the id of the copy itself.
    pub(crate) fn read_sharp(&self, id: &str) -> Result<Vec<u8>> {
        self.read_in(SHARP_FOLDER, id)
    }

    fn read_in(&self, folder: &str, id: &str) -> Result<Vec<u8>> {
        let jpeg = std::fs::read(self.path(folder, id)?).ok().filter(|jpeg| photo_id(jpeg) == id);
        Ok(jpeg.ok_or(Fault::MissingPicture)?)
    }

    pub fn write(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        self.write_in(FOLDER, id, jpeg)
    }

    pub(crate) fn write_sharp(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        self.write_in(SHARP_FOLDER, id, jpeg)
    }

    fn write_in(&self, folder: &str, id: &str, jpeg: &[u8]) -> Result<()> {
        if let Some(refusal) = &self.write_refusal {
            return Err(refusal.clone());
        }
        std::fs::create_dir_all(self.data_folder.join(folder))?;
        let mut file = tempfile::NamedTempFile::new_in(scratch_folder(&self.data_folder)?)?;
        file.write_all(jpeg)?;
        file.as_file().sync_all()?;
        file.persist(self.path(folder, id)?).map_err(std::io::Error::from)?;
        Ok(flush_names(&self.data_folder.join(folder))?)
    }
}
