package org.quintet.puzzles

import android.app.AlertDialog
import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Build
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
import kotlin.system.exitProcess

/** The page's `--paper` in each theme. It shows beside the page, under a navigation bar at the side. */
private const val LIGHT_PAPER = "#f6f1e7"
private const val DARK_PAPER = "#141626"
private const val OLDEST_CHROMIUM = 111
private val SHARED_EXTENSIONS = setOf("quintet", "jpg")

/** Fits the page to Android: the system bars, the keyboard and Back. The other half is ui/shell/phone.js. */
class MainActivity : TauriActivity() {
  private var page: WebView? = null
  private var pageIsDark: Boolean? = null

  /** It is off on the home screen, where the system then plays its own animation of leaving. */
  private val back =
    object : OnBackPressedCallback(false) {
      override fun handleOnBackPressed() = goUp()
    }

  // In CSS pixels. The page reads them from another thread.
  @Volatile private var topInset = 0f
  @Volatile private var bottomInset = 0f

  /** `window.quintetAndroid` in the page. */
  @Keep
  inner class PageBridge {
    @JavascriptInterface fun top(): Float = topInset

    @JavascriptInterface fun bottom(): Float = bottomInset

    /** Before Android 12, an app that keeps out of the cloud is left out of the transfer to a new phone too. */
    @JavascriptInterface fun movesData(): Boolean = Build.VERSION.SDK_INT >= Build.VERSION_CODES.S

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
    if (savedInstanceState == null) removeSharedCopies()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { frame, insets ->
      fitPage(frame, insets)
    }
  }

  /** Runs before the page loads, and again in a recreated activity. */
  override fun onWebViewCreate(webView: WebView) {
    page = webView
    webView.addJavascriptInterface(PageBridge(), "quintetAndroid")
    // Added after Tauri's own callback, so it comes first.
    onBackPressedDispatcher.addCallback(this, back)
    warnIfTooOld(webView)
  }

  override fun onWebViewHistoryChanged(webView: WebView) {
    super.onWebViewHistoryChanged(webView)
    back.isEnabled = webView.copyBackForwardList().currentIndex > 0
  }

  /** Called by WebViewClient.kt when the system has ended the page's process. Every move is saved, so nothing is lost. */
  fun startAfresh() {
    if (hasWindowFocus()) startActivity(Intent.makeRestartActivityTask(componentName))
    exitProcess(0)
  }

  /** The share sheet's plugin leaves a copy of each file in the cache, and it may hold a photo. */
  private fun removeSharedCopies() {
    cacheDir.listFiles()?.filter { it.extension in SHARED_EXTENSIONS }?.forEach { it.delete() }
  }

  /** An older web view would show a broken page. Its package's version is the maker's own, so the user agent is asked. */
  private fun warnIfTooOld(webView: WebView) {
    val version = Regex("Chrome/(\\d+)").find(webView.settings.userAgentString)?.groupValues?.get(1)?.toInt()
    if (version == null || version >= OLDEST_CHROMIUM) return
    AlertDialog.Builder(this).setMessage(R.string.old_web_view).setPositiveButton(android.R.string.ok, null).show()
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    // The activity outlives a change of font size or density, so it passes them on.
    page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
    ViewCompat.requestApplyInsets(window.decorView)
    colourBars()
  }

  /** Asks the page, because the web view's own Back skips history entries that were made without a touch. */
  private fun goUp() {
    page?.evaluateJavascript("window.quintetBack?.()") { wentUp ->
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
