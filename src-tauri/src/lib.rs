//! The Quintet app: thin commands over the games, the picture library and the store.

mod app;
mod backup;
#[cfg(target_os = "linux")]
mod clipboard;
mod commands;
mod error;
mod folder;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod games;
mod handover;
#[cfg(target_os = "ios")]
mod ios;
mod library;
#[cfg(target_os = "linux")]
mod linux;
mod opened;
mod sending;
mod store;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;
use std::{env, fs};

use quintet_games::TableCache;
use tauri::http::Response;
use tauri::{AppHandle, Builder, Manager, RunEvent, Runtime};

use app::Quintet;

/// Adds Quintet's commands, plugins and tile protocol to an app on any runtime.
#[doc(hidden)]
pub fn equip<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    linux::give_large_buffers_back();
    commands::register(builder)
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .register_asynchronous_uri_scheme_protocol("tile", |context, request, responder| {
            let app = context.app_handle().clone();
            tauri::async_runtime::spawn_blocking(move || responder.respond(serve_tile(&app, request.uri().path())));
        })
}

/// Opens the data folder, which is `QUINTET_DATA_DIR` if that is set. `QUINTET_SEED` makes the deals repeat.
#[doc(hidden)]
pub fn open_data<R: Runtime>(app: &AppHandle<R>) -> Result<(), Box<dyn std::error::Error>> {
    let folder = match env::var_os("QUINTET_DATA_DIR") {
        Some(folder) => PathBuf::from(folder),
        // A subfolder, because the webview keeps its own files in the same place.
        None => {
            folder::kept_local(&app.path().app_data_dir()?.join("data"), &app.path().app_local_data_dir()?.join("data"))
        }
    };
    let seed = match env::var("QUINTET_SEED") {
        Ok(seed) => seed.parse().map_err(|_| format!("QUINTET_SEED must be a whole number, not {seed:?}"))?,
        Err(_) => rand::random(),
    };
    if let Ok(caches) = app.path().app_cache_dir() {
        keep_tables_in(caches);
    }
    app.manage(Quintet::open(&folder, seed)?);
    #[cfg(target_os = "ios")]
    ios::keep_out_of_icloud(&folder);
    handover::sweep(&handover::Plugins { app, title: "" });
    Ok(())
}

fn keep_tables_in(folder: PathBuf) {
    let file = folder.join(TableCache::FILE_NAME);
    let source = file.clone();
    let write = move |bytes| drop(fs::create_dir_all(&folder).and_then(|()| fs::write(&file, bytes)));
    TableCache { read: Box::new(move || fs::read(&source).ok()), write: Box::new(write) }.install();
}

/// Answers a request of the tile protocol.
#[doc(hidden)]
pub fn serve_tile<R: Runtime>(app: &AppHandle<R>, path: &str) -> Response<Vec<u8>> {
    let response = match app.state::<Quintet>().library.image(path.trim_start_matches('/')) {
        Ok(png) if png.starts_with(b"\x89PNG") => Response::builder().header("Content-Type", "image/png").body(png),
        Ok(jpeg) => Response::builder().header("Content-Type", "image/jpeg").body(jpeg),
        Err(_) => Response::builder().status(404).body(Vec::new()),
    };
    response.expect("the header and the status are valid")
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    linux::paint_directly_without_gpu();
    let builder = window::with_platform_plugins(Builder::default());
    #[cfg(any(target_os = "macos", mobile))]
    let builder = builder.plugin(tauri_plugin_sharekit::init());
    equip(builder)
        .setup(|app| {
            open_data(app.handle())?;
            #[cfg(desktop)]
            opened::hand_over(
                app.handle(),
                opened::among_arguments(env::args_os(), &env::current_dir().unwrap_or_default()),
            );
            Ok(window::open(app.handle())?)
        })
        .build(tauri::generate_context!())
        .expect("Quintet could not start")
        .run(follow_event);
}

fn follow_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    match event {
        // The process ends without dropping its state.
        RunEvent::Exit => app.try_state::<Quintet>().iter().for_each(|quintet| quintet.games.save_clocks()),
        // These systems do not hand over a file as an argument.
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opened::hand_over(app, urls.into_iter().map(Into::into).collect()),
        _ => {}
    }
}
