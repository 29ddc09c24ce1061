mod alike;
mod built_in;
mod details;
mod formats;
mod modern;
mod real_photos;
mod region;
mod tiles;

use quintet_pictures::{Limits, PictureError, import};

/// Whether a damaged file is refused. Importing turns a panic into a refusal, which must not pass for one here.
fn is_refused(file: &[u8]) -> bool {
    let refusal = import(file, Limits::PHONE).err();
    assert_ne!(refusal, Some(PictureError::DamagedPicture { detail: "the decoder gave up".into() }));
    refusal.is_some()
}
