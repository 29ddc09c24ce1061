//! The commands. Each unpacks its arguments and calls one service.

mod albums;
mod backup;
#[cfg(test)]
mod bindings;
mod chroma;
mod flying;
mod pictures;
mod play;
mod records;
mod sending;
mod settings;
mod shelf;

use tauri::{AppHandle, Builder, Manager, Runtime};

use crate::handover::{Dialogs, SharedDialogs};
use quintet_core::app::Quintet;
use quintet_core::error::{AppError, Fault, Result};

/// Makes one list of commands into both Tauri's handler and the UI's `Commands` type.
macro_rules! commands {
    ($($module:ident::$name:ident,)*) => {
        pub(crate) fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
            builder.invoke_handler(tauri::generate_handler![$($module::$name),*])
        }

        #[cfg(test)]
        fn describe_all(types: &mut bindings::Declarations) -> Vec<String> {
            use bindings::Command;
            vec![$($module::$name.describe(stringify!($module), stringify!($name), types)),*]
        }
    };
}

commands! {
    settings::startup,
    settings::set_setting,
    settings::haptic,
    settings::set_full_screen,
    settings::vision_samples,
    play::open_game,
    play::new_game,
    play::view,
    play::play,
    play::play_for_computer,
    play::undo,
    play::redo,
    play::seek,
    play::replay_game,
    play::restart,
    play::set_paused,
    play::ask,
    play::par,
    play::cancel_work,
    play::undo_deal,
    play::puzzle_code,
    play::play_code,
    backup::save_backup,
    backup::restore_backup,
    backup::has_much_to_lose,
    backup::list_earlier_data,
    backup::return_to_earlier_data,
    backup::discard_earlier_data,
    shelf::list_shelf,
    shelf::game_to_continue,
    shelf::resume_game,
    shelf::set_games_deleted,
    shelf::list_deleted,
    shelf::empty_deleted,
    records::progress,
    records::standings,
    records::open_replay,
    records::daily_progress,
    chroma::chroma_journey,
    chroma::chroma_preview,
    chroma::sorting_test,
    chroma::suggest_vision,
    chroma::save_wallpaper,
    flying::flying_coaching,
    flying::flying_challenges,
    flying::read_flying_game,
    pictures::list_pictures,
    pictures::cut_picture,
    pictures::cut_jigsaw,
    pictures::suiting_grid,
    pictures::jigsaw_counts,
    pictures::jigsaw_preview,
    pictures::pick_photos,
    pictures::import_dropped,
    pictures::import_sent,
    pictures::import_progress,
    pictures::cancel_import,
    pictures::rename_photo,
    pictures::crop_photo,
    pictures::set_photos_deleted,
    pictures::next_photo,
    pictures::paste_files,
    albums::list_albums,
    albums::name_album,
    albums::move_photos,
    albums::set_favourite,
    albums::list_finished,
    albums::take_off_wall,
    albums::save_finished,
    sending::send_puzzle,
    sending::save_board,
    sending::pick_puzzles,
    sending::watch_sender,
}

/// Runs a command off the main thread and off the async workers, so that a slow one delays no other.
async fn run<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    command: impl FnOnce(&Quintet) -> Result<T> + Send + 'static,
) -> Result<T> {
    tauri::async_runtime::spawn_blocking(move || command(&app.state::<Quintet>())).await.map_err(internal)?
}

fn dialogs<R: Runtime>(app: &AppHandle<R>) -> &dyn Dialogs {
    app.state::<SharedDialogs>().inner().as_ref()
}

pub(crate) fn internal(error: tauri::Error) -> AppError {
    Fault::Internal { detail: error.to_string() }.into()
}
