// The library: thumbnails of the user's photos and of the built-in pictures.

import { paint } from "../board/picture.js";
import { call, makeQueue } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { page, section, topBar } from "../shell/page.js";
import { t } from "../shell/text.js";
import { openDetails } from "./details.js";
import { imports, pickPhotos } from "./import.js";
import { pictureName } from "./names.js";

/** @import { LibraryEntry } from "#rust" */
/** @import { Screen } from "#ui" */

/** Thumbnails that a fast scroll passes by are never asked for. */
const SCROLL_REST = 60;

/** The picture whose sheet opens when the library is next shown. @type {string | null} */
let awaited = null;

/** @param {string} id */
export function showNext(id) {
  awaited = id;
}

/** @type {Screen} */
export async function libraryScreen(root, _path, signal) {
  await loadStyles("library/library.css");
  const [own, builtIn] = [el("div", "gallery"), el("div", "gallery")];
  const invitation = el("p", "gallery__invitation", t("library.invitation"));
  const add = button(t("library.add"), pickPhotos, { icon: "plus", look: "primary", action: "add-photo" });
  root.classList.add("library");
  const scroller = page(
    root,
    topBar(t("library.title"), { actions: [add] }),
    section(t("library.own"), invitation, own),
    section(t("library.builtIn"), builtIn),
  );

  /** @type {Set<HTMLElement>} */
  const near = new Set();
  let resting = 0;
  const paintNear = () => {
    for (const image of near) paint(image, image.dataset.key ?? "");
  };
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        const image = /** @type {HTMLElement} */ (target);
        if (isIntersecting) near.add(image);
        // Letting go of distant thumbnails keeps a large library's memory small.
        else if (near.delete(image)) image.style.backgroundImage = "";
      }
      clearTimeout(resting);
      resting = setTimeout(paintNear, SCROLL_REST);
    },
    { root: scroller, rootMargin: "400px" },
  );
  signal.addEventListener("abort", () => observer.disconnect());

  /** @param {LibraryEntry} entry */
  function thumbnail(entry) {
    const image = el("span", { class: "thumbnail__image", "data-key": entry.thumbnail });
    const element = el(
      "button",
      { type: "button", class: "thumbnail", "data-picture": entry.artwork.picture },
      image,
      el("span", "thumbnail__name", pictureName(entry)),
    );
    element.addEventListener("click", () => openDetails(entry, refresh));
    observer.observe(image);
    return element;
  }

  const enqueue = makeQueue();
  async function refresh() {
    const entries = await enqueue(() => call("list_pictures", {}));
    observer.disconnect();
    near.clear();
    fill(own, ...entries.filter((entry) => !entry.credit).map(thumbnail));
    fill(builtIn, ...entries.filter((entry) => entry.credit).map(thumbnail));
    invitation.hidden = own.childElementCount > 0;
    return entries;
  }

  /** @param {string | null} id */
  async function show(id) {
    awaited = null;
    const entry = (await refresh()).find(({ artwork }) => artwork.picture === id);
    if (entry && !signal.aborted) openDetails(entry, refresh);
  }
  imports.addEventListener("imported", (event) => show(/** @type {CustomEvent} */ (event).detail), { signal });
  await show(awaited);
}
