//! Commands for a game in progress.
//!
//! `window` names the cells in view, on boards that are sent in part. With a `game_id`, a command is refused if another
//! game has taken the seat.

use quintet_games::{Kind, Par, Room, Window};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::run;
use crate::error::Result;
use crate::games::{ClockReading, Snapshot, Target, Update};
use crate::store::{GameId, Seat};

#[tauri::command]
pub(super) async fn open_game<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<Option<Snapshot>> {
    run(app, move |quintet| quintet.games.open(seat)).await
}

#[tauri::command]
pub(super) async fn new_game<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    options: Value,
    room: Option<Room>,
) -> Result<Snapshot> {
    run(app, move |quintet| quintet.games.deal(seat, &options, quintet.library.artworks()?, room)).await
}

#[tauri::command]
pub(super) async fn view<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.view(Target { seat, id: game_id }, window)).await
}

/// Makes the move `step`.
#[tauri::command]
pub(super) async fn play<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    step: Value,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.play(Target { seat, id: game_id }, &step, window)).await
}

#[tauri::command]
pub(super) async fn play_for_computer<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.play_for_computer(Target { seat, id: game_id }, window)).await
}

#[tauri::command]
pub(super) async fn undo<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.undo(Target { seat, id: game_id }, window)).await
}

#[tauri::command]
pub(super) async fn redo<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.redo(Target { seat, id: game_id }, window)).await
}

#[tauri::command]
pub(super) async fn restart<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.restart(Target { seat, id: game_id }, window)).await
}

/// In a replay, goes to the position with `played` moves on the board.
#[tauri::command]
pub(super) async fn seek<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    played: u32,
    window: Option<Window>,
) -> Result<Update> {
    run(app, move |quintet| quintet.games.seek(Target { seat, id: game_id }, played, window)).await
}

/// Puts a copy of the game on a seat, which must have ended, on its kind's replay seat.
#[tauri::command]
pub(super) async fn replay_game<R: Runtime>(app: AppHandle<R>, seat: Seat) -> Result<()> {
    run(app, move |quintet| quintet.games.replay_seated(seat)).await
}

/// Starts or stops the clock, and saves its reading.
#[tauri::command]
pub(super) async fn set_paused<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    paused: bool,
) -> Result<ClockReading> {
    run(app, move |quintet| quintet.games.set_paused(Target { seat, id: game_id }, paused)).await
}

#[tauri::command]
pub(super) async fn hint<R: Runtime>(
    app: AppHandle<R>,
    seat: Seat,
    game_id: Option<GameId>,
    ask: Value,
    window: Option<Window>,
) -> Result<Value> {
    run(app, move |quintet| quintet.games.hint(Target { seat, id: game_id }, &ask, window)).await
}

#[tauri::command]
pub(super) async fn par<R: Runtime>(app: AppHandle<R>, seat: Seat, game_id: Option<GameId>) -> Result<Option<Par>> {
    run(app, move |quintet| quintet.games.par(Target { seat, id: game_id })).await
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
