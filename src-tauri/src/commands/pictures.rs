//! Commands for the picture library.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quintet_games::jigsaw::Pattern;
use quintet_games::{Artwork, Crop};
use quintet_pictures::{PictureError, read_limited};
use serde::Deserialize;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use ts_rs::TS;

use super::{dialogs, run};
use crate::handover::{self, Wanted};
use crate::opened;
use quintet_core::error::Result;
use quintet_core::library::{
    Cut, Design, Entry, ImportReport, JigsawCut, JigsawPreview, NewAlbum, Source, pictures_in,
};
use quintet_core::store::Scope;

/// Opens through the fs plugin, which also reads Android's `content://` URIs and iOS's picked files.
fn source<R: Runtime>(app: &AppHandle<R>, path: FilePath, album: Option<NewAlbum>) -> Source {
    let file_name = app.path().file_name(&path.to_string()).unwrap_or_default();
    let app = app.clone();
    let read = move || {
        let file = app.fs().open(path, OpenOptions::new().read(true).clone())?;
        read_limited(&file, file.metadata()?.len())
    };
    Source { file_name, album, read: Box::new(|| Ok(read()?)) }
}

/// Several photos that come together make an album.
fn album_for(files: usize) -> Option<NewAlbum> {
    (files > 1).then(|| NewAlbum::named(""))
}

/// A file for this album, or each picture in a folder for an album of its own. What else a folder holds is added to `left`.
fn sources<R: Runtime>(
    app: &AppHandle<R>,
    path: FilePath,
    album: Option<NewAlbum>,
    left: &mut Vec<String>,
) -> Vec<Source> {
    let Some(folder) = path.as_path().filter(|path| path.is_dir()) else { return vec![source(app, path, album)] };
    let album = NewAlbum::named(&folder.file_name().unwrap_or_default().to_string_lossy());
    match pictures_in(folder) {
        Ok(found) => {
            left.extend(found.left);
            found.pictures.into_iter().map(|picture| source(app, picture.into(), Some(album.clone()))).collect()
        }
        Err(error) => vec![Source { read: Box::new(|| Err(error)), ..source(app, path, None) }],
    }
}

pub(super) async fn import_picked<R: Runtime>(
    app: AppHandle<R>,
    title: String,
    wanted: Wanted,
) -> Result<ImportReport> {
    run(app.clone(), move |quintet| {
        let picked = handover::pick(dialogs(&app), &title, wanted);
        let album = album_for(picked.files.len());
        let mut sources: Vec<Source> =
            picked.files.iter().map(|path| source(&app, path.clone(), album.clone())).collect();
        if picked.is_incomplete {
            let error = PictureError::Unreadable { detail: "the system did not hand it over".into() };
            sources.push(Source { file_name: String::new(), album, read: Box::new(|| Err(error.into())) });
        }
        Ok(quintet.import(sources))
    })
    .await
}

#[tauri::command]
pub(super) async fn pick_photos<R: Runtime>(app: AppHandle<R>, title: String) -> Result<ImportReport> {
    import_picked(app, title, Wanted::Photos).await
}

/// Imports the files and folders that the system has handed to Rust.
#[tauri::command]
pub(super) async fn import_dropped<R: Runtime>(app: AppHandle<R>) -> Result<ImportReport> {
    run(app.clone(), move |quintet| {
        let (held, mut left) = (opened::take_held(), Vec::new());
        let album = album_for(held.len());
        let dropped = held.into_iter().flat_map(|path| sources(&app, path, album.clone(), &mut left)).collect();
        let report = ImportReport { left, ..quintet.import(dropped) };
        if !opened::are_held() {
            handover::empty_inbox(dialogs(&app));
        }
        Ok(report)
    })
    .await
}

/// A file that was dropped on the page.
#[derive(Deserialize, TS)]
pub(super) struct SentFile {
    name: String,
    #[ts(type = "number")]
    size: u64,
    /// Only as much as the UI thought worth sending: nothing of a file that is far too large.
    base64: String,
}

#[tauri::command]
pub(super) async fn import_sent<R: Runtime>(
    app: AppHandle<R>,
    file: SentFile,
    album: Option<NewAlbum>,
) -> Result<ImportReport> {
    let read = move || {
        let bytes =
            STANDARD.decode(file.base64).map_err(|error| PictureError::Unreadable { detail: error.to_string() })?;
        Ok(read_limited(bytes.as_slice(), file.size)?)
    };
    run(app, move |quintet| Ok(quintet.import(vec![Source { file_name: file.name, album, read: Box::new(read) }])))
        .await
}

#[tauri::command]
pub(super) async fn import_progress<R: Runtime>(app: AppHandle<R>) -> Result<Option<ImportReport>> {
    run(app, |quintet| Ok(quintet.importer.progress())).await
}

#[tauri::command]
pub(super) async fn cancel_import<R: Runtime>(app: AppHandle<R>) -> Result<()> {
    run(app, |quintet| {
        quintet.importer.cancel();
        Ok(())
    })
    .await
}

/// Some of the player's photos, or with no scope all of them, and then the built-in pictures.
#[tauri::command]
pub(super) async fn list_pictures<R: Runtime>(app: AppHandle<R>, scope: Option<Scope>) -> Result<Vec<Entry>> {
    run(app, move |quintet| quintet.library.entries(scope.as_ref())).await
}

#[tauri::command]
pub(super) async fn cut_picture<R: Runtime>(
    app: AppHandle<R>,
    artwork: Artwork,
    columns: u32,
    rows: u32,
) -> Result<Cut> {
    run(app, move |quintet| quintet.library.cut(&artwork, columns, rows)).await
}

#[tauri::command]
pub(super) async fn cut_jigsaw<R: Runtime>(app: AppHandle<R>, design: Design) -> Result<JigsawCut> {
    run(app, move |quintet| quintet.library.cut_jigsaw(&design)).await
}

#[tauri::command]
pub(super) async fn jigsaw_preview<R: Runtime>(app: AppHandle<R>, crop: Crop, pieces: u32) -> Result<JigsawPreview> {
    run(app, move |_| JigsawPreview::new(crop, pieces)).await
}

/// The columns and rows that a wish for so many comes to on a crop.
#[tauri::command]
pub(super) async fn suiting_grid<R: Runtime>(app: AppHandle<R>, crop: Crop, grid: (u32, u32)) -> Result<(u32, u32)> {
    run(app, move |_| Ok(crop.suiting_grid(grid))).await
}

/// The counts of pieces on offer for a crop.
#[tauri::command]
pub(super) async fn jigsaw_counts<R: Runtime>(app: AppHandle<R>, crop: Crop) -> Result<Vec<u32>> {
    run(app, move |_| Ok(Pattern::counts((crop.width, crop.height)))).await
}

#[tauri::command]
pub(super) async fn rename_photo<R: Runtime>(app: AppHandle<R>, id: String, name: String) -> Result<()> {
    run(app, move |quintet| quintet.library.rename(&id, &name)).await
}

#[tauri::command]
pub(super) async fn crop_photo<R: Runtime>(app: AppHandle<R>, id: String, crop: Crop) -> Result<()> {
    run(app, move |quintet| quintet.library.crop(&id, crop)).await
}

#[tauri::command]
pub(super) async fn set_photos_deleted<R: Runtime>(app: AppHandle<R>, ids: Vec<String>, deleted: bool) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().set_photos_deleted(&ids, deleted)).await
}

/// The player's own photo to play after this one. None if there is no other, or if this one is not their own.
#[tauri::command]
pub(super) async fn next_photo<R: Runtime>(app: AppHandle<R>, id: String, pieces: u32) -> Result<Option<String>> {
    run(app, move |quintet| quintet.library.photo_after(&id, pieces)).await
}

/// Hands over the clipboard's picture or files as if they had been dropped. Only Linux needs it: there, a paste gives
/// the page neither.
#[tauri::command]
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(super) async fn paste_files<R: Runtime>(app: AppHandle<R>) -> Result<()> {
    #[cfg(target_os = "linux")]
    run(app.clone(), move |quintet| crate::clipboard::paste(&app, &quintet.folder)).await?;
    Ok(())
}
