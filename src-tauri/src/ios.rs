//! What iOS needs to be told, and Tauri has no setting for.

use std::path::Path;

use objc2::msg_send;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};
use tauri::webview::PlatformWebview;

/// `UIScrollViewContentInsetAdjustmentNever`.
const NEVER_ADJUST_INSETS: isize = 2;

/// The page keeps clear of the notch by itself, so the scroll view must add no insets of its own.
#[expect(unsafe_code, reason = "UIKit is reached through Objective-C")]
pub(crate) fn tune(webview: PlatformWebview) {
    let page: *mut AnyObject = webview.inner().cast();
    // SAFETY: this runs on the main thread with a live WKWebView, which always has a scroll view.
    unsafe {
        let scroll_view: *mut AnyObject = msg_send![page, scrollView];
        let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER_ADJUST_INSETS];
    }
}

/// Keeps a folder, and all that is in it, out of iCloud's backups.
#[expect(unsafe_code, reason = "Foundation is reached through Objective-C")]
pub(crate) fn keep_out_of_icloud(folder: &Path) {
    let url = NSURL::fileURLWithPath(&NSString::from_str(&folder.to_string_lossy()));
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is Foundation's own, and takes a boolean number.
    unsafe { url.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) }.ok();
}
