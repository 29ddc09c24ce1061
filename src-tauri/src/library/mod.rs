//! The picture library: the built-in pictures, and our own copies of the user's photos.

mod importer;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;

use std::borrow::Cow;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use quintet_games::{Artwork, Crop};
use quintet_pictures::{Picture, Region, built_in};
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

pub(crate) use importer::{ImportReport, Importer, Source};
pub(crate) use tiles::Cut;

use crate::error::{Fault, Result};
use crate::store::{Photo, SharedStore};

/// The part of the data folder for unfinished files. It is emptied at launch.
pub(crate) const SCRATCH: &str = "quintet-scratch";
const MAX_NAME_LENGTH: usize = 120;

#[derive(Debug, Serialize, TS)]
pub(crate) struct Credit {
    author: &'static str,
    licence: &'static str,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "LibraryEntry")]
pub(crate) struct Entry {
    pub artwork: Artwork,
    pub name: String,
    width: u32,
    height: u32,
    /// Keys of the tile protocol: the crop in small, and the uncropped picture.
    thumbnail: String,
    uncropped: String,
    /// Only built-in pictures have one.
    credit: Option<Credit>,
}

impl Entry {
    fn new(Photo { id, name, size, crop }: Photo, credit: Option<Credit>) -> Self {
        let artwork = Artwork { picture: id, crop };
        let (thumbnail, uncropped) = (tiles::thumbnail_key(&artwork), artwork.picture.clone());
        Self { artwork, name, width: size.0, height: size.1, thumbnail, uncropped, credit }
    }
}

fn to_region(Crop { turns, x, y, width, height }: Crop) -> Region {
    Region { turns, x, y, width, height }
}

fn to_crop(Region { turns, x, y, width, height }: Region) -> Crop {
    Crop { turns, x, y, width, height }
}

/// A photo's id is a digest of our copy, so the same photo twice is one entry.
pub(crate) fn photo_id(jpeg: &[u8]) -> String {
    format!("{:.32x}", Sha256::digest(jpeg))
}

fn built_in_entries() -> impl Iterator<Item = Entry> {
    built_in().iter().map(|picture| {
        let size = picture.size();
        let photo =
            Photo { id: picture.id.into(), name: picture.title.into(), size, crop: to_crop(Region::whole(size)) };
        Entry::new(photo, Some(Credit { author: picture.author, licence: picture.licence }))
    })
}

pub(crate) fn built_in_artworks() -> Vec<Artwork> {
    built_in_entries().map(|entry| entry.artwork).collect()
}

pub(crate) struct Library {
    store: SharedStore,
    data_folder: PathBuf,
    /// False when the data folder must be left untouched.
    writable: bool,
    recent_cuts: Mutex<tiles::RecentCuts>,
}

impl Library {
    pub(crate) fn new(store: SharedStore, data_folder: &Path, writable: bool) -> Self {
        Self { store, data_folder: data_folder.into(), writable, recent_cuts: Mutex::default() }
    }

    /// The user's photos, newest first, and then the built-in pictures.
    pub(crate) fn entries(&self) -> Result<Vec<Entry>> {
        let photos = self.store.lock().photos()?.into_iter().map(|photo| Entry::new(photo, None));
        Ok(photos.chain(built_in_entries()).collect())
    }

    pub(crate) fn artworks(&self) -> Result<Vec<Artwork>> {
        Ok(self.entries()?.into_iter().map(|entry| entry.artwork).collect())
    }

    /// Returns the photo's id, and whether it is new to the library.
    fn add(&self, name: &str, picture: &Picture) -> Result<(String, bool)> {
        let jpeg = picture.to_jpeg();
        let id = photo_id(&jpeg);
        // The file is whole before any row names it. Writing it again also mends a lost or damaged copy.
        self.write(&id, &jpeg)?;
        let store = self.store.lock();
        let is_new = store.photo(&id)?.is_none();
        if is_new {
            let name = name.chars().take(MAX_NAME_LENGTH).collect();
            store.add_photo(&Photo {
                id: id.clone(),
                name,
                size: picture.size(),
                crop: to_crop(Region::best_of(picture)),
            })?;
        }
        Ok((id, is_new))
    }

    pub(crate) fn rename(&self, id: &str, name: &str) -> Result<()> {
        let name = name.trim();
        if !(1..=MAX_NAME_LENGTH).contains(&name.chars().count()) {
            return Err(Fault::NameLength { max: MAX_NAME_LENGTH as u32 }.into());
        }
        self.store.lock().rename_photo(id, name)
    }

    pub(crate) fn crop(&self, id: &str, crop: Crop) -> Result<()> {
        let store = self.store.lock();
        to_region(crop).check(store.photo(id)?.ok_or(Fault::MissingPicture)?.size)?;
        store.crop_photo(id, crop)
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
