//! Finding the photos in a dropped folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::names::has_picture_extension;
use crate::error::{Fault, Result};

/// Of every kind, so that a whole disk that is dropped by mistake is refused at once.
pub const MOST_FOLDER_FILES: u32 = 20_000;

/// Where file servers and photo programs keep small copies, and what was deleted. In lower case.
pub const SKIPPED_FOLDERS: &[&str] =
    &["@eadir", "@__thumb", "@recycle", "#recycle", "$recycle.bin", "__macosx", "thumbnails", "thumbs", "_thumbs"];

#[derive(Debug, Default, PartialEq)]
pub struct FolderContents {
    /// By name.
    pub pictures: Vec<PathBuf>,
    /// The names of the other files, and of the folders that were skipped.
    pub left: Vec<String>,
}

/// What is in a folder and in those inside it. Links and hidden files are passed over without a word.
pub fn pictures_in(folder: &Path) -> Result<FolderContents> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_visible);
    let mut found = FolderContents::default();
    let mut count = 0;
    while let Some(entry) = entries.next() {
        count += 1;
        if count > MOST_FOLDER_FILES {
            return Err(Fault::FolderTooLarge { max: MOST_FOLDER_FILES }.into());
        }
        let Ok(entry) = entry else { continue };
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type().is_dir() && SKIPPED_FOLDERS.contains(&name.to_lowercase().as_str()) {
            entries.skip_current_dir();
            found.left.push(name);
        } else if entry.file_type().is_file() {
            if has_picture_extension(&name) { found.pictures.push(entry.into_path()) } else { found.left.push(name) }
        }
    }
    if found.pictures.is_empty() {
        return Err(Fault::EmptyFolder.into());
    }
    Ok(found)
}
