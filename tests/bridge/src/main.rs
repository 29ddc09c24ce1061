//! Runs the real commands without a window, for tests that put the real UI in a browser. It is never shipped.
//!
//! Each line of input is `{"id", "command", "args"}` or `{"id", "tile"}`, and gets a line with the same id and `ok` or
//! `error`. The data folder and the seed come from the same variables as the app's.

mod dialogs;

use std::error::Error;

use base64::Engine;
use serde_json::{Value, json};
use tauri::ipc::CallbackFn;
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{Manager, WebviewWindow, WebviewWindowBuilder};

fn answer(window: &WebviewWindow<MockRuntime>, request: &Value) -> Result<Value, Value> {
    if let Some(key) = request["tile"].as_str() {
        let tile = quintet_lib::serve_tile(window.app_handle(), key);
        let found = tile.status().is_success().then(|| base64::engine::general_purpose::STANDARD.encode(tile.body()));
        return found.map(Value::from).ok_or(json!("not found"));
    }
    let request = InvokeRequest {
        cmd: request["command"].as_str().unwrap_or_default().into(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: window.url().expect("the mock window has an address"),
        body: request["args"].clone().into(),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    get_ipc_response(window, request).map(|reply| reply.deserialize().expect("commands answer in JSON"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let app = quintet_lib::equip(mock_builder()).build(mock_context(noop_assets()))?;
    let dialogs = dialogs::StandIns(std::env::var_os("QUINTET_DIALOGS").map(Into::into));
    quintet_lib::open_data(app.handle(), Box::new(dialogs))?;
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    for line in std::io::stdin().lines() {
        let (window, request): (_, Value) = (window.clone(), serde_json::from_str(&line?)?);
        // On threads of their own, so that replies can overtake each other as they do in the app.
        std::thread::spawn(move || match answer(&window, &request) {
            Ok(reply) => println!("{}", json!({"id": request["id"], "ok": reply})),
            Err(error) => println!("{}", json!({"id": request["id"], "error": error})),
        });
    }
    app.state::<quintet_core::app::Quintet>().close();
    Ok(())
}
