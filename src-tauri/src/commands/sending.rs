//! Commands for puzzles that are sent as files.

use std::io::Write;

use quintet_core::app::Quintet;
use quintet_games::Kind;
use quintet_games::mines::write_board_file;
use serde::Deserialize;
use tauri::{AppHandle, Runtime};
use ts_rs::TS;

use super::pictures::import_picked;
use super::{dialogs, run};
use crate::handover::{self, Wanted};
use quintet_core::error::{AppError, Fault, Result};
use quintet_core::folder::scratch_folder;
use quintet_core::library::ImportReport;
use quintet_core::sending::file::{BOARD_EXTENSION, EXTENSION};
use quintet_core::sending::{SendOptions, Sent};
use quintet_core::store::{GameId, Seat, Slot};

pub(super) const HAS_SHARE_SHEET: bool = cfg!(any(target_os = "macos", mobile));

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WayOut")]
pub(super) enum Way {
    Save,
    /// Through the system's share sheet.
    Share,
}

fn not_sent(cause: impl ToString) -> AppError {
    Fault::NotShared { detail: cause.to_string() }.into()
}

fn not_saved(cause: impl ToString) -> AppError {
    Fault::FileNotSaved { detail: cause.to_string() }.into()
}

/// Saves a file through a dialog with this title. Says whether the player went through with it.
pub(super) fn save_file<R: Runtime>(app: &AppHandle<R>, title: &str, name: &str, bytes: &[u8]) -> Result<bool> {
    let write = |mut file: &std::fs::File| file.write_all(bytes).map_err(not_saved);
    handover::save(dialogs(app), title, name, write, not_saved)
}

/// Says whether the player went through with it.
pub(super) fn hand_out<R: Runtime>(
    app: &AppHandle<R>,
    quintet: &Quintet,
    way: Way,
    title: &str,
    name: &str,
    bytes: &[u8],
) -> Result<bool> {
    match way {
        Way::Save => save_file(app, title, name, bytes),
        Way::Share => {
            handover::share(dialogs(app), title, &scratch_folder(&quintet.folder)?, name, bytes).map_err(not_sent)
        }
    }
}

/// Hands out a puzzle as a file. Says whether the player went through with it.
#[tauri::command]
pub(super) async fn send_puzzle<R: Runtime>(
    app: AppHandle<R>,
    sent: Sent,
    options: SendOptions,
    way: Way,
    title: String,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        // The name says nothing of the picture, which may be a surprise, and differs each time.
        let name = format!("{}-{:04x}.{EXTENSION}", sent.kind().name(), rand::random::<u16>());
        hand_out(&app, quintet, way, &title, &name, &quintet.puzzle_file(&sent, options)?)
    })
    .await
}

/// Saves the board of Mines in a slot, as an `.mbf` file.
#[tauri::command]
pub(super) async fn save_board<R: Runtime>(app: AppHandle<R>, slot: Slot, title: String) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let bytes = write_board_file(&quintet.seats.stored_deal(Seat { kind: Kind::Mines, slot })?)?;
        save_file(&app, &title, &format!("mines.{BOARD_EXTENSION}"), &bytes)
    })
    .await
}

/// Like `pick_photos`, with a picker that shows files of every kind.
#[tauri::command]
pub(super) async fn pick_puzzles<R: Runtime>(app: AppHandle<R>, title: String) -> Result<ImportReport> {
    let mut report = import_picked(app, title, Wanted::Files).await?;
    for failure in &mut report.failures {
        if matches!(failure.error, AppError::Picture(quintet_pictures::PictureError::NotAPicture)) {
            failure.error = Fault::NotAPuzzle.into();
        }
    }
    Ok(report)
}

/// Puts the sender's game of a received puzzle on its kind's replay seat.
#[tauri::command]
pub(super) async fn watch_sender<R: Runtime>(app: AppHandle<R>, id: GameId) -> Result<()> {
    run(app, move |quintet| quintet.seats.open_senders_game(id)).await
}
