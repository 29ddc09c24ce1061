//! The picture library: the built-in pictures, and our own copies of the user's photos.

mod files;
mod folders;
mod importer;
mod jigsaws;
mod names;
mod received;
mod tiles;

use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use quintet_games::{Artwork, Crop};
use quintet_pictures::{Picture, Region, built_in};
use serde::Serialize;
use ts_rs::TS;

pub use files::photo_id;
pub use folders::{MOST_FOLDER_FILES, pictures_in};
pub use importer::{Failure, ImportReport, Importer, Source};
pub use jigsaws::{Design, JigsawCut, JigsawPreview};
pub use names::PICTURE_EXTENSIONS;
pub use received::ReceivedPhoto;
pub use tiles::Cut;

use crate::error::{AppError, Fault, Result};
use crate::store::{Photo, SharedStore};

#[derive(Debug, Serialize, TS)]
pub struct Credit {
    author: &'static str,
    licence: &'static str,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "LibraryEntry")]
pub struct Entry {
    pub artwork: Artwork,
    pub name: String,
    width: u32,
    height: u32,
    /// Keys of the tile protocol: the crop in small, and the uncropped picture.
    pub thumbnail: String,
    uncropped: String,
    /// Only built-in pictures have one.
    pub credit: Option<Credit>,
    /// A game has been won on it.
    solved: bool,
}

impl Entry {
    fn new(Photo { id, name, size, crop }: Photo, credit: Option<Credit>) -> Self {
        let artwork = Artwork { picture: id, crop };
        let thumbnail = artwork.key();
        let uncropped = artwork.picture.clone();
        Self { artwork, name, width: size.0, height: size.1, thumbnail, uncropped, credit, solved: false }
    }
}

fn to_region(Crop { turns, x, y, width, height }: Crop) -> Region {
    Region { turns, x, y, width, height }
}

fn to_crop(Region { turns, x, y, width, height }: Region) -> Crop {
    Crop { turns, x, y, width, height }
}

/// A photo with no name and no crop.
fn unnamed_photo(id: String, size: (u32, u32)) -> Photo {
    Photo { id, name: String::new(), size, crop: to_crop(Region::whole(size)) }
}

fn built_in_entries() -> impl Iterator<Item = Entry> {
    built_in().iter().map(|picture| {
        let size = Picture::size_of(picture.jpeg).expect("a test decodes every built-in picture");
        let photo = Photo { name: picture.title.into(), ..unnamed_photo(picture.id.into(), size) };
        Entry::new(photo, Some(Credit { author: picture.author, licence: picture.licence }))
    })
}

pub fn built_in_artworks() -> Vec<Artwork> {
    built_in_entries().map(|entry| entry.artwork).collect()
}

pub struct Library {
    store: SharedStore,
    data_folder: PathBuf,
    /// Why no photo may be written, when the data folder must be left untouched.
    write_refusal: Option<AppError>,
    recent_cuts: Mutex<tiles::RecentCuts>,
}

impl Library {
    pub fn new(store: SharedStore, data_folder: &Path, write_refusal: Option<AppError>) -> Self {
        Self { store, data_folder: data_folder.into(), write_refusal, recent_cuts: Mutex::default() }
    }

    /// The user's photos, newest first, and then the built-in pictures.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let photos = self.store.lock().photos()?.into_iter().map(|photo| Entry::new(photo, None));
        let solved = self.store.lock().solved_pictures()?;
        let mark = |entry: Entry| Entry { solved: solved.contains(&entry.artwork.picture), ..entry };
        Ok(photos.chain(built_in_entries()).map(mark).collect())
    }

    /// Those under Recently deleted.
    pub fn deleted_entries(&self) -> Result<Vec<Entry>> {
        Ok(self.store.lock().deleted_photos()?.into_iter().map(|photo| Entry::new(photo, None)).collect())
    }

    /// The photo to play after one of the player's own: the next that is unsolved, or failing that the next of all.
    pub fn photo_after(&self, id: &str) -> Result<Option<String>> {
        let store = self.store.lock();
        let ids: Vec<String> = store.photos()?.into_iter().map(|photo| photo.id).collect();
        let Some(place) = ids.iter().position(|other| other == id) else { return Ok(None) };
        let in_turn = [&ids[place + 1..], &ids[..place]].concat();
        let solved = store.solved_pictures()?;
        let unsolved = in_turn.iter().find(|&other| !solved.contains(other));
        Ok(unsolved.or(in_turn.first()).cloned())
    }

    pub fn artworks(&self) -> Result<Vec<Artwork>> {
        Ok(self.entries()?.into_iter().map(|entry| entry.artwork).collect())
    }

    /// Returns the photo's id, and whether it is new to the library.
    pub(crate) fn add(&self, file_name: &str, picture: &Picture) -> Result<(String, bool)> {
        let name = names::from_file(file_name);
        let jpeg = picture.to_jpeg();
        let id = photo_id(&jpeg);
        let crop = to_crop(Region::best_of(picture));
        self.store.lock().hold_photo(&Photo { id: id.clone(), name, size: picture.size(), crop })?;
        // The file is whole before it is listed. Writing it again also mends a lost or damaged copy.
        self.write(&id, &jpeg)?;
        let is_new = self.store.lock().list_photo(&id)?;
        Ok((id, is_new))
    }

    pub fn rename(&self, id: &str, name: &str) -> Result<()> {
        self.store.lock().rename_photo(id, &names::typed(name)?)
    }

    pub fn crop(&self, id: &str, crop: Crop) -> Result<()> {
        let store = self.store.lock();
        let photo = store.photo(id)?.ok_or(Fault::MissingPicture)?;
        to_region(crop).check(photo.size)?;
        store.crop_photo(id, crop)
    }
}
