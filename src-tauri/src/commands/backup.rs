//! Commands for backups. Those with a dialog say whether the player went through with it.

use quintet_pictures::PictureError;
use tauri::{AppHandle, Runtime};
use tauri_plugin_fs::{FsExt, OpenOptions};

use super::{dialogs, run};
use crate::handover::{self, Wanted};
use quintet_core::backup::{EarlierData, Restore, Restored, not_saved};
use quintet_core::error::Result;

#[tauri::command]
pub(super) async fn save_backup<R: Runtime>(
    app: AppHandle<R>,
    title: String,
    file_name: String,
    may_lack: bool,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        handover::save(dialogs(&app), &title, &file_name, |file| quintet.back_up(file, may_lack), not_saved)
    })
    .await
}

#[tauri::command]
pub(super) async fn restore_backup<R: Runtime>(
    app: AppHandle<R>,
    title: String,
    how: Restore,
    is_dropped: bool,
) -> Result<Option<Restored>> {
    run(app.clone(), move |quintet| {
        if is_dropped && let Ok(dropped) = std::fs::File::open(quintet.dropped_backup()?) {
            return quintet.restore(dropped, how).map(Some);
        }
        let picked = handover::pick(dialogs(&app), &title, Wanted::OneFile);
        let Some(path) = picked.files.first().cloned() else { return Ok(None) };
        let backup = app.fs().open(path, OpenOptions::new().read(true).clone()).map_err(PictureError::from)?;
        quintet.restore(backup, how).map(Some)
    })
    .await
}

/// Whether the player has enough photos and finished games to be reminded of a backup.
#[tauri::command]
pub(super) async fn has_much_to_lose<R: Runtime>(app: AppHandle<R>) -> Result<bool> {
    run(app, move |quintet| quintet.store.lock().has_much_to_lose()).await
}

/// The data as it was before each restore, newest first.
#[tauri::command]
pub(super) async fn list_earlier_data<R: Runtime>(app: AppHandle<R>) -> Result<Vec<EarlierData>> {
    run(app, move |quintet| Ok(quintet.earlier_data())).await
}

#[tauri::command]
pub(super) async fn return_to_earlier_data<R: Runtime>(app: AppHandle<R>, id: String) -> Result<Restored> {
    run(app, move |quintet| quintet.return_to_earlier_data(&id)).await
}

#[tauri::command]
pub(super) async fn discard_earlier_data<R: Runtime>(app: AppHandle<R>, id: String) -> Result<()> {
    run(app, move |quintet| quintet.discard_earlier_data(&id)).await
}
