//! The real dialogs. Each call waits for the player, so none may be made on the main thread.

use std::fs::File;
use std::io;

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, PickerMode};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::{CopyFolders, Dialogs, Wanted};

pub struct Plugins<R: Runtime>(pub AppHandle<R>);

impl<R: Runtime> Plugins<R> {
    /// On Windows and macOS it belongs to the window, so that a click there cannot bury it.
    fn file_dialog(&self, title: &str) -> FileDialogBuilder<R> {
        let dialog = self.0.dialog().file().set_title(title);
        #[cfg(any(windows, target_os = "macos"))]
        if let Some(window) = self.0.get_webview_window("main") {
            return dialog.set_parent(&window);
        }
        dialog
    }
}

impl<R: Runtime> Dialogs for Plugins<R> {
    fn copy_folders(&self) -> Option<CopyFolders> {
        if !cfg!(target_os = "ios") {
            return None;
        }
        let folders = self.0.path();
        Some(CopyFolders { exports: folders.document_dir().ok()?, picked: folders.cache_dir().ok()? })
    }

    fn ask_where(&self, title: &str, name: &str) -> Option<FilePath> {
        let mut dialog = self.file_dialog(title).set_file_name(name);
        // With a filter, a desktop keeps the extension of a file that the player renames.
        if let Some((_, extension)) = name.rsplit_once('.').filter(|_| cfg!(desktop)) {
            dialog = dialog.add_filter(format!(".{extension}"), &[extension]);
        }
        dialog.blocking_save_file()
    }

    fn create(&self, document: FilePath) -> io::Result<File> {
        self.0.fs().open(document, OpenOptions::new().write(true).create(true).truncate(true).clone())
    }

    /// No picker filters by type: formats are told by content, and Android would hide a file that it files otherwise.
    fn pick(&self, title: &str, wanted: Wanted) -> Option<Vec<FilePath>> {
        let picker = self.file_dialog(title);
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
    fn share(&self, title: &str, place: String) -> Result<(), String> {
        use tauri_plugin_sharekit::{ShareExt, ShareFileOptions, SharePosition};

        let window = self.0.get_webview_window("main").ok_or("there is no window")?;
        let mime_type = Some(if place.ends_with(".jpg") { "image/jpeg" } else { "application/x-quintet" }.into());
        // A Mac's menu would hang from the window's corner. The sheet that asks for it lies in the middle.
        let middle = || {
            let size = window.inner_size().ok()?.to_logical::<f64>(window.scale_factor().ok()?);
            Some(SharePosition { x: size.width / 2.0, y: size.height / 2.0, preferred_edge: None })
        };
        let position = if cfg!(target_os = "macos") { middle() } else { None };
        let options = ShareFileOptions { mime_type, title: Some(title.into()), position };
        let sharing = self.0.share().share_file(window, place, options);
        tauri::async_runtime::block_on(sharing).map_err(|error| error.to_string())
    }

    #[cfg(not(any(target_os = "macos", mobile)))]
    fn share(&self, _: &str, _: String) -> Result<(), String> {
        Err("this system has no share sheet".into())
    }
}
