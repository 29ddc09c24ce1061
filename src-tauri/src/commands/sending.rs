//! Commands for puzzles that are sent as files.

use std::io::Write;

use quintet_games::Kind;
use quintet_games::mines::write_board_file;
use tauri::{AppHandle, Runtime};

use super::pictures::import_picked;
use super::{dialogs, run};
use crate::handover::{self, Wanted};
use quintet_core::error::{AppError, Fault, Result};
use quintet_core::folder::scratch_folder;
use quintet_core::library::ImportReport;
use quintet_core::sending::SendOptions;
use quintet_core::sending::file::{BOARD_EXTENSION, EXTENSION};
use quintet_core::store::{GameId, Seat, Slot};

pub(super) const HAS_SHARE_SHEET: bool = cfg!(any(target_os = "macos", mobile));

fn not_sent(cause: impl ToString) -> AppError {
    Fault::PuzzleNotSent { detail: cause.to_string() }.into()
}

/// Saves a file through a dialog with this title. Says whether the player went through with it.
pub(super) fn save_file<R: Runtime>(app: &AppHandle<R>, title: &str, name: &str, bytes: &[u8]) -> Result<bool> {
    let write = |mut file: &std::fs::File| file.write_all(bytes).map_err(not_sent);
    handover::save(dialogs(app), title, name, write, not_sent)
}

/// The file's name says nothing of its picture, which may be a surprise, and differs each time.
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
        save_file(&app, &title, &file_name(seat), &bytes)
    })
    .await
}

/// Like `save_puzzle`, for the board of Mines in a slot, as an `.mbf` file.
#[tauri::command]
pub(super) async fn save_board<R: Runtime>(app: AppHandle<R>, slot: Slot, title: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let bytes = write_board_file(&quintet.seats.stored_deal(Seat { kind: Kind::Mines, slot })?)?;
        save_file(&app, &title, &format!("mines.{BOARD_EXTENSION}"), &bytes)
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
    run(app.clone(), move |quintet| {
        let bytes = quintet.puzzle_file(seat, options)?;
        let scratch = scratch_folder(&quintet.folder)?;
        handover::share(dialogs(&app), &title, &scratch, &file_name(seat), &bytes).map_err(not_sent)
    })
    .await
}

/// Like `pick_photos`, with a picker that shows files of every kind.
#[tauri::command]
pub(super) async fn pick_puzzles<R: Runtime>(app: AppHandle<R>, title: String) -> Result<ImportReport> {
    import_picked(app, title, Wanted::Files).await
}

/// Puts the sender's game of a received puzzle on its kind's replay seat.
#[tauri::command]
pub(super) async fn watch_sender<R: Runtime>(app: AppHandle<R>, id: GameId) -> Result<()> {
    run(app, move |quintet| quintet.seats.open_senders_game(id)).await
}
