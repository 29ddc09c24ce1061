// The largest size of a photo, in small squares. Only those under the pieces in view are held, where the whole would take 48 MB.

import { tileUrl } from "../../shell/backend.js";
import { clamp, range } from "../../shell/dom.js";

/** @import { JigsawBounds, JigsawDetails } from "#rust" */
/** @typedef {{ image: HTMLImageElement, hasArrived: boolean, usedIn: number }} Detail */

/** Those that are out of view are let go once there are more than this, which take 12 MB. */
const KEPT = 48;

export class Details {
  /** Called when all that were asked for have arrived. */
  onArrival = () => {};
  /** By their numbers, from the one that was used longest ago. @type {Map<number, Detail>} */
  #held = new Map();
  #awaited = 0;
  /** Counts the arrivals. Each has the view painted again, so whatever was not used in this round is out of view. */
  #round = 0;
  #grid;

  /** @param {JigsawDetails} grid */
  constructor(grid) {
    this.#grid = grid;
    this.width = grid.width;
    this.height = grid.height;
  }

  /** Whether all that lie under a part of the picture are here. @param {JigsawBounds} pixels */
  covers(pixels) {
    return this.#squaresUnder(pixels).every(({ index }) => this.#held.get(index)?.hasArrived);
  }

  /** @param {JigsawBounds} pixels */
  fetch(pixels) {
    for (const { index } of this.#squaresUnder(pixels)) {
      const detail = this.#held.get(index) ?? this.#request(index);
      detail.usedIn = this.#round;
      this.#held.delete(index);
      this.#held.set(index, detail);
    }
  }

  /** Paints those that are here. The context must be in the photo's pixels. @type {(context: CanvasRenderingContext2D, pixels: JigsawBounds) => void} */
  paint(context, pixels) {
    for (const { index, x, y } of this.#squaresUnder(pixels)) {
      const detail = this.#held.get(index);
      if (detail?.hasArrived) context.drawImage(detail.image, x, y);
    }
  }

  /** @param {JigsawBounds} pixels */
  #squaresUnder({ least, most }) {
    const { width, height, side } = this.#grid;
    const [columns, rows] = [width, height].map((length) => Math.ceil(length / side));
    /** @type {(from: number, to: number, count: number) => number[]} */
    const span = (from, to, count) => {
      const [first, last] = [from, to].map((place) => clamp(Math.floor(place / side), 0, count - 1));
      return range(last - first + 1).map((step) => first + step);
    };
    return span(least.y, most.y, rows).flatMap((row) =>
      span(least.x, most.x, columns).map((column) => ({
        index: row * columns + column,
        x: column * side,
        y: row * side,
      })),
    );
  }

  /** One that fails stays as it is, so it is not asked for at every stroke. @param {number} index */
  #request(index) {
    const detail = { image: new Image(), hasArrived: false, usedIn: this.#round };
    const settled = new AbortController();
    /** @param {Event} event */
    const settle = ({ type }) => {
      settled.abort();
      detail.hasArrived = type === "load";
      this.#awaited--;
      if (this.#awaited === 0) this.#endRound();
    };
    for (const type of ["load", "error"]) detail.image.addEventListener(type, settle, settled);
    this.#awaited++;
    detail.image.src = tileUrl(`${this.#grid.key}_${index}`);
    return detail;
  }

  #endRound() {
    for (const [index, { image, usedIn }] of this.#held) {
      if (this.#held.size <= KEPT || usedIn === this.#round) break;
      // This gives its pixels back without waiting for the garbage collector.
      image.removeAttribute("src");
      this.#held.delete(index);
    }
    this.#round++;
    this.onArrival();
  }
}
