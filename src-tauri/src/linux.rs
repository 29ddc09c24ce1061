//! What WebKitGTK and glibc need to be told, to be quick, small and responsive.

use gtk::gdk::{DragCancelReason, DragContext, ModifierType};
use gtk::glib::{self, Propagation};
use gtk::prelude::{DisplayExtManual, ObjectExt, WidgetExt};
use tauri::webview::PlatformWebview;
use webkit2gtk::{CacheModel, WebContextExt, WebView, WebViewExt};

/// Call it before any other thread exists. What the player has set stands.
#[expect(unsafe_code, reason = "WebKit reads these settings from the environment")]
pub(crate) fn set_up_webkit() {
    let exists = |path| std::path::Path::new(path).exists();
    let is_set = |name| std::env::var_os(name).is_some();
    let set = |setting, value| {
        if !is_set(setting) {
            // SAFETY: this runs first in `run`, before any other thread exists.
            unsafe { std::env::set_var(setting, value) };
        }
    };
    let turn_on = |setting| set(setting, "1");
    // The page only draws, so compiling its scripts gains little. Over a long game it would take some 90 MB.
    set("JSC_useJIT", "0");
    // With NVIDIA's driver on Wayland, the window would stay blank.
    if exists("/sys/module/nvidia_drm") && is_set("WAYLAND_DISPLAY") {
        turn_on("WEBKIT_DISABLE_DMABUF_RENDERER");
    }
    if exists("/dev/dri") {
        return;
    }
    // WebKit would paint and composite on an emulated GPU. That stalls each new screen for up to two seconds, and
    // redraws the whole window for each tick of the clock.
    turn_on("WEBKIT_SKIA_ENABLE_CPU_RENDERING");
    // Without compositing, WebDriver's screenshots never return.
    if !is_set("TAURI_WEBVIEW_AUTOMATION") {
        turn_on("WEBKIT_DISABLE_COMPOSITING_MODE");
    }
}

/// glibc would keep the buffers of each decoded picture for reuse, in a pool for each thread.
#[cfg(target_env = "gnu")]
#[expect(unsafe_code, reason = "the standard library has no setting for it")]
pub(crate) fn give_large_buffers_back() {
    // SAFETY: it takes two plain numbers.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}

pub(crate) fn tune(webview: PlatformWebview) {
    let page = webview.inner();
    // A web browser's cache holds the pictures of many past games. With no cache at all, nothing prunes them.
    if let Some(context) = page.context() {
        context.set_cache_model(CacheModel::DocumentBrowser);
    }
    if page.display().backend().is_x11() {
        page.connect_drag_begin(|_, drag| cancel_if_let_go(drag.clone()));
    }
    // A compositor makes no next frame until its last one is drawn, so there the page would never get its title.
    if std::env::var("WEBKIT_DISABLE_COMPOSITING_MODE").as_deref() == Ok("1") {
        draw_only_once_titled(&page);
    }
    crate::orca::help_when_it_runs(&page);
}

/// A busy page can start a drag after the button is up. GTK would then hold the mouse and the keys until the next click.
fn cancel_if_let_go(drag: DragContext) {
    let (.., held) = drag.source_window().device_position(&drag.device());
    if !held.contains(ModifierType::BUTTON1_MASK) {
        // Once GTK has set the drag up, and as Escape does it: `drag_cancel` keeps the mouse for a while longer.
        glib::idle_add_local_once(move || drag.emit_by_name("cancel", &[&DragCancelReason::UserCancelled]));
    }
}

/// Without compositing, WebKit blocks for half a second if it is asked to draw a page that has no frame yet.
/// The UI sets its title when it has one.
fn draw_only_once_titled(page: &WebView) {
    page.connect_draw(|page, _| match page.title().as_deref() {
        None | Some("") => Propagation::Stop,
        Some(_) => Propagation::Proceed,
    });
    page.connect_title_notify(WidgetExt::queue_draw);
}
