//! The pictures that go out with a puzzle, and those that come in with one.

use quintet_games::{Artwork, Kind};
use quintet_pictures::Picture;

use super::{Library, photo_id, to_region, unnamed_photo};
use crate::error::Result;
use crate::store::Photo;

/// Enough for a board on any screen, and small enough for any chat app.
const SENT_SIDE: u32 = 1280;
/// A jigsaw is looked at closely.
const SENT_JIGSAW_SIDE: u32 = 2016;

/// A friend's picture, encoded again so that only its pixels are kept.
pub struct ReceivedPhoto {
    photo: Photo,
    jpeg: Vec<u8>,
}

impl ReceivedPhoto {
    pub fn new(picture: &Picture) -> Self {
        let jpeg = picture.to_jpeg();
        Self { photo: unnamed_photo(photo_id(&jpeg), picture.size()), jpeg }
    }

    pub fn artwork(&self) -> Artwork {
        Artwork { picture: self.photo.id.clone(), crop: self.photo.crop }
    }
}

impl Library {
    /// A JPEG of just the part of a photo that a game shows.
    pub fn excerpt(&self, artwork: &Artwork, kind: Kind) -> Result<Vec<u8>> {
        let long_side = if kind == Kind::Jigsaw { SENT_JIGSAW_SIDE } else { SENT_SIDE };
        Ok(self.excerpt_at(&artwork.picture, to_region(artwork.crop), long_side)?.to_jpeg())
    }

    /// Keeps a picture for its game, without listing it: that is for the player to choose.
    pub fn keep_received(&self, ReceivedPhoto { photo, jpeg }: &ReceivedPhoto) -> Result<()> {
        self.store.lock().hold_received_photo(photo)?;
        self.write(&photo.id, jpeg)
    }
}
