// The finished picture in several sizes. Each is fetched when a zoom first needs it.

import { call, tileUrl } from "../../shell/backend.js";
import { showError } from "../../shell/toast.js";
import { Details } from "./details.js";

/** @import { JigsawCut, JigsawImage, JigsawSetup } from "#rust" */

/**
 * Asks Rust for the cut. A picture that has gone missing leaves the pieces plain.
 * @type {(setup: JigsawSetup) => Promise<JigsawCut>}
 */
export function loadCut({ artwork, pattern }) {
  const cutPlain = (/** @type {unknown} */ error) => {
    showError(error);
    return call("cut_jigsaw", { design: { artwork: null, pattern } });
  };
  return call("cut_jigsaw", { design: { artwork, pattern } }).catch(cutPlain);
}

/** A picture that is only looked at, and not worked on, may be enlarged by this much before a larger size is worth its memory. */
const MOST_UNNOTICED_ENLARGEMENT = 1.2;

/** The smallest size that is sharp when it is drawn so many pixels wide. @type {(sizes: JigsawImage[], width: number) => JigsawImage} */
const sizeFor = (sizes, width) => sizes.find((size) => size.width >= width) ?? sizes[sizes.length - 1];

export class Photo {
  /** Called when a larger size has arrived, so that what was drawn without it can be drawn again. */
  onArrival = () => {};
  /** @type {Map<JigsawImage, Promise<unknown>>} */
  #requests = new Map();
  /** @type {Map<JigsawImage, HTMLImageElement>} */
  #arrived = new Map();
  #allSizes;
  /** Those that are drawn whole. */
  #sizes;

  /** @param {JigsawCut} cut Each of its sizes is twice as wide as the one before. */
  constructor({ sizes, details }) {
    this.#allSizes = sizes;
    this.#sizes = details ? sizes.slice(0, -1) : sizes;
    this.details = details && new Details(details);
  }

  /** The key of the picture for an element that is so many pixels wide. @param {number} width */
  keyFor(width) {
    return sizeFor(this.#allSizes, width / MOST_UNNOTICED_ENLARGEMENT).key;
  }

  /** The details, if the picture is drawn so many pixels wide that no whole size is sharp. @param {number} width */
  detailsFor(width) {
    return width > sizeFor(this.#sizes, width).width ? this.details : null;
  }

  /** Resolves once the size for a width has arrived, or has failed to. @param {number} width */
  fetch(width) {
    const size = sizeFor(this.#sizes, width);
    if (!this.#requests.has(size)) this.#requests.set(size, this.#request(size));
    return this.#requests.get(size);
  }

  /** The image for a width or, while that is on its way, the nearest one that is here. @param {number} width */
  imageFor(width) {
    this.fetch(width);
    const wanted = this.#sizes.indexOf(sizeFor(this.#sizes, width));
    const nearestFirst = [...this.#sizes.slice(wanted), ...this.#sizes.slice(0, wanted).reverse()];
    const size = nearestFirst.find((size) => this.#arrived.has(size));
    return size && this.#arrived.get(size);
  }

  /** It is not decoded ahead, for which WebKit would keep a second copy. @param {JigsawImage} size */
  #request(size) {
    return new Promise((resolve) => {
      const image = new Image();
      image.onerror = resolve;
      image.onload = () => {
        const isSharper = [...this.#arrived.keys()].every(({ width }) => width < size.width);
        this.#arrived.set(size, image);
        if (isSharper) this.onArrival();
        resolve(null);
      };
      image.src = tileUrl(size.key);
    });
  }
}
