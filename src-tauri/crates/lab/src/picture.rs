//! `picture`.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use quintet_pictures::{Limits, Picture, PictureError, import, read_limited};

fn import_file(path: &Path) -> Result<Picture, PictureError> {
    let file = File::open(path)?;
    import(&read_limited(&file, file.metadata()?.len())?, Limits::DESKTOP)
}

/// A photo as the library would keep it.
pub(crate) fn read(input: &Path) -> Result<Picture> {
    // A decoder's panic comes back as an error, and must not print lines of its own.
    std::panic::set_hook(Box::new(|_| {}));
    let picture = import_file(input).with_context(|| format!("{input:?}"));
    drop(std::panic::take_hook());
    picture
}

pub(crate) fn convert(input: &Path, output: &Path) -> Result<()> {
    let picture = read(input)?;
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let bytes = picture.encode(&extension).context("the output's name must end in .bmp, .png or .jpg")?;
    std::fs::write(output, bytes).with_context(|| format!("{output:?}"))
}
