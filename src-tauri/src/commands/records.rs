//! Commands for results and progress.

use quintet_games::Kind;
use tauri::{AppHandle, Runtime};

use super::run;
use crate::error::Result;
use crate::store::{self, DailyProgress, Progress, Standing};

#[tauri::command]
pub(super) async fn progress<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Progress> {
    run(app, move |quintet| quintet.store.lock().progress(game)).await
}

/// The solved categories of `progress`, as text.
#[tauri::command]
pub(super) async fn won_categories<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Vec<String>> {
    Ok(progress(app, game).await?.solved.iter().map(ToString::to_string).collect())
}

#[tauri::command]
pub(super) async fn standings<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Vec<Standing>> {
    run(app, move |quintet| store::standings(&quintet.store, game)).await
}

/// Puts a recorded game on the game's replay seat.
#[tauri::command]
pub(super) async fn open_replay<R: Runtime>(app: AppHandle<R>, game: Kind, record: u32) -> Result<()> {
    run(app, move |quintet| quintet.games.open_replay(game, record)).await
}

/// `today` is the local date, in days since 1970.
#[tauri::command]
pub(super) async fn daily_progress<R: Runtime>(app: AppHandle<R>, today: u32) -> Result<DailyProgress> {
    run(app, move |quintet| quintet.store.lock().daily_progress(today)).await
}
