//! The Quintet app: thin commands over the games, the picture library and the store.
//!
//! [`run`] starts it in a window. The same commands also work with none, on Tauri's mock runtime:
//!
// On Windows, a program that links the dialogs needs a manifest to start, and a doc test gets none.
//! ```ignore-windows
//! use serde_json::{Value, json};
//! use tauri::ipc::CallbackFn;
//! use tauri::test::{INVOKE_KEY, get_ipc_response, mock_builder, mock_context, noop_assets};
//! use tauri::webview::{InvokeRequest, WebviewWindowBuilder};
//!
//! let folder = tempfile::tempdir()?;
//! // SAFETY: no other thread is at work yet.
//! unsafe { std::env::set_var("QUINTET_DATA_DIR", folder.path()) };
//! let app = quintet_lib::equip(mock_builder()).build(mock_context(noop_assets()))?;
//! quintet_lib::open_data(app.handle())?;
//!
//! let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
//! let invoke = |command: &str, arguments: Value| -> Value {
//!     let request = InvokeRequest {
//!         cmd: command.into(),
//!         body: arguments.into(),
//!         url: window.url().unwrap(),
//!         invoke_key: INVOKE_KEY.into(),
//!         headers: Default::default(),
//!         callback: CallbackFn(0),
//!         error: CallbackFn(1),
//!     };
//!     get_ipc_response(&window, request).unwrap().deserialize().unwrap()
//! };
//!
//! let seat = json!({"game": "swap", "slot": "main"});
//! let dealt = invoke("new_game", json!({"seat": seat, "options": {"picture": "numbers"}}));
//! let played = invoke("play", json!({"seat": seat, "step": {"from": 0, "to": 1}}));
//! assert_eq!(played["status"]["moves"], 1);
//! assert_eq!(played["view"]["tiles"][1], dealt["view"]["tiles"][0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
use std::{env, fs, thread};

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
    let folder = data_folder(app)?;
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

fn data_folder<R: Runtime>(app: &AppHandle<R>) -> tauri::Result<PathBuf> {
    if let Some(folder) = env::var_os("QUINTET_DATA_DIR") {
        return Ok(folder.into());
    }
    // A subfolder, because the webview keeps its own files in the same place.
    let roaming = app.path().app_data_dir()?.join("data");
    let local = app.path().app_local_data_dir()?.join("data");
    Ok(folder::kept_local(&roaming, &local))
}

/// Keeps the tables of Slide's solver between runs. If they cannot be written, they are only made again.
fn keep_tables_in(folder: PathBuf) {
    let file = folder.join(TableCache::FILE_NAME);
    let read = move || fs::read(&file).ok();
    let write = move |bytes| {
        fs::create_dir_all(&folder).ok();
        fs::write(folder.join(TableCache::FILE_NAME), bytes).ok();
    };
    TableCache { read: Box::new(read), write: Box::new(write) }.install();
}

/// Answers a request of the tile protocol.
#[doc(hidden)]
pub fn serve_tile<R: Runtime>(app: &AppHandle<R>, path: &str) -> Response<Vec<u8>> {
    let response = match app.state::<Quintet>().library.image(path.trim_start_matches('/')) {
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
            open_data_and_window(app.handle())?;
            #[cfg(desktop)]
            opened::hand_over(
                app.handle(),
                opened::among_arguments(env::args_os(), &env::current_dir().unwrap_or_default()),
            );
            Ok(())
        })
        .build(tauri::generate_context!())
        .expect("Quintet could not start")
        .run(follow_event);
}

/// Checking years of data takes a while, so on Linux the window is made meanwhile. There, its page cannot send a command
/// until this has returned to the event loop.
fn open_data_and_window<R: Runtime>(app: &AppHandle<R>) -> Result<(), Box<dyn std::error::Error>> {
    if !cfg!(target_os = "linux") {
        open_data(app)?;
        return Ok(window::open(app)?);
    }
    thread::scope(|scope| {
        let opening = scope.spawn(|| open_data(app).map_err(|error| error.to_string()));
        window::open(app)?;
        Ok(opening.join().expect("opening the data does not panic")?)
    })
}

fn follow_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    match event {
        // The process ends without dropping its state.
        RunEvent::Exit => {
            if let Some(quintet) = app.try_state::<Quintet>() {
                quintet.games.save_clocks();
            }
        }
        // These systems do not hand over a file as an argument.
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opened::hand_over(app, urls.into_iter().map(Into::into).collect()),
        _ => {}
    }
}
