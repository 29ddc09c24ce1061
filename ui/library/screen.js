// The library: thumbnails of the user's photos and of the built-in pictures.

import { button } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { isFocusAdrift } from "../shell/focus.js";
import { page, section, topBar } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";
import { takeAwaited } from "./awaited.js";
import { listPictures, watchChanges } from "./changes.js";
import { Gallery } from "./gallery.js";
import { pickPhotos } from "./import.js";
import { LazyPainter } from "./lazy-painter.js";

/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function libraryScreen(root, _path, signal) {
  await loadStyles("library/library.css");
  if (signal.aborted) return;
  const own = new Gallery();
  const builtIn = new Gallery();
  const invitation = el("p", "gallery__invitation", t("library.invitation"));
  const add = button(t("library.add"), pickPhotos, { icon: "plus", look: "primary", action: "add-photo" });
  root.classList.add("library");
  const scroller = page(
    root,
    topBar(t("library.title"), { actions: [add] }),
    section(t("library.own"), invitation, own.element),
    section(t("library.builtIn"), builtIn.element),
    el(
      "div",
      "buttons",
      button(t("deleted.title"), () => navigate("deleted"), { look: "quiet", action: "deleted" }),
    ),
  );
  const painter = new LazyPainter(scroller, signal);

  async function refresh() {
    // Taken before the list is asked for, so that the list is new enough to hold it.
    const awaited = takeAwaited();
    const entries = await listPictures();
    if (signal.aborted) return;
    const photos = entries.filter((entry) => !entry.credit);
    const pictures = entries.filter((entry) => entry.credit);
    own.show(photos, painter);
    builtIn.show(pictures, painter);
    invitation.hidden = photos.length > 0;

    const thumbnail = awaited && own.find(awaited.id);
    if (awaited?.opens) thumbnail?.open();
    else thumbnail?.element.focus();
  }

  /** @param {string | null} id */
  async function followChange(id) {
    await refresh();
    // What had the focus may be gone: the last photo, or the Undo that brought one back.
    if (!isFocusAdrift()) return;
    const changed = id ? own.find(id) : null;
    (changed?.element ?? add).focus();
  }

  watchChanges(signal, followChange);
  await refresh();
}
