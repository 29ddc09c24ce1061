package org.quintet.puzzles

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.math.roundToInt

/** The page's `--paper` in each theme. It shows beside the page, under a navigation bar at the side. */
private const val LIGHT_PAPER = "#f6f1e7"
private const val DARK_PAPER = "#141626"

/** Fits the page to Android: the system bars, the keyboard and Back. The other half is ui/shell/phone.js. */
class MainActivity : TauriActivity() {
  private var page: WebView? = null
  private var pageIsDark: Boolean? = null

  // In CSS pixels. The page reads them from another thread.
  @Volatile private var topInset = 0f
  @Volatile private var bottomInset = 0f

  /** `window.quintetAndroid` in the page. */
  @Keep
  inner class PageBridge {
    @JavascriptInterface fun top(): Float = topInset

    @JavascriptInterface fun bottom(): Float = bottomInset

    @JavascriptInterface
    fun setDark(dark: Boolean) {
      runOnUiThread {
        pageIsDark = dark
        colourBars()
      }
    }
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    // Android repeats the intent that first opened the app, and its file would be imported again.
    val isFromHistory = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromHistory) intent = Intent(Intent.ACTION_MAIN)
    super.onCreate(savedInstanceState)
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { frame, insets ->
      fitPage(frame, insets)
    }
  }

  /** Runs before the page loads, and again in a recreated activity. */
  override fun onWebViewCreate(webView: WebView) {
    page = webView
    webView.addJavascriptInterface(PageBridge(), "quintetAndroid")
    // Added after Tauri's own callback, so it comes first.
    onBackPressedDispatcher.addCallback(
      this,
      object : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() = goUp(webView)
      },
    )
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    // The activity outlives a change of font size or density, so it passes them on.
    page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
    ViewCompat.requestApplyInsets(window.decorView)
    colourBars()
  }

  /** Asks the page, because the web view's own Back skips history entries that were made without a touch. */
  private fun goUp(webView: WebView) {
    webView.evaluateJavascript("window.quintetBack?.()") { wentUp ->
      if (wentUp != "true") moveTaskToBack(true)
    }
  }

  /** The page draws under the bars above and below it. It ends at the keyboard, and at a bar or notch beside it. */
  private fun fitPage(frame: View, insets: WindowInsetsCompat): WindowInsetsCompat {
    val barTypes = WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout()
    val bars = insets.getInsets(barTypes)
    val keyboard = insets.getInsets(WindowInsetsCompat.Type.ime()).bottom
    frame.setPadding(bars.left, 0, bars.right, keyboard)

    val density = resources.displayMetrics.density
    topInset = bars.top / density
    bottomInset = if (keyboard > 0) 0f else bars.bottom / density
    page?.evaluateJavascript("dispatchEvent(new Event('insets-changed'))", null)

    // Newer web views would make room for them a second time.
    return WindowInsetsCompat.Builder(insets)
      .setInsets(barTypes or WindowInsetsCompat.Type.ime(), Insets.NONE)
      .build()
  }

  /** The page's theme is a setting, so it can differ from the system's. */
  private fun colourBars() {
    val dark = pageIsDark ?: return
    val clear = Color.TRANSPARENT
    val style = if (dark) SystemBarStyle.dark(clear) else SystemBarStyle.light(clear, clear)
    enableEdgeToEdge(style, style)
    window.decorView.setBackgroundColor(Color.parseColor(if (dark) DARK_PAPER else LIGHT_PAPER))
  }
}
