// A grid of thumbnails. Each keeps its element from one list to the next, and so keeps the focus and its picture.

import { el, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { pictureName } from "../shell/names.js";
import { t } from "../shell/text.js";
import { openDetails } from "./details.js";

/** @import { LibraryEntry } from "#rust" */
/** @import { LazyPainter } from "./lazy-painter.js" */

class Thumbnail {
  image = el("span", "thumbnail__image");
  name = el("span", "thumbnail__name");
  /** Made only once it is needed, since most of a large library has none. @type {HTMLElement | undefined} */
  #solvedMark;

  /** @param {LibraryEntry} entry */
  constructor(entry) {
    this.entry = entry;
    const attributes = { type: "button", class: "thumbnail", "data-picture": entry.artwork.picture };
    this.element = el("button", attributes, this.image, this.name);
    this.element.addEventListener("click", () => this.open());
  }

  markSolved() {
    this.#solvedMark ??= el("span", "thumbnail__solved", icon("check"), el("span", "unseen", t("daily.solved")));
    this.element.append(this.#solvedMark);
  }

  open() {
    // A sheet gives the focus back to whatever had it, and Safari does not focus a button that is pressed.
    this.element.focus();
    openDetails(this.entry);
  }
}

export class Gallery {
  element = el("div", "gallery");
  /** By the picture's id. @type {Map<string, Thumbnail>} */
  #thumbnails = new Map();

  /** @param {string} id */
  find(id) {
    return this.#thumbnails.get(id);
  }

  /** @type {(entries: LibraryEntry[], painter: LazyPainter) => void} */
  show(entries, painter) {
    const listed = new Set(entries.map(({ artwork }) => artwork.picture));
    for (const [id, thumbnail] of this.#thumbnails) {
      if (listed.has(id)) continue;
      this.#thumbnails.delete(id);
      painter.forget(thumbnail.image);
      removeKeepingFocus(thumbnail.element);
    }

    let next = this.element.firstElementChild;
    for (const entry of entries) {
      const thumbnail = this.find(entry.artwork.picture) ?? new Thumbnail(entry);
      this.#thumbnails.set(entry.artwork.picture, thumbnail);
      thumbnail.entry = entry;
      setText(thumbnail.name, pictureName(entry));
      if (entry.solved) thumbnail.markSolved();
      painter.show(thumbnail.image, entry.thumbnail);
      if (thumbnail.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(thumbnail.element, next);
    }
  }
}

/** If the element has the focus, a neighbour takes it over. @param {HTMLElement} element */
function removeKeepingFocus(element) {
  const neighbour = element.nextElementSibling ?? element.previousElementSibling;
  if (element === document.activeElement && neighbour instanceof HTMLElement) neighbour.focus();
  element.remove();
}
