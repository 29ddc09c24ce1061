//! Stand-ins for the system's dialogs, in the folder that `QUINTET_DIALOGS` names.
//!
//! The pickers answer with the paths in `picks.txt`, one to a line, and what is saved goes to `saved/`.
//! With no such folder, every dialog is cancelled.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use quintet_lib::handover::{CopyFolders, Dialogs, Wanted};
use tauri_plugin_fs::FilePath;

pub(crate) struct StandIns(pub Option<PathBuf>);

impl Dialogs for StandIns {
    fn copy_folders(&self) -> Option<CopyFolders> {
        None
    }

    fn ask_where(&self, _title: &str, name: &str) -> Option<FilePath> {
        let saved = self.0.as_ref()?.join("saved");
        fs::create_dir_all(&saved).ok()?;
        Some(saved.join(name).into())
    }

    fn create(&self, _document: FilePath) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn pick(&self, _title: &str, _wanted: Wanted) -> Option<Vec<FilePath>> {
        let picks = fs::read_to_string(self.0.as_ref()?.join("picks.txt")).ok()?;
        Some(picks.lines().filter(|line| !line.is_empty()).map(|line| PathBuf::from(line).into()).collect())
    }

    fn shares_by_url(&self) -> bool {
        false
    }

    fn share(&self, _title: &str, _place: String) -> Result<(), String> {
        Err("the bridge has no share sheet".into())
    }
}
