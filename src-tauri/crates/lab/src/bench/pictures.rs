//! Importing a photo as a phone does.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use quintet_pictures::{Limits, Picture, import, read_limited};
use serde_json::{Value, json};

/// A refusal is an answer like any other. Only a crash is a failure.
pub(super) fn on_phone(path: &Path) -> Result<Value> {
    let file = File::open(path)?;
    let imported = read_limited(&file, file.metadata()?.len()).and_then(|bytes| {
        let photo = import(&bytes, Limits::PHONE)?;
        Ok([photo.working_copy().as_ref().map(Picture::to_jpeg), Some(photo.to_jpeg())])
    });
    Ok(json!({"refusal": imported.err()}))
}
