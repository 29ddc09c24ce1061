//! The real dialogs. Each call waits for the player, so none may be made on the main thread.

use std::fs::File;
use std::io;

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, PickerMode};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::{CopyFolders, Dialogs, Wanted};

pub(crate) struct Plugins<'a, R: Runtime> {
    pub app: &'a AppHandle<R>,
    pub title: &'a str,
}

impl<R: Runtime> Dialogs for Plugins<'_, R> {
    fn copy_folders(&self) -> Option<CopyFolders> {
        if !cfg!(target_os = "ios") {
            return None;
        }
        let folders = self.app.path();
        Some(CopyFolders { exports: folders.document_dir().ok()?, picked: folders.cache_dir().ok()? })
    }

    fn ask_where(&self, name: &str) -> Option<FilePath> {
        self.app.dialog().file().set_title(self.title).set_file_name(name).blocking_save_file()
    }

    fn create(&self, document: FilePath) -> io::Result<File> {
        self.app.fs().open(document, OpenOptions::new().write(true).create(true).truncate(true).clone())
    }

    /// No picker filters by type: formats are told by content, and Android would hide a file that it files otherwise.
    fn pick(&self, wanted: Wanted) -> Option<Vec<FilePath>> {
        let picker = self.app.dialog().file().set_title(self.title);
        match wanted {
            Wanted::Photos => picker.set_picker_mode(PickerMode::Image).blocking_pick_files(),
            Wanted::Files => picker.blocking_pick_files(),
            Wanted::OneFile => picker.blocking_pick_file().map(|file| vec![file]),
        }
    }

    fn shares_by_url(&self) -> bool {
        cfg!(mobile)
    }

    #[cfg(any(target_os = "macos", mobile))]
    fn share(&self, place: String) -> Result<(), String> {
        use tauri_plugin_sharekit::{ShareExt, ShareFileOptions};

        let window = self.app.get_webview_window("main").ok_or("there is no window")?;
        let mime_type = Some("application/x-quintet".into());
        let options = ShareFileOptions { mime_type, title: Some(self.title.into()), position: None };
        let sharing = self.app.share().share_file(window, place, options);
        tauri::async_runtime::block_on(sharing).map_err(|error| error.to_string())
    }

    #[cfg(not(any(target_os = "macos", mobile)))]
    fn share(&self, _: String) -> Result<(), String> {
        Err("this system has no share sheet".into())
    }
}
