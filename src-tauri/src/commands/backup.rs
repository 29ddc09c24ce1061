//! Commands for backups. Those with a dialog say whether the player went through with it.

use quintet_pictures::PictureError;
use tauri::{AppHandle, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::run;
use crate::backup::{EarlierData, Restore};
use crate::error::{Fault, Result};

#[tauri::command]
pub(super) async fn save_backup<R: Runtime>(app: AppHandle<R>, title: String, file_name: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let Some(path) = app.dialog().file().set_title(title).set_file_name(file_name).blocking_save_file() else {
            return Ok(false);
        };
        match path {
            FilePath::Path(path) => quintet.back_up_to(&path)?,
            // A phone's dialog makes a new document, and gives no way to the folder around it.
            document => {
                let opened =
                    app.fs().open(document, OpenOptions::new().write(true).create(true).truncate(true).clone());
                quintet.back_up(opened.map_err(|error| Fault::BackupNotSaved { detail: error.to_string() })?)?;
            }
        }
        Ok(true)
    })
    .await
}

/// Merges the backup with what is here, unless it is to `replace` it.
#[tauri::command]
pub(super) async fn restore_backup<R: Runtime>(
    app: AppHandle<R>,
    title: String,
    replace: Option<bool>,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let Some(path) = app.dialog().file().set_title(title).blocking_pick_file() else { return Ok(false) };
        let backup = app.fs().open(path, OpenOptions::new().read(true).clone()).map_err(PictureError::from)?;
        let how = if replace == Some(true) { Restore::Replace } else { Restore::Merge };
        quintet.restore(backup, how).map(|()| true)
    })
    .await
}

/// The data as it was before each restore, newest first.
#[tauri::command]
pub(super) async fn list_earlier_data<R: Runtime>(app: AppHandle<R>) -> Result<Vec<EarlierData>> {
    run(app, move |quintet| Ok(quintet.earlier_data())).await
}

#[tauri::command]
pub(super) async fn return_to_earlier_data<R: Runtime>(app: AppHandle<R>, id: String) -> Result<()> {
    run(app, move |quintet| quintet.return_to_earlier_data(&id)).await
}

#[tauri::command]
pub(super) async fn discard_earlier_data<R: Runtime>(app: AppHandle<R>, id: String) -> Result<()> {
    run(app, move |quintet| quintet.discard_earlier_data(&id)).await
}
