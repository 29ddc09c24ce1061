//! From a photo's file to the library's copies of it: one to work with, and a sharp one if it has the pixels.

use quintet_pictures::{Limits, Picture, PictureError, Region, import, import_at_working_size};

use super::{Library, names, photo_id, to_crop};
use crate::error::Result;
use crate::store::{Photo, digest};

/// A photo that has been decoded and encoded again, which is the slow part and needs no library.
pub(crate) struct Prepared {
    /// The digest of the file that it came from.
    source: String,
    photo: Photo,
    jpeg: Vec<u8>,
    sharp: Option<Vec<u8>>,
    /// The copy that formats 1 and 2 made of it.
    earlier: Option<Vec<u8>>,
}

#[derive(PartialEq)]
pub(crate) enum Added {
    New,
    Known,
    Sharpened,
}

impl Prepared {
    pub(crate) fn new(
        file_name: &str,
        file: &[u8],
        limits: Limits,
        may_be_earlier: bool,
    ) -> std::result::Result<Self, PictureError> {
        let full = import(file, limits)?;
        let working = full.working_copy();
        let picture = working.as_ref().unwrap_or(&full);
        let jpeg = picture.to_jpeg();
        let (size, crop) = (picture.size(), to_crop(Region::best_of(picture)));
        let photo = Photo { id: photo_id(&jpeg), name: names::from_file(file_name), size, crop, is_favourite: false };
        let sharp = working.is_some().then(|| full.to_jpeg());
        drop((full, working));
        let earlier = may_be_earlier
            .then(|| import_at_working_size(file, limits).map(|picture| picture.to_jpeg()))
            .transpose()?;
        Ok(Self { source: digest(file), photo, jpeg, sharp, earlier })
    }
}

impl Library {
    /// A photo that is here already keeps its id, and with it its games, its crop and its name.
    pub(crate) fn add(&self, Prepared { source, photo, jpeg, sharp, earlier }: Prepared) -> Result<(String, Added)> {
        let (id, jpeg, sharp) = {
            let store = self.store.lock();
            let from_source = store.photo_from(&source)?;
            match earlier {
                // A panorama can be longer than its earlier copy, and still need no sharp one of its own.
                Some(earlier) if photo_id(&earlier) != photo.id && store.has_photo(&photo_id(&earlier))? => {
                    (photo_id(&earlier), earlier, sharp.or(Some(jpeg)))
                }
                _ if from_source.is_some() => (from_source.unwrap_or_default(), jpeg, sharp),
                _ => {
                    store.hold_photo(&photo)?;
                    (photo.id, jpeg, sharp)
                }
            }
        };
        // The files are whole before it is listed. Writing them again also mends a lost or damaged copy.
        if photo_id(&jpeg) == id {
            self.write(&id, &jpeg)?;
        }
        let had_sharp = self.store.lock().sharp_copy_of(&id)?.filter(|sharp| self.read_sharp(sharp).is_ok());
        let is_sharper = had_sharp.is_none() && sharp.is_some();
        let sharp_id = had_sharp.or(sharp.as_deref().map(photo_id)).unwrap_or_default();
        self.store.lock().set_source(&id, &source, &sharp_id)?;
        if let Some(sharp) = sharp.filter(|_| is_sharper) {
            self.write_sharp(&sharp_id, &sharp)?;
        }
        let is_new = self.store.lock().list_photo(&id)?;
        Ok((
            id,
            if is_new {
                Added::New
            } else if is_sharper {
                Added::Sharpened
            } else {
                Added::Known
            },
        ))
    }

    /// A photo's sharp copy, and a region of the working copy as it lies on that.
    pub(crate) fn sharp_copy(&self, picture: &str, region: Region) -> Option<(Vec<u8>, Region)> {
        let id = self.store.lock().sharp_copy_of(picture).ok()??;
        let sharp = self.read_sharp(&id).ok()?;
        let working_size = Picture::size_of(&self.read(picture).ok()?).ok()?;
        region.check(working_size).ok()?;
        let region = region.scaled(working_size, Picture::size_of(&sharp).ok()?);
        Some((sharp, region))
    }
}
