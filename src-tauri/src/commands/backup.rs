//! Commands for backups. Each says whether the player went through with it.

use quintet_pictures::PictureError;
use tauri::{AppHandle, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

use super::run;
use crate::error::{Fault, Result};

#[tauri::command]
pub(super) async fn save_backup<R: Runtime>(app: AppHandle<R>, title: String, file_name: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let Some(path) = app.dialog().file().set_title(title).set_file_name(file_name).blocking_save_file() else {
            return Ok(false);
        };
        // Made in full first, so that a failure does not cost the older backup that this one replaces.
        let mut backup = quintet.back_up()?;
        let destination = app.fs().open(path, OpenOptions::new().write(true).create(true).truncate(true).clone());
        let written = destination.and_then(|mut file| std::io::copy(&mut backup, &mut file));
        Ok(written.map(|_| true).map_err(|error| Fault::BackupNotSaved { detail: error.to_string() })?)
    })
    .await
}

#[tauri::command]
pub(super) async fn restore_backup<R: Runtime>(app: AppHandle<R>, title: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let Some(path) = app.dialog().file().set_title(title).blocking_pick_file() else { return Ok(false) };
        let backup = app.fs().open(path, OpenOptions::new().read(true).clone()).map_err(PictureError::from)?;
        quintet.restore(backup).map(|()| true)
    })
    .await
}
