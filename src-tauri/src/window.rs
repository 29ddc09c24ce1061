//! The one window, which never leaves the app's own pages.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, Builder, DragDropEvent, Manager, Runtime, Url, WebviewUrl, WebviewWindowBuilder, WindowEvent};

use crate::opened;

fn is_own_page(url: &Url) -> bool {
    matches!((url.scheme(), url.host_str()), ("tauri", Some("localhost")) | ("http", Some("tauri.localhost")))
}

/// A second launch hands its files to the first window and brings that forward. The window remembers its size.
#[cfg(desktop)]
pub(crate) fn with_platform_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    use tauri_plugin_window_state::StateFlags;
    let bring_forward = |app: &AppHandle<R>, arguments: Vec<String>, folder: String| {
        opened::hand_over(app, opened::among_arguments(arguments.into_iter().map(Into::into), folder.as_ref()));
        if let Some(window) = app.get_webview_window("main") {
            window.unminimize().and(window.set_focus()).ok();
        }
    };
    // Full screen belongs to focus mode, which ends with the app.
    let remembered = StateFlags::all() - StateFlags::FULLSCREEN;
    builder
        .plugin(tauri_plugin_single_instance::init(bring_forward))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

#[cfg(mobile)]
pub(crate) fn with_platform_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.plugin(tauri_plugin_haptics::init())
}

pub(crate) fn open<R: Runtime>(app: &AppHandle<R>) -> tauri::Result<()> {
    open_as(app, |builder| builder)
}

type WindowBuilder<'a, R> = WebviewWindowBuilder<'a, R, AppHandle<R>>;

pub(crate) fn open_as<'a, R: Runtime>(
    app: &'a AppHandle<R>,
    adjust: impl FnOnce(WindowBuilder<'a, R>) -> WindowBuilder<'a, R>,
) -> tauri::Result<()> {
    let mut builder = adjust(WebviewWindowBuilder::new(app, "main", WebviewUrl::default()))
        .general_autofill_enabled(false)
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny);
    #[cfg(desktop)]
    {
        builder = builder.title("Quintet").inner_size(1080.0, 760.0).min_inner_size(320.0, 320.0);
        // WebView2 would reload, print and search, as a browser does.
        builder = builder.browser_accelerator_keys(false);
    }
    // Tauri's handler kills HTML drags on Windows and macOS, where dropped files reach the page instead.
    // On Linux it claims only file drags, and the page would get no files.
    if !cfg!(target_os = "linux") {
        builder = builder.disable_drag_drop_handler();
    }
    #[cfg(feature = "smoke")]
    let builder = builder.initialization_script(include_str!("smoke.js"));
    let window = builder.build()?;
    // The page's dark paper, so that no white shows before it is drawn.
    #[cfg(desktop)]
    if window.theme().is_ok_and(|theme| theme == tauri::Theme::Dark) {
        window.set_background_color(Some(tauri::window::Color(0x14, 0x16, 0x26, 0xff)))?;
    }
    #[cfg(target_os = "linux")]
    window.with_webview(crate::linux::tune)?;
    #[cfg(target_os = "ios")]
    window.with_webview(crate::ios::tune)?;
    window.clone().on_window_event(move |event| {
        if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
            opened::drop_on_window(window.app_handle(), paths.iter().cloned().map(Into::into).collect());
        }
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_apps_own_origin_may_be_opened() {
        let allowed = |url: &str| super::is_own_page(&url.parse().unwrap());
        assert!(allowed("tauri://localhost/index.html") && allowed("http://tauri.localhost/"));
        for url in
            ["file:///photo.jpg", "https://example.org/", "http://tauri.localhost.example.org/", "tile://localhost/x"]
        {
            assert!(!allowed(url), "{url}");
        }
    }
}
