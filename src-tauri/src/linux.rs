//! What WebKitGTK needs to be quick on a machine with no GPU.

use gtk::glib::Propagation;
use gtk::prelude::{ObjectExt, WidgetExt};
use tauri::webview::PlatformWebview;

/// WebKit would paint and composite on an emulated GPU. That stalls each new screen for up to two
/// seconds, and redraws the whole window for each tick of the clock.
#[expect(unsafe_code, reason = "WebKit reads these settings from the environment")]
pub(crate) fn paint_directly_without_gpu() {
    let is_set = |name| std::env::var_os(name).is_some();
    // Without compositing, WebDriver's screenshots never return.
    let no_compositing = (!is_set("TAURI_WEBVIEW_AUTOMATION")).then_some("WEBKIT_DISABLE_COMPOSITING_MODE");
    for setting in no_compositing.into_iter().chain(["WEBKIT_SKIA_ENABLE_CPU_RENDERING"]) {
        if !std::path::Path::new("/dev/dri").exists() && !is_set(setting) {
            // SAFETY: this runs first in `run`, before any other thread exists.
            unsafe { std::env::set_var(setting, "1") };
        }
    }
}

/// Without compositing, WebKit blocks for half a second if it is asked to draw a page that has no frame yet.
/// The UI sets its title when it has one.
pub(crate) fn draw_only_once_titled(webview: PlatformWebview) {
    let page = webview.inner();
    page.connect_draw(|page, _| match page.property::<Option<String>>("title").as_deref() {
        None | Some("") => Propagation::Stop,
        Some(_) => Propagation::Proceed,
    });
    page.connect_notify_local(Some("title"), |page, _| page.queue_draw());
}
