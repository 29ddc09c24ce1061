//! Commands for a game in progress. `window` names the cells in view, on boards that are sent in part.

use quintet_games::{Kind, Par, Status, Window};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::run;
use crate::error::Result;
use crate::games::{Snapshot, Update};
use crate::store::Seat;

#[tauri::command]
pub(super) async fn open_game<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Option<Snapshot>> {
    run(app, move |quintet| quintet.games.open(seat)).await
}

#[tauri::command]
pub(super) async fn new_game<R: Runtime>(app: AppHandle<R>, seat: Seat, options: Value) -> Result<Snapshot> {
    run(app, move |quintet| quintet.games.deal(seat, &options, quintet.library.artworks()?)).await
}

#[tauri::command]
pub(super) async fn view<R: Runtime>(app: AppHandle<R>, seat: Seat, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.games.view(seat, window)).await
}

#[tauri::command]
pub(super) async fn play<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    step: Value,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.play(seat, &step, window)).await
}

#[tauri::command]
pub(super) async fn play_for_computer<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.play_for_computer(seat, window)).await
}

#[tauri::command]
pub(super) async fn undo<R: Runtime>(app: AppHandle<R>, seat: Seat, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.games.retrace(seat, window, |table| table.undo())).await
}

#[tauri::command]
pub(super) async fn redo<R: Runtime>(app: AppHandle<R>, seat: Seat, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.games.retrace(seat, window, |table| table.redo())).await
}

#[tauri::command]
pub(super) async fn restart<R: Runtime>(app: AppHandle<R>, seat: Seat, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.games.retrace(seat, window, |table| table.restart())).await
}

/// Starts or stops the clock, and saves its reading.
#[tauri::command]
pub(super) async fn set_paused<R: Runtime>(app: AppHandle<R>, seat: Seat, paused: bool) -> Result<Status> {
    run(app, move |quintet| quintet.games.set_paused(seat, paused)).await
}

#[tauri::command]
pub(super) async fn hint<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    ask: Value,
    window: Option<Window>,
) -> Result<Value> {
    run(app, move |quintet| quintet.games.hint(seat, &ask, window)).await
}

#[tauri::command]
pub(super) async fn par<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Option<Par>> {
    run(app, move |quintet| quintet.games.par(seat)).await
}

/// Calls off the dealing, hint or computer's move that is under way.
#[tauri::command]
pub(super) async fn cancel_work<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<()> {
    run(app, move |quintet| {
        quintet.games.cancel(seat);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(super) async fn undo_deal<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Snapshot> {
    run(app, move |quintet| quintet.games.undo_deal(seat)).await
}

#[tauri::command]
pub(super) async fn puzzle_code<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<String> {
    run(app, move |quintet| quintet.games.code(seat)).await
}

#[tauri::command]
pub(super) async fn play_code<R: Runtime>(app: AppHandle<R>, text: String) -> Result<Kind> {
    run(app, move |quintet| quintet.games.deal_code(&text)).await
}
