// The largest size of a photo, in small squares. Only those under the pieces in view are held, where the whole would take 48 MB.

import { fetchTile } from "../../shell/backend.js";
import { clamp, range } from "../../shell/dom.js";
import { freeCanvas, makeCanvas } from "./surface.js";

/** @import { JigsawBounds, JigsawDetails } from "#rust" */
/** A detail's number, and where it starts in the photo. @typedef {{ index: number, x: number, y: number }} Square */
/** It has no canvas until it has arrived. @typedef {{ canvas?: HTMLCanvasElement, usedIn: number }} Detail */

/** Those that are out of view are let go once there are more than this, which take 14 MB. */
const KEPT = 48;
/** A detail fades in over its neighbour within so many pixels, because an edge would show as a line. */
const BLEND = 12;

/** Fades the canvas in from its top left corner to this point. @type {(context: CanvasRenderingContext2D, x: number, y: number) => void} */
function fadeIn(context, x, y) {
  const fading = context.createLinearGradient(0, 0, x, y);
  fading.addColorStop(0, "black");
  fading.addColorStop(1, "transparent");
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = fading;
  context.fillRect(0, 0, x || context.canvas.width, y || context.canvas.height);
}

/**
 * Gives a canvas, whose pixels can be given back at once. Of an image, browsers keep them for as long as they like.
 * @param {string} key
 * @param {Square} square
 */
async function load(key, { x, y }) {
  const bitmap = await createImageBitmap(await fetchTile(key));
  const context = makeCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  if (x > 0) fadeIn(context, BLEND, 0);
  if (y > 0) fadeIn(context, 0, BLEND);
  bitmap.close();
  return context.canvas;
}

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
    return this.#squaresUnder(pixels).every(({ index }) => this.#held.get(index)?.canvas);
  }

  /** @param {JigsawBounds} pixels */
  fetch(pixels) {
    for (const square of this.#squaresUnder(pixels)) {
      const { index } = square;
      const detail = this.#held.get(index) ?? this.#request(square);
      detail.usedIn = this.#round;
      this.#held.delete(index);
      this.#held.set(index, detail);
    }
  }

  /** Paints those that are here. The context must be in the photo's pixels. @type {(context: CanvasRenderingContext2D, pixels: JigsawBounds) => void} */
  paint(context, pixels) {
    for (const { index, x, y } of this.#squaresUnder(pixels)) {
      const canvas = this.#held.get(index)?.canvas;
      if (canvas) context.drawImage(canvas, x, y);
    }
  }

  /** In the order of painting. @type {(pixels: JigsawBounds) => Square[]} */
  #squaresUnder({ least, most }) {
    const { width, height, side } = this.#grid;
    const [columns, rows] = [width, height].map((length) => Math.ceil(length / side));
    /** @type {(from: number, to: number, count: number) => number[]} */
    const span = (from, to, count) => {
      const [first, last] = [from - BLEND - 1, to].map((place) => clamp(Math.floor(place / side), 0, count - 1));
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

  /** Any that are still on their way are left to the garbage collector. */
  letGoOfAll() {
    for (const index of this.#held.keys()) this.#letGo(index);
  }

  /** One that fails stays without a canvas, so it is not asked for at every stroke. @param {Square} square */
  #request(square) {
    /** @type {Detail} */
    const detail = { usedIn: this.#round };
    /** @param {HTMLCanvasElement | undefined} canvas */
    const settle = (canvas) => {
      detail.canvas = canvas;
      this.#awaited--;
      if (this.#awaited === 0) this.#endRound();
    };
    this.#awaited++;
    load(`${this.#grid.key}_${square.index}`, square).then(settle, () => settle(undefined));
    return detail;
  }

  #endRound() {
    for (const [index, { usedIn }] of this.#held) {
      if (this.#held.size > KEPT && usedIn < this.#round) this.#letGo(index);
    }
    this.#round++;
    this.onArrival();
  }

  /** @param {number} index */
  #letGo(index) {
    const canvas = this.#held.get(index)?.canvas;
    if (canvas) freeCanvas(canvas);
    this.#held.delete(index);
  }
}
