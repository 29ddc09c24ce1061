// A canvas that shows a part of the table. It paints again only what has changed, and only so much in one frame.

import { between, fromPixels, isEmpty, overlap, overlaps, sizeOf, toPixels, union, widened } from "./bounds.js";

/** @import { JigsawBounds } from "#rust" */
/** @import { Lens } from "./bounds.js" */
/** @import { Scene } from "./scene.js" */

/** A box with more pieces than this is painted in halves, so that a frame can end between them. */
const MOST_AT_ONCE = 120;
/** Unless it is as small as this, in pixels, as where pieces lie in a heap. */
const SMALLEST_HALVED = 64;

/** A canvas and its context. Give it back with `freeCanvas`. @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function makeCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps it off the GPU, where WebKit's caches of clipped paths take hundreds of megabytes.
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** Gives a canvas's pixels back at once, where the garbage collector would let many pile up. @param {HTMLCanvasElement} canvas */
export function freeCanvas(canvas) {
  canvas.remove();
  Object.assign(canvas, { width: 0, height: 0 });
}

/** @param {JigsawBounds} box */
function halves(box) {
  const { least, most } = box;
  const { width, height } = sizeOf(box);
  const middle = { x: least.x + Math.floor(width / 2), y: least.y + Math.floor(height / 2) };
  if (width > height) return [between(least.x, least.y, middle.x, most.y), between(middle.x, least.y, most.x, most.y)];
  return [between(least.x, least.y, most.x, middle.y), between(least.x, middle.y, most.x, most.y)];
}

export class Surface {
  context = makeCanvas(0, 0);
  canvas = this.context.canvas;
  /** @type {Lens} */
  lens = { scale: 1, x: 0, y: 0 };
  /** It shows a moment of a zoom. */
  isFleeting = false;
  /** The boxes of pixels that are out of date. @type {JigsawBounds[]} */
  #stale = [];
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  get isFresh() {
    return this.#stale.length === 0;
  }

  get pixels() {
    return between(0, 0, this.canvas.width, this.canvas.height);
  }

  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    if (width !== this.canvas.width || height !== this.canvas.height) Object.assign(this.canvas, { width, height });
    this.spoilAll();
  }

  /** Looks through another lens. The pixels stay as they are until they are painted. @param {Lens} lens */
  aim(lens) {
    this.lens = lens;
    this.spoilAll();
  }

  spoilAll() {
    this.#stale = [];
    this.#addStale(this.pixels);
  }

  /** Notes a change to the pieces whose centres are in these bounds. @param {JigsawBounds} bounds */
  spoil(bounds) {
    this.#addStale(toPixels(widened(bounds, this.#scene.painter.reachThrough(this.lens)), this.lens));
  }

  /** Moves to a lens of the same scale, a whole number of pixels away, and keeps what is still in view. @param {Lens} lens */
  slideTo(lens) {
    const { context, canvas } = this;
    const { width, height } = canvas;
    const [dx, dy] = [lens.x - this.lens.x, lens.y - this.lens.y];
    context.globalCompositeOperation = "copy";
    context.drawImage(canvas, dx, dy);
    context.globalCompositeOperation = "source-over";
    const moved = this.#stale.map(({ least, most }) => between(least.x + dx, least.y + dy, most.x + dx, most.y + dy));
    const newColumns = dx > 0 ? between(0, 0, dx, height) : between(width + dx, 0, width, height);
    const newRows = dy > 0 ? between(0, 0, width, dy) : between(0, height + dy, width, height);
    // They are not merged, because two strips along the edges would make the whole canvas.
    this.#stale = [newColumns, newRows, ...moved]
      .map((box) => overlap(box, this.pixels))
      .filter((box) => !isEmpty(box));
    this.lens = lens;
  }

  /** Stretches what another surface shows over the same part of the table here. @param {Surface} source */
  copyFrom(source) {
    const shared = overlap(fromPixels(source.pixels, source.lens), fromPixels(this.pixels, this.lens));
    if (isEmpty(shared)) return;
    /** @type {(lens: Lens) => [number, number, number, number]} */
    const placeIn = ({ scale, x, y }) => {
      const { width, height } = sizeOf(shared);
      return [shared.least.x * scale + x, shared.least.y * scale + y, width * scale, height * scale];
    };
    this.context.clearRect(...placeIn(this.lens));
    this.context.drawImage(source.canvas, ...placeIn(source.lens), ...placeIn(this.lens));
  }

  clear() {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Paints stale boxes, and at least one, until a time. @param {number} deadline */
  repaint(deadline) {
    for (let box = this.#stale.shift(); box; box = this.#stale.shift()) {
      const { width, height } = sizeOf(box);
      const isCrowded = this.#scene.countIn(fromPixels(box, this.lens)) > MOST_AT_ONCE;
      if (isCrowded && Math.max(width, height) > SMALLEST_HALVED) {
        this.#stale.unshift(...halves(box));
        continue;
      }
      this.#paint(box);
      if (performance.now() > deadline) return;
    }
  }

  /** @param {JigsawBounds} box */
  #paint(box) {
    const { context, lens } = this;
    const { width, height } = sizeOf(box);
    context.save();
    context.beginPath();
    context.rect(box.least.x, box.least.y, width, height);
    context.clip();
    context.clearRect(box.least.x, box.least.y, width, height);
    this.#scene.paint(this, fromPixels(box, lens));
    context.restore();
  }

  /** @param {JigsawBounds} pixels */
  #addStale(pixels) {
    const box = overlap(pixels, this.pixels);
    if (isEmpty(box)) return;
    const touching = this.#stale.filter((other) => overlaps(box, other));
    this.#stale = this.#stale.filter((other) => !touching.includes(other));
    this.#stale.push(touching.reduce(union, box));
  }
}
