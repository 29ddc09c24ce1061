//! Commands that only Chroma has.

use quintet_games::{Chapter, ChromaOptions, ChromaSetup, Kind, SortingRows, Vision, draw_wallpaper};
use quintet_pictures::Picture;
use tauri::{AppHandle, Runtime};

use super::run;
use super::sending::save_file;
use crate::error::Result;
use crate::store::Slot;

/// The chapters that the map shows.
#[tauri::command]
pub(super) async fn chroma_chapters<R: Runtime>(app: AppHandle<R>) -> Result<Vec<Chapter>> {
    run(app, |quintet| {
        let progress = quintet.store.lock().progress(Kind::Chroma)?;
        Ok(quintet_games::chapters(progress.round_reached))
    })
    .await
}

/// A board to look at, which is not dealt to any seat.
#[tauri::command]
pub(super) async fn chroma_preview<R: Runtime>(app: AppHandle<R>, options: ChromaOptions) -> Result<ChromaSetup> {
    run(app, move |_| Ok(quintet_games::preview(options)?)).await
}

#[tauri::command]
pub(super) async fn sorting_test<R: Runtime>(app: AppHandle<R>) -> Result<SortingRows> {
    run(app, |_| Ok(quintet_games::sorting_test())).await
}

#[tauri::command]
pub(super) async fn suggest_vision<R: Runtime>(app: AppHandle<R>, rows: SortingRows) -> Result<Option<Vision>> {
    run(app, move |_| Ok(quintet_games::suggest_vision(&rows)?)).await
}

/// Like `save_puzzle`, for the solved board in a slot, as a PNG of this size.
#[tauri::command]
pub(super) async fn save_wallpaper<R: Runtime>(
    app: AppHandle<R>,
    slot: Slot,
    width: u32,
    height: u32,
    title: String,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let deal = quintet.games.finished_deal(Kind::Chroma, slot)?;
        let pixels = draw_wallpaper(&deal, width, height)?;
        let picture = Picture::from_rgb(width, height, |x, y| pixels[(y * width + x) as usize]);
        let png = picture.encode("png").expect("memory takes any write");
        save_file(&app, &title, "chroma.png", &png)
    })
    .await
}
