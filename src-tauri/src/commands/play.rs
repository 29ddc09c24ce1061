//! Commands for a game in progress.
//!
//! `window` names the cells in view, on boards that are sent in part.

use quintet_games::{Order, Par, Window};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::run;
use quintet_core::error::Result;
use quintet_core::seats::{ClockReading, Snapshot, Target, Update};
use quintet_core::store::Seat;

#[tauri::command]
pub(super) async fn open_game<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Option<Snapshot>> {
    run(app, move |quintet| quintet.seats.open(seat)).await
}

#[tauri::command]
pub(super) async fn new_game<R: Runtime>(app: AppHandle<R>, seat: Seat, order: Order) -> Result<Snapshot> {
    run(app, move |quintet| quintet.seats.deal(seat, &order)).await
}

#[tauri::command]
pub(super) async fn view<R: Runtime>(app: AppHandle<R>, game: Target, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.seats.view(game, window)).await
}

/// Makes the move `step`.
#[tauri::command]
pub(super) async fn play<R: Runtime>(
    app: AppHandle<R>,
    game: Target,
    step: Value,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.seats.play(game, &step, window)).await
}

#[tauri::command]
pub(super) async fn play_for_computer<R: Runtime>(
    app: AppHandle<R>,
    game: Target,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.seats.play_for_computer(game, window)).await
}

#[tauri::command]
pub(super) async fn undo<R: Runtime>(app: AppHandle<R>, game: Target, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.seats.undo(game, window)).await
}

#[tauri::command]
pub(super) async fn redo<R: Runtime>(app: AppHandle<R>, game: Target, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.seats.redo(game, window)).await
}

#[tauri::command]
pub(super) async fn restart<R: Runtime>(app: AppHandle<R>, game: Target, window: Option<Window>) -> Result<Update> {
    run(app, move |quintet| quintet.seats.restart(game, window)).await
}

/// In a replay, goes to the position with `played` moves on the board.
#[tauri::command]
pub(super) async fn seek<R: Runtime>(
    app: AppHandle<R>,
    game: Target,
    played: u32,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.seats.seek(game, played, window)).await
}

/// Puts a copy of the game on a seat, which must have ended, on its kind's replay seat.
#[tauri::command]
pub(super) async fn replay_game<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<()> {
    run(app, move |quintet| quintet.seats.replay_seated(seat)).await
}

/// Starts or stops the clock, and saves its reading.
#[tauri::command]
pub(super) async fn set_paused<R: Runtime>(app: AppHandle<R>, game: Target, paused: bool) -> Result<ClockReading> {
    run(app, move |quintet| quintet.seats.set_paused(game, paused)).await
}

/// Asks one of the game's questions: for help, or a query that is none.
#[tauri::command]
pub(super) async fn ask<R: Runtime>(
    app: AppHandle<R>,
    game: Target,
    name: String,
    argument: Value,
    window: Option<Window>,
) -> Result<Value> {
    run(app, move |quintet| quintet.seats.ask(game, &name, &argument, window)).await
}

#[tauri::command]
pub(super) async fn par<R: Runtime>(app: AppHandle<R>, game: Target) -> Result<Option<Par>> {
    run(app, move |quintet| quintet.seats.par(game)).await
}

/// Calls off the dealing, hint or computer's move that is under way.
#[tauri::command]
pub(super) async fn cancel_work<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<()> {
    run(app, move |quintet| {
        quintet.seats.cancel(seat);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(super) async fn undo_deal<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Snapshot> {
    run(app, move |quintet| quintet.seats.undo_deal(seat)).await
}

#[tauri::command]
pub(super) async fn puzzle_code<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<String> {
    run(app, move |quintet| quintet.seats.code(seat)).await
}

#[tauri::command]
pub(super) async fn play_code<R: Runtime>(app: AppHandle<R>, text: String) -> Result<Seat> {
    run(app, move |quintet| quintet.seats.deal_code(&text)).await
}
