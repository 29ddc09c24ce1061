//! Commands for albums and favourites, and for the wall of finished puzzles.

use quintet_core::error::Result;
use quintet_core::library::{NewAlbum, built_in_artworks};
use quintet_core::store::{Album, Finished};
use tauri::{AppHandle, Runtime};

use super::run;
use super::sending::{Way, hand_out};

#[tauri::command]
pub(super) async fn list_albums<R: Runtime>(app: AppHandle<R>) -> Result<Vec<Album>> {
    run(app, |quintet| quintet.store.lock().albums()).await
}

/// Renames an album, or with no id makes one. Gives its id.
#[tauri::command]
pub(super) async fn name_album<R: Runtime>(app: AppHandle<R>, id: Option<String>, name: String) -> Result<String> {
    let id = id.unwrap_or_else(|| NewAlbum::named("").id);
    run(app, move |quintet| quintet.library.name_album(&id, &name).map(|()| id)).await
}

#[tauri::command]
pub(super) async fn move_photos<R: Runtime>(app: AppHandle<R>, ids: Vec<String>, album: String) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().move_photos(&ids, &album)).await
}

#[tauri::command]
pub(super) async fn set_favourite<R: Runtime>(app: AppHandle<R>, id: String, favourite: bool) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().set_favourite(&id, favourite)).await
}

#[tauri::command]
pub(super) async fn list_finished<R: Runtime>(app: AppHandle<R>) -> Result<Vec<Finished>> {
    run(app, |quintet| quintet.store.lock().wall(&built_in_artworks())).await
}

#[tauri::command]
pub(super) async fn take_off_wall<R: Runtime>(app: AppHandle<R>, record: u32) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().take_off_wall(record)).await
}

/// Hands out a finished jigsaw as a picture, with all its pixels. Says whether the player went through with it.
#[tauri::command]
pub(super) async fn save_finished<R: Runtime>(app: AppHandle<R>, record: u32, way: Way, title: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let jpeg = quintet.finished_jigsaw(record, u16::MAX.into())?.to_jpeg();
        hand_out(&app, quintet, way, &title, &format!("jigsaw-{record}.jpg"), &jpeg)
    })
    .await
}
