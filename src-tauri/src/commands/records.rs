//! Commands for results and progress.

use quintet_games::{Kind, Standing};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::run;
use quintet_core::error::Result;
use quintet_core::store::{DailyProgress, records};

/// The categories in which a game has been won.
#[tauri::command]
pub(super) async fn progress<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Vec<Value>> {
    run(app, move |quintet| quintet.store.lock().solved_categories(game)).await
}

#[tauri::command]
pub(super) async fn standings<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Vec<Standing>> {
    run(app, move |quintet| Ok(game.standings(records(&quintet.store, game)?))).await
}

/// Puts a recorded game on the game's replay seat.
#[tauri::command]
pub(super) async fn open_replay<R: Runtime>(app: AppHandle<R>, game: Kind, record: u32) -> Result<()> {
    run(app, move |quintet| quintet.seats.open_replay(game, record)).await
}

/// `today` is the local date, in days since 1970.
#[tauri::command]
pub(super) async fn daily_progress<R: Runtime>(app: AppHandle<R>, today: u32) -> Result<DailyProgress> {
    run(app, move |quintet| quintet.store.lock().daily_progress(today)).await
}
