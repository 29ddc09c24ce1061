//! The picture library: the built-in pictures, and our own copies of the user's photos.

mod adding;
mod files;
mod folders;
mod importer;
mod jigsaws;
pub(crate) mod names;
mod received;
mod tiles;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use quintet_games::jigsaw::Pattern;
use quintet_games::{Artwork, Crop};
use quintet_pictures::{Picture, Region, built_in};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use adding::{Added, Prepared};
pub(crate) use files::SHARP_FOLDER;
pub use files::photo_id;
pub use folders::{FolderContents, MOST_FOLDER_FILES, SKIPPED_FOLDERS, pictures_in};
pub(crate) use importer::Filling;
pub use importer::{Failure, ImportReport, Importer, NewAlbum, Source};
pub use jigsaws::{Design, JigsawCut, JigsawPreview};
pub use names::PICTURE_EXTENSIONS;
pub use received::ReceivedPhoto;
pub use tiles::Cut;

use crate::error::{AppError, Fault, Result};
use crate::store::{Photo, Scope, SharedStore};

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
    favourite: bool,
}

impl Entry {
    fn new(Photo { id, name, size, crop, is_favourite }: Photo, credit: Option<Credit>) -> Self {
        let artwork = Artwork { picture: id, crop };
        let thumbnail = artwork.key();
        let uncropped = artwork.picture.clone();
        Self {
            artwork,
            name,
            width: size.0,
            height: size.1,
            thumbnail,
            uncropped,
            credit,
            solved: false,
            favourite: is_favourite,
        }
    }
}

pub(crate) fn to_region(Crop { turns, x, y, width, height }: Crop) -> Region {
    Region { turns, x, y, width, height }
}

fn to_crop(Region { turns, x, y, width, height }: Region) -> Crop {
    Crop { turns, x, y, width, height }
}

/// A photo with no name and no crop.
fn unnamed_photo(id: String, size: (u32, u32)) -> Photo {
    Photo { id, name: String::new(), size, crop: to_crop(Region::whole(size)), is_favourite: false }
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

/// The id under which the built-in pictures count as an album.
const BUILT_IN_ALBUM: &str = "built-in";

pub struct Library {
    store: SharedStore,
    data_folder: PathBuf,
    /// Why no photo may be written, when the data folder must be left untouched.
    write_refusal: Option<AppError>,
    recent_cuts: Mutex<tiles::RecentCuts>,
    recent_details: Mutex<tiles::RecentDetails>,
}

impl Library {
    pub fn new(store: SharedStore, data_folder: &Path, write_refusal: Option<AppError>) -> Self {
        Self {
            store,
            data_folder: data_folder.into(),
            write_refusal,
            recent_cuts: Mutex::default(),
            recent_details: Mutex::default(),
        }
    }

    /// Some of the user's photos, or with no scope all of them, and then the built-in pictures.
    pub fn entries(&self, scope: Option<&Scope>) -> Result<Vec<Entry>> {
        let store = self.store.lock();
        let photos = scope.map_or_else(|| store.photos(), |scope| store.photos_in(scope))?;
        let solved = store.solved_pictures()?;
        drop(store);
        let mark = |entry: Entry| Entry { solved: solved.contains(&entry.artwork.picture), ..entry };
        Ok(photos.into_iter().map(|photo| Entry::new(photo, None)).chain(built_in_entries()).map(mark).collect())
    }

    /// Those under Recently deleted.
    pub fn deleted_entries(&self) -> Result<Vec<Entry>> {
        Ok(self.store.lock().deleted_photos()?.into_iter().map(|photo| Entry::new(photo, None)).collect())
    }

    /// The photo to play after one of the player's own: the next of its album that is unsolved, or failing that the next
    /// of all. It passes over those that are too small for so many `pieces`.
    pub fn photo_after(&self, id: &str, pieces: u32) -> Result<Option<String>> {
        let store = self.store.lock();
        let Some(album) = store.album_of(id)? else { return Ok(None) };
        let mut photos = store.photos_in(&Scope::Album(album))?;
        let place = photos.iter().position(|photo| photo.id == id).unwrap_or(0);
        photos.rotate_left(place);
        photos.retain(|photo| photo.id != id && Pattern::has_room_for(pieces, (photo.crop.width, photo.crop.height)));
        let solved = store.solved_pictures()?;
        let unsolved = photos.iter().find(|photo| !solved.contains(&photo.id));
        Ok(unsolved.or(photos.first()).map(|photo| photo.id.clone()))
    }

    /// The pictures that chance may draw, and those of the `skipped` albums. If every album is skipped, none is.
    pub(crate) fn artworks(&self, skipped: &[String]) -> Result<(Vec<Artwork>, Vec<Artwork>)> {
        let mut skipped_ids = HashSet::new();
        for album in skipped {
            skipped_ids
                .extend(self.store.lock().photos_in(&Scope::Album(album.clone()))?.into_iter().map(|photo| photo.id));
            if album == BUILT_IN_ALBUM {
                skipped_ids.extend(built_in().iter().map(|picture| picture.id.into()));
            }
        }
        let all = self.entries(None)?.into_iter().map(|entry| entry.artwork);
        let (others, drawn): (Vec<_>, Vec<_>) = all.partition(|artwork| skipped_ids.contains(&artwork.picture));
        Ok(if drawn.is_empty() { (others, drawn) } else { (drawn, others) })
    }

    pub fn name_album(&self, id: &str, name: &str) -> Result<()> {
        self.store.lock().name_album(id, &names::typed(name)?)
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
