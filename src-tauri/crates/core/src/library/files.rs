//! The photos' files. Each is named by its content, and is whole before it gets that name.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use quintet_pictures::{Picture, built_in};

use super::{Library, unnamed_photo};
use crate::error::{Fault, Result};
use crate::folder::scratch_folder;
use crate::store::digest;

/// A photo's id is a digest of our copy, so the same photo twice is one entry.
pub fn photo_id(jpeg: &[u8]) -> String {
    digest(jpeg)
}

impl Library {
    /// Makes the folder agree with the database. Run at launch, when no deletion can be undone any more.
    /// `kept_elsewhere` gives the photos that an earlier database wants.
    pub fn sweep(&self, kept_elsewhere: impl FnOnce() -> HashSet<String>) -> Result<()> {
        let unknown = self.unknown_files()?;
        let unwanted = self.store.lock().unwanted_photos()?;
        if unknown.is_empty() && unwanted.is_empty() {
            return Ok(());
        }
        let kept_elsewhere = kept_elsewhere();
        for id in unknown {
            self.adopt(&id, !kept_elsewhere.contains(&id))?;
        }
        for id in unwanted.iter().filter(|&id| !kept_elsewhere.contains(id)) {
            self.remove(id)?;
        }
        Ok(())
    }

    /// The ids of the files that the database has no row for, as after it was lost.
    fn unknown_files(&self) -> Result<Vec<String>> {
        let known: HashSet<String> = self.store.lock().all_photo_ids()?.into_iter().collect();
        let files = self.data_folder.join("photos").read_dir().into_iter().flatten().flatten();
        let ids = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".jpg")?.to_owned()));
        Ok(ids.filter(|id| !known.contains(id)).collect())
    }

    /// Gives a whole photo's file a row, with no name or crop.
    fn adopt(&self, id: &str, is_listed: bool) -> Result<()> {
        let Ok(jpeg) = self.read(id) else { return Ok(()) };
        let Ok(size) = Picture::size_of(&jpeg) else { return Ok(()) };
        let store = self.store.lock();
        store.hold_photo(&unnamed_photo(id.into(), size))?;
        if is_listed {
            store.list_photo(id)?;
        }
        Ok(())
    }

    fn remove(&self, id: &str) -> Result<()> {
        if let Ok(path) = self.path(id)
            && let Err(error) = std::fs::remove_file(path)
            && error.kind() != ErrorKind::NotFound
        {
            return Err(error.into());
        }
        self.store.lock().forget_photo(id)
    }

    /// Ids come from the UI and from stored games, so they are checked before they name a file.
    fn path(&self, id: &str) -> Result<PathBuf> {
        let well_formed = id.len() == 32 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        if !well_formed {
            return Err(Fault::MissingPicture.into());
        }
        Ok(self.data_folder.join(format!("photos/{id}.jpg")))
    }

    /// The JPEG of a built-in picture or of a photo. A file that no longer matches its name counts as missing.
    pub fn read(&self, id: &str) -> Result<Cow<'static, [u8]>> {
        if let Some(picture) = built_in().iter().find(|picture| picture.id == id) {
            return Ok(picture.jpeg.into());
        }
        match std::fs::read(self.path(id)?) {
            Ok(jpeg) if photo_id(&jpeg) == id => Ok(jpeg.into()),
            _ => Err(Fault::MissingPicture.into()),
        }
    }

    pub fn write(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        if let Some(refusal) = &self.write_refusal {
            return Err(refusal.clone());
        }
        std::fs::create_dir_all(self.data_folder.join("photos"))?;
        let mut file = tempfile::NamedTempFile::new_in(scratch_folder(&self.data_folder)?)?;
        file.write_all(jpeg)?;
        file.as_file().sync_all()?;
        file.persist(self.path(id)?).map_err(std::io::Error::from)?;
        Ok(())
    }
}
