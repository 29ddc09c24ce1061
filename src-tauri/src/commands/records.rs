//! Commands for results and progress.

use quintet_games::Kind;
use tauri::{AppHandle, Runtime};

use super::run;
use crate::error::Result;

#[tauri::command]
pub(super) async fn won_categories<R: Runtime>(app: AppHandle<R>, game: Kind) -> Result<Vec<String>> {
    run(app, move |quintet| quintet.store.lock().won_categories(game)).await
}
