// Paints only the thumbnails that are near the view, which keeps a large library's memory small.

import { paint } from "../board/picture.js";

/** Thumbnails that a fast scroll passes by are never asked for. */
const SCROLL_REST = 60;

export class LazyPainter {
  /** @type {Set<HTMLElement>} */
  #near = new Set();
  #resting = 0;
  #observer;
  #scroller;
  /** @type {IntersectionObserver | undefined} */
  #endWatcher;

  /**
   * @param {HTMLElement} scroller
   * @param {AbortSignal} signal
   */
  constructor(scroller, signal) {
    this.#scroller = { root: scroller, rootMargin: "400px" };
    this.#observer = new IntersectionObserver((changes) => this.#follow(changes), this.#scroller);
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      this.#endWatcher?.disconnect();
    });
  }

  /** @type {(image: HTMLElement, key: string) => void} */
  show(image, key) {
    image.dataset.key = key;
    this.#observer.observe(image);
    if (!this.#near.has(image)) return;
    // Cleared first, so that a picture which failed to load is asked for again: its file may have come back.
    image.style.backgroundImage = "";
    paint(image, key);
  }

  /** Only the latest wish counts. @type {(element: Element, act: () => void) => void} */
  whenNear(element, act) {
    this.#endWatcher?.disconnect();
    this.#endWatcher = new IntersectionObserver((changes, watcher) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      act();
    }, this.#scroller);
    this.#endWatcher.observe(element);
  }

  /** @param {HTMLElement} image */
  forget(image) {
    this.#observer.unobserve(image);
    this.#near.delete(image);
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #follow(changes) {
    const isFirstSight = this.#resting === 0;
    for (const { target, isIntersecting } of changes) {
      const image = /** @type {HTMLElement} */ (target);
      if (isIntersecting) this.#near.add(image);
      else if (this.#near.delete(image)) image.style.backgroundImage = "";
    }
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#paintNear(), isFirstSight ? 0 : SCROLL_REST);
  }

  #paintNear() {
    for (const image of this.#near) paint(image, image.dataset.key ?? "");
  }
}
