//! What the UI needs at launch, and what it asks to have remembered.

use quintet_games::Kind;
use quintet_games::chroma::VisionSample;
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use ts_rs::TS;

use super::run;
use quintet_core::error::{AppError, Result};
use quintet_core::library::{MOST_FOLDER_FILES, PICTURE_EXTENSIONS, SKIPPED_FOLDERS};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Startup {
    version: &'static str,
    /// What was wrong with the data folder.
    notice: Option<AppError>,
    #[ts(type = "Record<string, unknown>")]
    settings: Map<String, Value>,
    #[ts(type = "{ [K in Kind]: Games[K]['options'] }")]
    default_options: Map<String, Value>,
    /// The app was started with files, which `import_dropped` takes in.
    has_files: bool,
    has_share_sheet: bool,
    /// For a folder that is dropped on the page: which of its files to send, and how many it may have.
    picture_extensions: &'static [&'static str],
    skipped_folders: &'static [&'static str],
    most_folder_files: u32,
}

#[tauri::command]
pub(super) async fn startup<R: Runtime>(app: AppHandle<R>) -> Result<Startup> {
    run(app, |quintet| {
        let default_options = Kind::ALL.iter().map(|kind| (kind.name().into(), kind.default_options())).collect();
        Ok(Startup {
            version: env!("CARGO_PKG_VERSION"),
            notice: quintet.notice.clone(),
            settings: quintet.store.lock().settings()?,
            default_options,
            has_files: crate::opened::are_held(),
            has_share_sheet: super::sending::HAS_SHARE_SHEET,
            picture_extensions: PICTURE_EXTENSIONS,
            skipped_folders: SKIPPED_FOLDERS,
            most_folder_files: MOST_FOLDER_FILES,
        })
    })
    .await
}

#[tauri::command]
pub(super) async fn set_setting<R: Runtime>(app: AppHandle<R>, key: String, value: Value) -> Result<()> {
    run(app, move |quintet| quintet.store.lock().set_setting(&key, &value)).await
}

/// A board for each kind of vision, for the player to choose by.
#[tauri::command]
pub(super) async fn vision_samples<R: Runtime>(app: AppHandle<R>) -> Result<&'static [VisionSample]> {
    run(app, |_| Ok(VisionSample::all())).await
}

/// A light tap on a phone, and nothing elsewhere. It is a command because iOS has no `navigator.vibrate`.
#[tauri::command]
#[cfg_attr(desktop, expect(unused_variables))]
pub(super) async fn haptic<R: Runtime>(app: AppHandle<R>, firm: bool) {
    #[cfg(mobile)]
    {
        use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};
        app.haptics().impact_feedback(if firm { ImpactFeedbackStyle::Medium } else { ImpactFeedbackStyle::Light }).ok();
    }
}

/// Fills the screen with the window, or undoes that. A phone's window fills it already.
#[tauri::command]
#[cfg_attr(mobile, expect(unused_variables))]
pub(super) async fn set_full_screen<R: Runtime>(app: AppHandle<R>, full: bool) -> Result<()> {
    #[cfg(desktop)]
    if let Some(window) = tauri::Manager::get_webview_window(&app, "main") {
        window.set_fullscreen(full).map_err(super::internal)?;
    }
    Ok(())
}
