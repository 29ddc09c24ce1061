//! Files that the system hands to the app: dropped on the window, or opened with it. Rust holds them until the UI asks,
//! so that it never sees a path.

use parking_lot::Mutex;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_fs::FilePath;

use quintet_core::sending::file::{BOARD_EXTENSION, EXTENSION, has_extension};

/// Apart from the app's state, because macOS hands over a file before that has been set up.
static HELD: Mutex<Vec<FilePath>> = Mutex::new(Vec::new());

pub(crate) fn are_held() -> bool {
    !HELD.lock().is_empty()
}

pub(crate) fn take_held() -> Vec<FilePath> {
    std::mem::take(&mut HELD.lock())
}

/// The files among a program's arguments, which a file manager gives as paths or as URLs.
#[cfg(desktop)]
pub(crate) fn among_arguments(
    arguments: impl Iterator<Item = std::ffi::OsString>,
    folder: &std::path::Path,
) -> Vec<FilePath> {
    let is_flag = |argument: &std::ffi::OsString| argument.as_encoded_bytes().starts_with(b"-");
    let names = arguments.skip(1).filter(|argument| !is_flag(argument));
    let paths = names.map(|name| path_in_url(&name).unwrap_or_else(|| folder.join(name)));
    paths.map(FilePath::from).collect()
}

/// None if the text is not a `file:` URL.
#[cfg(desktop)]
fn path_in_url(text: &std::ffi::OsStr) -> Option<std::path::PathBuf> {
    let url = tauri::Url::parse(text.to_str()?).ok()?;
    if url.scheme() != "file" {
        return None;
    }
    url.to_file_path().ok()
}

/// Files that are opened with the app. Their names may say nothing, so the page goes where their contents lead.
pub(crate) fn hand_over<R: Runtime>(app: &AppHandle<R>, files: Vec<FilePath>) {
    hold(app, files, "files-opened");
}

/// Photos that are dropped come in over the library.
pub(crate) fn drop_on_window<R: Runtime>(app: &AppHandle<R>, files: Vec<FilePath>) {
    let is_puzzle =
        |file: &FilePath| [EXTENSION, BOARD_EXTENSION].iter().any(|known| has_extension(&file.to_string(), known));
    let event = if files.iter().all(is_puzzle) { "files-opened" } else { "files-dropped" };
    hold(app, files, event);
}

/// Holds the files, and tells the page. A page that is still loading learns of them from `startup`.
fn hold<R: Runtime>(app: &AppHandle<R>, files: Vec<FilePath>, event: &str) {
    if files.is_empty() {
        return;
    }
    HELD.lock().extend(files);
    if let Some(window) = app.get_webview_window("main") {
        window.eval(format!("dispatchEvent(new Event('{event}'))")).ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn arguments_are_paths_from_the_callers_folder_or_urls() {
        let arguments = ["quintet", "--flag", "a.quintet", "/b c.quintet", "file:///d%20e.quintet"].map(Into::into);
        let files = super::among_arguments(arguments.into_iter(), "/home".as_ref());
        let paths: Vec<String> = files.iter().map(ToString::to_string).collect();
        assert_eq!(paths, ["/home/a.quintet", "/b c.quintet", "/d e.quintet"]);
    }
}
