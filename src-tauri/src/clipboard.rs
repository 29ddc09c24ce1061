//! Pictures and files on the clipboard, which WebKitGTK does not give to the page.

use std::path::Path;
use std::sync::mpsc;

use gtk::gdk::SELECTION_CLIPBOARD;
use tauri::{AppHandle, Runtime};
use tauri_plugin_fs::FilePath;

use crate::opened;
use quintet_core::error::Result;
use quintet_core::folder::scratch_folder;

enum Copied {
    Files(Vec<FilePath>),
    Png(Vec<u8>),
}

/// Files come first: a file manager may offer a small preview beside them.
fn read() -> Option<Copied> {
    let clipboard = gtk::Clipboard::get(&SELECTION_CLIPBOARD);
    let path_of = |uri: &gtk::glib::GString| tauri::Url::parse(uri).ok()?.to_file_path().ok();
    let files: Vec<FilePath> = clipboard.wait_for_uris().iter().filter_map(path_of).map(Into::into).collect();
    if !files.is_empty() {
        return Some(Copied::Files(files));
    }
    let image = clipboard.wait_for_image()?;
    let png = image.save_to_bufferv("png", &[("compression", "1")]).ok()?;
    Some(Copied::Png(png))
}

pub(crate) fn paste<R: Runtime>(app: &AppHandle<R>, data_folder: &Path) -> Result<()> {
    // The test bridge has no display, and so no clipboard.
    if !gtk::is_initialized() {
        return Ok(());
    }
    let (answer, answered) = mpsc::channel();
    app.run_on_main_thread(move || drop(answer.send(read()))).map_err(crate::commands::internal)?;
    match answered.recv().ok().flatten() {
        None => {}
        Some(Copied::Files(files)) => opened::drop_on_window(app, files),
        Some(Copied::Png(png)) => {
            // With only an extension for a name, the photo gets none.
            let path = scratch_folder(data_folder)?.join(".png");
            std::fs::write(&path, png)?;
            opened::drop_on_window(app, vec![path.into()]);
        }
    }
    Ok(())
}
