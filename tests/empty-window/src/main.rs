//! An empty Tauri window of Quintet's size, with no commands and no plugins. It is never shipped.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!())
}
