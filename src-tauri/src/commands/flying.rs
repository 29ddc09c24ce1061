//! Commands that only Five Flying has.

use quintet_core::store::records;
use quintet_games::Kind;
use quintet_games::flying::{Coaching, Listed, WrittenGame, coaching, list_challenges, read_game};
use tauri::{AppHandle, Runtime};

use super::run;
use quintet_core::error::Result;

/// The opponent and the challenge that the player's results suggest.
#[tauri::command]
pub(super) async fn flying_coaching<R: Runtime>(app: AppHandle<R>) -> Result<Coaching> {
    run(app, |quintet| Ok(coaching(records(&quintet.store, Kind::Flying)?))).await
}

#[tauri::command]
pub(super) async fn flying_challenges<R: Runtime>(app: AppHandle<R>) -> Result<Vec<Listed>> {
    run(app, |_| Ok(list_challenges())).await
}

#[tauri::command]
pub(super) async fn read_flying_game<R: Runtime>(app: AppHandle<R>, text: String) -> Result<WrittenGame> {
    run(app, move |_| Ok(read_game(&text)?)).await
}
