//! An empty Tauri window of Quintet's size, with no commands and no plugins. It is never shipped.

use tauri::Manager;
use tauri::webview::PageLoadEvent;

/// It hides its page until that has loaded. Half of its launches would otherwise stall in WebKit, and flatter ours.
fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .setup(|app| Ok(app.webview_windows().values().try_for_each(|window| window.as_ref().hide())?))
        .on_page_load(|webview, load| {
            if load.event() == PageLoadEvent::Finished {
                webview.show().ok();
            }
        })
        .run(tauri::generate_context!())
}
