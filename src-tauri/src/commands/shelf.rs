//! Commands for the shelf, and for Recently deleted.

use tauri::{AppHandle, Runtime};

use super::run;
use quintet_core::error::Result;
use quintet_core::library::Entry;
use quintet_core::store::{GameId, GameToContinue, Seat, ShelfEntry};

/// The unfinished games that have no seat, newest first.
#[tauri::command]
pub(super) async fn list_shelf<R: Runtime>(app: AppHandle<R>) -> Result<Vec<ShelfEntry>> {
    run(app, move |quintet| quintet.store.lock().shelf()).await
}

/// Gives a game the seat that suits it. The one that sat there goes on the shelf if it has moves.
#[tauri::command]
pub(super) async fn resume_game<R: Runtime>(app: AppHandle<R>, id: GameId) -> Result<Seat> {
    run(app, move |quintet| quintet.seats.resume(id)).await
}

#[tauri::command]
pub(super) async fn set_games_deleted<R: Runtime>(app: AppHandle<R>, ids: Vec<GameId>, deleted: bool) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().set_games_deleted(&ids, deleted)).await
}

#[tauri::command]
pub(super) async fn game_to_continue<R: Runtime>(app: AppHandle<R>) -> Result<Option<GameToContinue>> {
    run(app, move |quintet| quintet.store.lock().game_to_continue()).await
}

#[tauri::command]
pub(super) async fn list_deleted<R: Runtime>(app: AppHandle<R>) -> Result<(Vec<Entry>, Vec<ShelfEntry>)> {
    run(app, |quintet| {
        let photos = quintet.library.deleted_entries()?;
        Ok((photos, quintet.store.lock().deleted_games()?))
    })
    .await
}

#[tauri::command]
pub(super) async fn empty_deleted<R: Runtime>(app: AppHandle<R>) -> Result<()> {
    run(app, |quintet| quintet.empty_deleted()).await
}
