//! The photos' files. Each is named by its content, and is whole before it gets that name.

use std::borrow::Cow;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use quintet_pictures::{Picture, Region, built_in};
use sha2::{Digest, Sha256};

use super::{Library, to_crop};
use crate::error::{Fault, Result};
use crate::store::Photo;

/// The part of the data folder for unfinished files. It is emptied at launch.
pub(crate) const SCRATCH: &str = "quintet-scratch";

/// A photo's id is a digest of our copy, so the same photo twice is one entry.
pub(crate) fn photo_id(jpeg: &[u8]) -> String {
    format!("{:.32x}", Sha256::digest(jpeg))
}

impl Library {
    /// Lists every whole photo in the folder again, after the database was lost. Their names and crops went with it.
    pub(crate) fn list_again(&self) -> Result<()> {
        for file in self.data_folder.join("photos").read_dir()? {
            let id = file?.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if let Some(size) = self.read(&id).ok().and_then(|jpeg| Picture::size_of(&jpeg).ok()) {
                self.store.lock().add_photo(&Photo {
                    id,
                    name: String::new(),
                    size,
                    crop: to_crop(Region::whole(size)),
                })?;
            }
        }
        Ok(())
    }

    /// Removes deleted photos that no game shows. Run at launch, when no deletion can be undone any more.
    pub(crate) fn sweep(&self) -> Result<()> {
        std::fs::remove_dir_all(self.data_folder.join(SCRATCH)).ok();
        let store = self.store.lock();
        for id in store.unwanted_photos()? {
            match std::fs::remove_file(self.path(&id)?) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
                _ => store.forget_photo(&id)?,
            }
        }
        Ok(())
    }

    /// Ids come from the UI and from stored games, so they are checked before they name a file.
    fn path(&self, id: &str) -> Result<PathBuf> {
        let well_formed = id.len() == 32 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        if well_formed {
            Ok(self.data_folder.join(format!("photos/{id}.jpg")))
        } else {
            Err(Fault::MissingPicture.into())
        }
    }

    pub(crate) fn read(&self, id: &str) -> Result<Cow<'static, [u8]>> {
        if let Some(picture) = built_in().iter().find(|picture| picture.id == id) {
            return Ok(picture.jpeg.into());
        }
        let whole = std::fs::read(self.path(id)?).ok().filter(|jpeg| photo_id(jpeg) == id);
        Ok(whole.ok_or(Fault::MissingPicture)?.into())
    }

    pub(crate) fn write(&self, id: &str, jpeg: &[u8]) -> Result<()> {
        if !self.writable {
            return Err(Fault::ReadOnly.into());
        }
        ["photos", SCRATCH].iter().try_for_each(|folder| std::fs::create_dir_all(self.data_folder.join(folder)))?;
        let mut file = tempfile::NamedTempFile::new_in(self.data_folder.join(SCRATCH))?;
        file.write_all(jpeg)?;
        file.as_file().sync_all()?;
        file.persist(self.path(id)?).map_err(std::io::Error::from)?;
        Ok(())
    }
}
