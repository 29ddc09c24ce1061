//! Finding the photos in a dropped folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::names::has_picture_extension;
use crate::error::{Fault, Result};

/// Of every kind, so that a whole disk that is dropped by mistake is refused at once.
pub const MOST_FOLDER_FILES: u32 = 20_000;

/// The pictures in a folder and in those inside it, by name. Links and hidden files are passed over.
pub fn pictures_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_visible);
    let mut pictures = Vec::new();
    for (count, entry) in entries.flatten().enumerate() {
        if count == MOST_FOLDER_FILES as usize {
            return Err(Fault::FolderTooLarge { max: MOST_FOLDER_FILES }.into());
        }
        if entry.file_type().is_file() && has_picture_extension(&entry.file_name().to_string_lossy()) {
            pictures.push(entry.into_path());
        }
    }
    if pictures.is_empty() {
        return Err(Fault::EmptyFolder.into());
    }
    Ok(pictures)
}
