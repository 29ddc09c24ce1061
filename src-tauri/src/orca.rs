//! Says for Orca before version 47 what it leaves out on a WebKit page.

use std::collections::VecDeque;
use std::time::Duration;

use gtk::atk::{self, prelude::AtkObjectExt};
use gtk::gio::{BusType, DBusProxy, DBusProxyFlags, prelude::DBusProxyExt};
use gtk::glib::{self, translate::IntoGlib};
use gtk::prelude::WidgetExt;
use webkit2gtk::{WebView, WebViewExt};

/// How often it looks whether a screen reader has started. The proxy keeps the answer, so a look asks no other process.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The page's half watches every change to the page, so it is loaded only once a screen reader runs.
pub(crate) fn help_when_it_runs(page: &WebView) {
    if !has_old_orca() {
        return;
    }
    let page = page.clone();
    glib::spawn_future_local(async move {
        let (name, path, interface) = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status");
        let flags = DBusProxyFlags::DO_NOT_AUTO_START;
        let Ok(status) = DBusProxy::for_bus_future(BusType::Session, flags, None, name, path, interface).await else {
            return;
        };
        while !is_reader_running(&status) {
            glib::timeout_future(LOOK_EVERY).await;
        }
        speak_if_loaded(&page);
        page.connect_title_notify(speak_if_loaded);
    });
}

/// The desktop sets the first when it starts Orca, and Orca sets the second when it is started by hand.
fn is_reader_running(status: &DBusProxy) -> bool {
    let is_on = |property| status.cached_property(property).and_then(|value| value.get()) == Some(true);
    is_on("ScreenReaderEnabled") || is_on("IsEnabled")
}

/// The page sets its title when it has loaded.
fn speak_if_loaded(page: &WebView) {
    if page.title().is_some_and(|title| !title.is_empty()) {
        speak_for(page.clone(), VecDeque::new());
    }
}

/// Orca 47 came with ATK 2.54, and reads a WebKit page as it reads a browser's. It would say everything twice.
#[expect(unsafe_code, reason = "the bindings have no safe form of it")]
fn has_old_orca() -> bool {
    // SAFETY: it takes nothing and returns a plain number.
    unsafe { atk::ffi::atk_get_minor_version() < 53 }
}

/// Passes on the words from `ui/shell/orca.js` until the page goes. A notification is what Orca reads wherever the focus is.
fn speak_for(page: WebView, mut recent: VecDeque<gtk::Label>) {
    let ask = r#"return (await import("/shell/orca.js")).nextWords()"#;
    page.clone().call_async_javascript_function(ask, None, None, None, gtk::gio::Cancellable::NONE, move |words| {
        let label = gtk::Label::new(None);
        let (Ok(words), Some(notification)) = (words, label.accessible()) else { return };
        notification.set_role(atk::Role::Notification);
        notification.set_name(&words.to_string());
        notification.notify_state_change(atk::StateType::Showing.into_glib() as atk::State, true);
        // Orca asks for the words when it gets to them, which may be several notifications later.
        recent.push_front(label);
        recent.truncate(16);
        speak_for(page, recent);
    });
}
