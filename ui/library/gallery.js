// A grid of thumbnails. Each keeps its element from one list to the next, and so keeps the focus and its picture.

import { el, fill, setAttributes, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { isCaption, pictureName } from "../shell/names.js";
import { t } from "../shell/text.js";

/** @import { LibraryEntry } from "#rust" */
/** @import { LazyPainter } from "./lazy-painter.js" */

/** So many thumbnails are built at a time, as the player scrolls. */
const PAGE = 120;

class Thumbnail {
  image = el("span", "thumbnail__image");
  #name = el("span");
  #marks = el("span", "thumbnail__marks");

  /**
   * @param {LibraryEntry} entry
   * @param {(entry: LibraryEntry) => unknown} onPress
   */
  constructor(entry, onPress) {
    this.entry = entry;
    const attributes = { type: "button", class: "thumbnail", "data-picture": entry.artwork.picture };
    this.element = el("button", attributes, this.image, this.#name, this.#marks);
    this.element.addEventListener("click", () => {
      // A sheet gives the focus back to whatever had it, and Safari does not focus a button that is pressed.
      this.element.focus();
      onPress(this.entry);
    });
  }

  /** @param {LibraryEntry} entry */
  show(entry) {
    this.entry = entry;
    setText(this.#name, pictureName(entry));
    this.#name.className = entry.credit || isCaption(entry.name) ? "thumbnail__name" : "unseen";
    fill(
      this.#marks,
      entry.favourite && el("span", "thumbnail__favourite", icon("star"), el("span", "unseen", t("library.favourite"))),
      entry.solved && el("span", "thumbnail__solved", icon("check"), el("span", "unseen", t("daily.solved"))),
    );
  }
}

export class Gallery {
  element = el("div", "gallery");
  /** By the picture's id. @type {Map<string, Thumbnail>} */
  #thumbnails = new Map();

  /** @type {LibraryEntry[]} */
  entries = [];
  /** The ids that are chosen, while the player is choosing. @type {Set<string> | null} */
  #chosen = null;
  #pages = 1;
  #painter;
  #onPress;

  /**
   * @param {LazyPainter} painter
   * @param {(entry: LibraryEntry) => unknown} onPress
   */
  constructor(painter, onPress) {
    this.#painter = painter;
    this.#onPress = onPress;
  }

  /** @param {string} id */
  find(id) {
    const place = this.entries.findIndex(({ artwork }) => artwork.picture === id);
    if (place >= this.#pages * PAGE) this.#showPages(Math.ceil((place + 1) / PAGE));
    return this.#thumbnails.get(id);
  }

  /** @param {Set<string> | null} chosen */
  markChosen(chosen) {
    this.#chosen = chosen;
    for (const [id, { element }] of this.#thumbnails)
      setAttributes(element, { "aria-pressed": chosen && String(chosen.has(id)) });
  }

  /** @param {LibraryEntry[]} entries */
  show(entries) {
    this.entries = entries;
    this.#showPages(this.#pages);
  }

  /** @param {number} pages */
  #showPages(pages) {
    this.#pages = pages;
    const painter = this.#painter;
    const entries = this.entries.slice(0, pages * PAGE);
    const listed = new Set(entries.map(({ artwork }) => artwork.picture));
    for (const [id, thumbnail] of this.#thumbnails) {
      if (listed.has(id)) continue;
      this.#thumbnails.delete(id);
      painter.forget(thumbnail.image);
      removeKeepingFocus(thumbnail.element);
    }

    let next = this.element.firstElementChild;
    for (const entry of entries) {
      const thumbnail = this.#thumbnails.get(entry.artwork.picture) ?? new Thumbnail(entry, this.#onPress);
      this.#thumbnails.set(entry.artwork.picture, thumbnail);
      thumbnail.show(entry);
      painter.show(thumbnail.image, entry.thumbnail);
      if (thumbnail.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(thumbnail.element, next);
    }
    this.markChosen(this.#chosen);
    const last = this.element.lastElementChild;
    if (last && entries.length < this.entries.length) painter.whenNear(last, () => this.#showPages(pages + 1));
  }
}

/** If the element has the focus, a neighbour takes it over. @param {HTMLElement} element */
function removeKeepingFocus(element) {
  const neighbour = element.nextElementSibling ?? element.previousElementSibling;
  if (element === document.activeElement && neighbour instanceof HTMLElement) neighbour.focus();
  element.remove();
}
