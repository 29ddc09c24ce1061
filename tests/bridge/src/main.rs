//! Puts the real UI, in a browser, in front of the real commands. For tests only; it listens on loopback.
//! It prints its address, and takes its data folder and seed from the same variables as the app.

use std::error::Error;
use std::path::Path;

use serde_json::{Value, json};
use tauri::ipc::CallbackFn;
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{Manager, WebviewWindow, WebviewWindowBuilder};
use tiny_http::{Header, Request, Response, Server};

type Failure = Box<dyn Error + Send + Sync>;

fn invoke(window: &WebviewWindow<MockRuntime>, command: &str, arguments: Value) -> Result<Value, Failure> {
    let request = InvokeRequest {
        cmd: command.into(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: window.url()?,
        body: arguments.into(),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    Ok(match get_ipc_response(window, request) {
        Ok(reply) => json!({ "ok": reply.deserialize::<Value>()? }),
        Err(error) => json!({ "error": error }),
    })
}

fn ui_file(path: &str) -> (&'static str, Option<Vec<u8>>) {
    let path = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let mime = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui").join(path);
    (mime, std::fs::read(file).ok().filter(|_| !path.contains("..")))
}

fn answer(window: &WebviewWindow<MockRuntime>, mut request: Request) -> Result<(), Failure> {
    let url = request.url().to_owned();
    let (mime, body) = if let Some(command) = url.strip_prefix("/invoke/") {
        let arguments = serde_json::from_reader(request.as_reader())?;
        ("application/json", Some(invoke(window, command, arguments)?.to_string().into_bytes()))
    } else if let Some(key) = url.strip_prefix("/tile") {
        let tile = quintet_lib::serve_tile(window.app_handle(), key);
        ("image/jpeg", tile.status().is_success().then(|| tile.into_body()))
    } else {
        ui_file(&url)
    };
    let status = if body.is_some() { 200 } else { 404 };
    let header = Header::from_bytes("Content-Type", mime).expect("the header is ASCII");
    Ok(request.respond(Response::from_data(body.unwrap_or_default()).with_status_code(status).with_header(header))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let app = quintet_lib::equip(mock_builder()).build(mock_context(noop_assets()))?;
    quintet_lib::open_data(app.handle())?;
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    let server = Server::http("127.0.0.1:0").map_err(|error| error.to_string())?;
    println!("http://{}", server.server_addr());
    for request in server.incoming_requests() {
        let window = window.clone();
        std::thread::spawn(move || answer(&window, request).ok());
    }
    Ok(())
}
