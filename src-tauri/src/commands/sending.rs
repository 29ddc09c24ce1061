//! Commands for puzzles that are sent as files.

use std::io::Write;
use std::path::Path;

use tauri::{AppHandle, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::pictures::source;
use super::run;
use crate::error::{AppError, Fault, Result};
use crate::library::ImportReport;
use crate::saving::write_whole;
use crate::sending::SendOptions;
use crate::sending::file::EXTENSION;
use crate::store::{GameId, Seat};

pub(super) const HAS_SHARE_SHEET: bool = cfg!(any(target_os = "macos", mobile));

fn not_sent(cause: impl ToString) -> AppError {
    Fault::PuzzleNotSent { detail: cause.to_string() }.into()
}

/// The file's name says nothing of its picture, which may be a surprise.
fn file_name(seat: Seat) -> String {
    format!("{}-{:04x}.{EXTENSION}", seat.kind.name(), rand::random::<u16>())
}

/// Saves the game on a seat as a file, through a dialog. Says whether the player went through with it.
#[tauri::command]
pub(super) async fn save_puzzle<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    options: SendOptions,
    title: String,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let bytes = quintet.puzzle_file(seat, options)?;
        let write = |mut file: &std::fs::File| file.write_all(&bytes).map_err(not_sent);
        match app.dialog().file().set_title(title).set_file_name(file_name(seat)).blocking_save_file() {
            None => return Ok(false),
            Some(FilePath::Path(path)) => write_whole(&path, write, not_sent)?,
            Some(document) => {
                let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
                write(&app.fs().open(document, options).map_err(not_sent)?)?;
            }
        }
        Ok(true)
    })
    .await
}

/// Like `save_puzzle`, through the system's share sheet.
#[tauri::command]
pub(super) async fn share_puzzle<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    options: SendOptions,
    title: String,
) -> Result<bool> {
    // It must outlive the sheet, so it is left for the next launch to clear away. iOS would send an older file of the
    // same name in its place, which is why names differ.
    let path = run(app.clone(), move |quintet| {
        let path = crate::folder::scratch_folder(&quintet.folder)?.join(file_name(seat));
        std::fs::write(&path, quintet.puzzle_file(seat, options)?)?;
        Ok(path)
    });
    open_share_sheet(&app, &path.await?, title).await
}

#[cfg(any(target_os = "macos", mobile))]
async fn open_share_sheet<R: Runtime>(app: &AppHandle<R>, path: &Path, title: String) -> Result<bool> {
    use tauri::Manager;
    use tauri_plugin_sharekit::{ShareExt, ShareFileOptions};

    let window = app.get_webview_window("main").ok_or_else(|| not_sent("there is no window"))?;
    // The plugin takes a URL on phones, and a path elsewhere.
    let url = tauri::Url::from_file_path(path).ok().filter(|_| cfg!(mobile));
    let place = url.map_or_else(|| path.to_string_lossy().into_owned(), String::from);
    let options =
        ShareFileOptions { mime_type: Some("application/x-quintet".into()), title: Some(title), position: None };
    match app.share().share_file(window, place, options).await {
        Ok(()) => Ok(true),
        // Phones report it only in words.
        Err(error) if error.to_string().contains("Share cancelled") => Ok(false),
        Err(error) => Err(not_sent(error)),
    }
}

#[cfg(not(any(target_os = "macos", mobile)))]
async fn open_share_sheet<R: Runtime>(_: &AppHandle<R>, _: &Path, _: String) -> Result<bool> {
    Err(not_sent("this system has no share sheet"))
}

/// Like `pick_photos`, with a picker that shows files of every kind.
#[tauri::command]
pub(super) async fn pick_puzzles<R: Runtime>(app: AppHandle<R>, title: String) -> Result<ImportReport> {
    run(app.clone(), move |quintet| {
        let paths = app.dialog().file().set_title(title).blocking_pick_files().unwrap_or_default();
        Ok(quintet.import(paths.into_iter().map(|path| source(&app, path)).collect()))
    })
    .await
}

/// Puts the sender's game of a received puzzle on its kind's replay seat.
#[tauri::command]
pub(super) async fn watch_sender<R: Runtime>(app: AppHandle<R>, id: GameId) -> Result<()> {
    run(app, move |quintet| quintet.games.open_senders_game(id)).await
}
