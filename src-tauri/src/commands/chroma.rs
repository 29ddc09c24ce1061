//! Commands that only Chroma has.

use quintet_games::chroma::{self, Journey, Options, Request, Setup, SortingRows, draw_wallpaper};
use quintet_games::{Kind, Vision};
use quintet_pictures::Picture;
use tauri::{AppHandle, Runtime};

use super::run;
use super::sending::save_file;
use quintet_core::error::Result;
use quintet_core::store::{Seat, Slot};

/// What the map shows.
#[tauri::command]
pub(super) async fn chroma_journey<R: Runtime>(app: AppHandle<R>) -> Result<Journey> {
    run(app, |quintet| Ok(Journey::after(&quintet.store.lock().solved_categories(Kind::Chroma)?))).await
}

/// A board to look at, which is not dealt to any seat.
#[tauri::command]
pub(super) async fn chroma_preview<R: Runtime>(
    app: AppHandle<R>,
    options: Options,
    request: Option<Request>,
    vision: Vision,
) -> Result<Setup> {
    run(app, move |_| Ok(chroma::preview(options, request, vision)?)).await
}

#[tauri::command]
pub(super) async fn sorting_test<R: Runtime>(app: AppHandle<R>) -> Result<SortingRows> {
    run(app, |_| Ok(chroma::sorting_test())).await
}

#[tauri::command]
pub(super) async fn suggest_vision<R: Runtime>(app: AppHandle<R>, rows: SortingRows) -> Result<Option<Vision>> {
    run(app, move |_| Ok(chroma::suggest_vision(&rows)?)).await
}

/// Saves the solved board in a slot, as a PNG of this size.
#[tauri::command]
pub(super) async fn save_wallpaper<R: Runtime>(
    app: AppHandle<R>,
    slot: Slot,
    width: u32,
    height: u32,
    title: String,
) -> Result<bool> {
    run(app.clone(), move |quintet| {
        let deal = quintet.seats.finished_deal(Seat { kind: Kind::Chroma, slot })?;
        let pixels = draw_wallpaper(&deal, width, height)?;
        let picture = Picture::from_rgb(width, height, |x, y| pixels[(y * width + x) as usize]);
        let png = picture.encode("png").expect("memory takes any write");
        save_file(&app, &title, "chroma.png", &png)
    })
    .await
}
