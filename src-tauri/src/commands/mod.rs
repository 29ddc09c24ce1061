//! The commands. Each unpacks its arguments and calls one service.

mod backup;
mod pictures;
mod play;
mod records;
mod settings;

use tauri::{AppHandle, Builder, Manager, Runtime};

#[cfg(test)]
pub(crate) use settings::Startup;

use crate::app::Quintet;
use crate::error::Result;

pub(crate) fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.invoke_handler(tauri::generate_handler![
        settings::startup,
        settings::set_setting,
        settings::haptic,
        settings::vision_samples,
        play::open_game,
        play::new_game,
        play::view,
        play::play,
        play::play_for_computer,
        play::undo,
        play::redo,
        play::restart,
        play::set_paused,
        play::hint,
        play::par,
        play::cancel_work,
        play::undo_deal,
        play::puzzle_code,
        play::play_code,
        backup::save_backup,
        backup::restore_backup,
        records::standings,
        records::open_replay,
        records::daily_progress,
        records::won_categories,
        pictures::list_pictures,
        pictures::cut_picture,
        pictures::pick_photos,
        pictures::import_dropped,
        pictures::import_sent,
        pictures::import_progress,
        pictures::cancel_import,
        pictures::rename_photo,
        pictures::crop_photo,
        pictures::set_photo_deleted,
    ])
}

/// Runs a command off the main thread and off the async workers, so that a slow one delays no other.
async fn run<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    command: impl FnOnce(&Quintet) -> Result<T> + Send + 'static,
) -> Result<T> {
    tauri::async_runtime::spawn_blocking(move || command(&app.state::<Quintet>())).await?
}
