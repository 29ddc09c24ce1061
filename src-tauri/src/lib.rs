//! The Quintet app: the window, the dialogs, and thin commands over the core.

#[cfg(target_os = "linux")]
mod clipboard;
mod commands;
pub mod handover;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_os = "linux")]
mod linux;
mod opened;
#[cfg(target_os = "linux")]
mod orca;
#[cfg(feature = "smoke")]
mod smoke;
mod window;

use std::path::PathBuf;
use std::{env, fs, thread};

use quintet_core::app::Quintet;
use quintet_games::slide::TableCache;
use tauri::http::Response;
use tauri::{AppHandle, Builder, Manager, RunEvent, Runtime};

use handover::SharedDialogs;

/// Adds Quintet's commands, plugins and tile protocol to an app on any runtime.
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
pub fn open_data<R: Runtime>(app: &AppHandle<R>, dialogs: SharedDialogs) -> Result<(), Box<dyn std::error::Error>> {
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
    handover::sweep(&*dialogs);
    app.manage(dialogs);
    Ok(())
}

fn data_folder<R: Runtime>(app: &AppHandle<R>) -> tauri::Result<PathBuf> {
    #[cfg(feature = "smoke")]
    if let Ok(folder) = smoke::folder(app) {
        return Ok(folder.join("data"));
    }
    if let Some(folder) = env::var_os("QUINTET_DATA_DIR") {
        return Ok(folder.into());
    }
    // A subfolder, because the webview keeps its own files in the same place.
    Ok(app.path().app_local_data_dir()?.join("data"))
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
pub fn serve_tile<R: Runtime>(app: &AppHandle<R>, path: &str) -> Response<Vec<u8>> {
    // The page has another origin, and no other page is ever shown.
    let response = Response::builder().header("Access-Control-Allow-Origin", "*");
    let response = match app.state::<Quintet>().image(path.trim_start_matches('/')) {
        Ok(jpeg) => response.header("Content-Type", "image/jpeg").body(jpeg),
        Err(_) => response.status(404).body(Vec::new()),
    };
    response.expect("the header and the status are valid")
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    linux::set_up_webkit();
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
    #[cfg(not(feature = "smoke"))]
    let dialogs = Box::new(handover::Plugins(app.clone()));
    #[cfg(feature = "smoke")]
    let dialogs = smoke::begin(app)?;
    if !cfg!(target_os = "linux") {
        open_data(app, dialogs)?;
        return Ok(window::open(app)?);
    }
    thread::scope(|scope| {
        let opening = scope.spawn(|| open_data(app, dialogs).map_err(|error| error.to_string()));
        window::open(app)?;
        Ok(opening.join().expect("opening the data does not panic")?)
    })
}

fn follow_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    match event {
        // The process ends without dropping its state.
        RunEvent::Exit => {
            if let Some(quintet) = app.try_state::<Quintet>() {
                quintet.close();
            }
        }
        // These systems do not hand over a file as an argument.
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opened::hand_over(app, urls.into_iter().map(Into::into).collect()),
        // A phone discards the window of an app in the background, and asks for another when the player returns.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { api, code: None, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } if app.get_webview_window("main").is_none() => {
            window::open(app).expect("the window opened at launch");
        }
        #[cfg(target_os = "android")]
        RunEvent::ActivityRequested { activity_id, .. } if app.get_webview_window("main").is_none() => {
            window::open_as(app, |builder| builder.activity_id(activity_id)).expect("the window opened at launch");
        }
        _ => {}
    }
}
