// wry's build puts this inside its own RustWebViewClient. Without it, the app crashes when the page's process is ended.
override fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean {
  (view.context as MainActivity).startAfresh()
  return true
}
