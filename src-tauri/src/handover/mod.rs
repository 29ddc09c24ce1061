//! Files that leave and enter the app through the system's dialogs, and the order of steps that each system needs.
//!
//! A desktop's save dialog names a path, and Android's makes an empty document; both are written afterwards. That of
//! iOS exports a file that must be written first. The pickers of iOS hand over copies, which are ours to remove.

mod plugins;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use quintet_core::whole::write_whole;
use tauri::Url;
use tauri_plugin_fs::FilePath;

pub use plugins::Plugins;

/// What the player is asked to pick.
#[derive(Clone, Copy)]
pub enum Wanted {
    Photos,
    Files,
    OneFile,
}

/// The folders of a system whose dialogs work on copies.
pub struct CopyFolders {
    /// The save dialog exports the file of the given name from here.
    pub exports: PathBuf,
    /// The photo picker leaves its copies here.
    pub picked: PathBuf,
}

/// The system's dialogs, as Tauri's plugins offer them.
pub trait Dialogs: Send + Sync {
    fn copy_folders(&self) -> Option<CopyFolders>;
    /// None if the player cancels.
    fn ask_where(&self, title: &str, name: &str) -> Option<FilePath>;
    /// Opens a document that is no path, for writing.
    fn create(&self, document: FilePath) -> io::Result<File>;
    /// None if the player cancels, and also if the picker fails.
    fn pick(&self, title: &str, wanted: Wanted) -> Option<Vec<FilePath>>;
    /// Whether `share` takes a URL in place of a path.
    fn shares_by_url(&self) -> bool;
    /// The error is in the plugin's words.
    fn share(&self, title: &str, place: String) -> Result<(), String>;
}

pub type SharedDialogs = Box<dyn Dialogs>;

/// Saves a file where the player chooses. Says whether they went through with it.
pub(crate) fn save<E>(
    dialogs: &dyn Dialogs,
    title: &str,
    name: &str,
    write: impl FnOnce(&File) -> Result<(), E>,
    failed: impl Fn(io::Error) -> E,
) -> Result<bool, E> {
    if let Some(folders) = dialogs.copy_folders() {
        // A name with a separator would lead out of the folder.
        let name = name.replace('/', "-");
        let export = folders.exports.join(&name);
        write_whole(&export, write, failed)?;
        let is_saved = dialogs.ask_where(title, &name).is_some();
        fs::remove_file(export).ok();
        return Ok(is_saved);
    }
    match dialogs.ask_where(title, name) {
        None => return Ok(false),
        Some(FilePath::Path(path)) => write_whole(&path, write, failed)?,
        Some(document) => write(&dialogs.create(document).map_err(failed)?)?,
    }
    Ok(true)
}

/// Offers a file to the share sheet. Says whether the player went through with it.
///
/// The file must outlive the sheet, so it stays in `scratch`. Each needs a new name, or iOS would send an older one.
pub(crate) fn share(dialogs: &dyn Dialogs, title: &str, scratch: &Path, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let path = scratch.join(name);
    fs::write(&path, bytes)?;
    let place = match Url::from_file_path(&path) {
        Ok(url) if dialogs.shares_by_url() => url.into(),
        _ => path.to_string_lossy().into_owned(),
    };
    match dialogs.share(title, place) {
        Ok(()) => Ok(true),
        // Phones report it only in words, and Android says the same after a share that worked.
        Err(words) if words.contains("Share cancelled") => Ok(cfg!(target_os = "android")),
        Err(words) => Err(io::Error::other(words)),
    }
}

/// What the player picked. Copies that the system made for us go with it, because they still say where a photo was taken.
pub(crate) struct Picked {
    pub files: Vec<FilePath>,
    /// The system could not hand over everything.
    pub is_incomplete: bool,
    copies: Vec<PathBuf>,
}

impl Drop for Picked {
    fn drop(&mut self) {
        remove_all(&self.copies);
    }
}

pub(crate) fn pick(dialogs: &dyn Dialogs, title: &str, wanted: Wanted) -> Picked {
    let Some(folders) = dialogs.copy_folders() else {
        return Picked {
            files: dialogs.pick(title, wanted).unwrap_or_default(),
            is_incomplete: false,
            copies: Vec::new(),
        };
    };
    remove_all(&files_in(&folders.picked));
    let (copies, is_incomplete) = match dialogs.pick(title, wanted) {
        // They come as URLs, whose names are percent-encoded.
        Some(files) => (files.into_iter().filter_map(|file| file.into_path().ok()).collect(), false),
        // One bad photo makes the picker fail, but it has copied the others by then.
        None => {
            let copies = files_in(&folders.picked);
            let is_incomplete = !copies.is_empty();
            (copies, is_incomplete)
        }
    };
    Picked { files: copies.iter().cloned().map(FilePath::Path).collect(), is_incomplete, copies }
}

/// Removes the copies that a run which was killed has left.
pub(crate) fn sweep(dialogs: &dyn Dialogs) {
    if let Some(CopyFolders { exports, picked }) = dialogs.copy_folders() {
        remove_all(&[files_in(&exports), files_in(&picked)].concat());
    }
}

/// Removes the copies that iOS makes of files which are opened with the app. Call it once they are imported.
pub(crate) fn empty_inbox(dialogs: &dyn Dialogs) {
    if let Some(CopyFolders { exports, .. }) = dialogs.copy_folders() {
        remove_all(&files_in(&exports.join("Inbox")));
    }
}

/// Without the folders in it, which belong to the web view and the system.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

fn remove_all(files: &[PathBuf]) {
    for file in files {
        fs::remove_file(file).ok();
    }
}
