// The player's photos on a screen: a press opens one, or chooses it among several.

import { isFocusAdrift } from "../shell/focus.js";
import { takeAwaited } from "./awaited.js";
import { findPicture, watchChanges } from "./changes.js";
import { Choosing } from "./choosing.js";
import { openDetails } from "./details.js";
import { Gallery } from "./gallery.js";

/** @import { LibraryEntry } from "#rust" */
/** @import { LazyPainter } from "./lazy-painter.js" */

export class PhotoGrid {
  #list;
  #signal;

  /**
   * @param {LazyPainter} painter
   * @param {() => Promise<LibraryEntry[]>} list
   * @param {AbortSignal} signal
   */
  constructor(painter, list, signal) {
    this.#list = list;
    this.#signal = signal;
    /** @type {Gallery} */
    this.gallery = new Gallery(painter, (entry) => this.choosing.toggle(entry.artwork.picture) || openDetails(entry));
    this.choosing = new Choosing(this.gallery);
  }

  /**
   * Shows the photos now, and again after every change.
   * @param {HTMLElement} spare Takes the focus when what had it has gone.
   */
  follow(spare) {
    watchChanges(this.#signal, async (id) => {
      await this.refresh();
      if (isFocusAdrift()) ((id && this.gallery.find(id)?.element) || spare).focus();
    });
    return this.refresh();
  }

  async refresh() {
    // Taken before the list is asked for, so that the list is new enough to hold it.
    const awaited = takeAwaited();
    const photos = await this.#list();
    if (this.#signal.aborted) return;
    this.gallery.show(photos);
    this.choosing.follow();
    this.choosing.button.hidden = photos.length < 2;
    if (!awaited) return;
    const thumbnail = this.gallery.find(awaited.id);
    thumbnail?.element.focus();
    const entry = awaited.opens && (thumbnail?.entry ?? (await findPicture(awaited.id)));
    if (entry && !this.#signal.aborted) openDetails(entry);
  }
}
