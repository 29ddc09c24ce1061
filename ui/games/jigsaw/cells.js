// An element for the frame and for each piece in view. They draw nothing: they hold the focus, and tell a screen reader what
// the canvas shows.

import { el, setAttributes } from "../../shell/dom.js";
import { between, holds, overlap, sizeOf, widened } from "./bounds.js";

/** @import { JigsawBounds } from "#rust" */
/** @import { Camera } from "./camera.js" */
/** @import { Pieces } from "./pieces.js" */

/** How many heights the stacking order tells apart, among groups of one size. */
const HEIGHTS_STACKED = 2_000_000;

export class Cells {
  frame = el("div", { class: "jigsaw__frame", "data-frame": true });
  element = el("div", "jigsaw__cells");
  /** The piece that Tab comes to. It keeps its element wherever the view goes. @type {number | undefined} */
  cursor;
  /** @type {Map<number, HTMLElement>} */
  #made = new Map();
  /** Some of these may be out of view, and so out of the page. @type {number[]} */
  #marked = [];
  #pieces;
  #camera;

  /**
   * @param {Pieces} pieces
   * @param {Camera} camera
   */
  constructor(pieces, camera) {
    this.#pieces = pieces;
    this.#camera = camera;
  }

  /** A piece has one element, whether it is on the table or in the strip. @param {number} id */
  of(id) {
    let cell = this.#made.get(id);
    if (!cell) {
      cell = el("div", { class: "jigsaw__piece", "data-cell": id, role: "button" });
      this.#made.set(id, cell);
      this.describe([id]);
    }
    return cell;
  }

  /** @param {number[]} ids Pieces that have changed. */
  describe(ids) {
    const pieces = this.#pieces;
    for (const id of ids) {
      const cell = this.#made.get(id);
      if (cell) setAttributes(cell, { "aria-label": pieces.describe(id), "data-movable": pieces.isLoose(id) });
    }
  }

  /** @type {(selected: number[], hinted: number[]) => void} */
  mark(selected, hinted) {
    for (const id of this.#marked) this.of(id).removeAttribute("data-mark");
    for (const id of selected) this.of(id).dataset.mark = "selected";
    for (const id of hinted) this.of(id).dataset.mark = "hint";
    this.#marked = [...selected, ...hinted];
  }

  /** @param {number | undefined} id */
  setCursor(id) {
    if (this.cursor !== undefined && this.cursor !== id) this.of(this.cursor).removeAttribute("tabindex");
    this.cursor = id;
    if (id === undefined) return;
    this.of(id).tabIndex = 0;
    this.place([id]);
  }

  placeFrame() {
    this.#layOver(this.frame, this.#pieces.frame);
  }

  /** Lays the elements of these pieces over them, or takes them off the table. @param {number[]} ids */
  place(ids) {
    const pieces = this.#pieces;
    const { seen } = this.#camera;
    const near = widened(seen, Math.min(pieces.cell.x, pieces.cell.y) / 2);
    for (const id of ids) {
      const isInView = pieces.isOnTable(id) && holds(near, pieces.all[id].at);
      const isWanted = isInView || (id === this.cursor && pieces.isOnTable(id));
      const cell = isWanted ? this.of(id) : this.#made.get(id);
      if (!cell) continue;
      const isHere = cell.parentNode === this.element;
      if (isHere && !isWanted) cell.remove();
      if (!isWanted) continue;
      const room = this.#roomOf(id);
      // Of a piece at the edge of the view, only the part that can be pressed.
      this.#layOver(cell, isInView && !holds(seen, pieces.all[id].at) ? overlap(room, seen) : room);
      cell.style.zIndex = String(this.#layerOf(id));
      if (!isHere) this.element.append(cell);
    }
  }

  /** The room of a piece without its knobs. @param {number} id */
  #roomOf(id) {
    const { at, turns } = this.#pieces.all[id];
    const { x, y } = this.#pieces.cell;
    const [across, down] = turns % 2 === 0 ? [x / 2, y / 2] : [y / 2, x / 2];
    return between(at.x - across, at.y - down, at.x + across, at.y + down);
  }

  /** As `Pieces.stacked` has it. @param {number} id */
  #layerOf(id) {
    const pieces = this.#pieces;
    if (!pieces.isLoose(id)) return 0;
    const smallness = pieces.ids.length - pieces.members(id).length;
    return smallness * HEIGHTS_STACKED + Math.min(pieces.all[id].height, HEIGHTS_STACKED - 1);
  }

  /** @type {(element: HTMLElement, bounds: JigsawBounds) => void} */
  #layOver({ style }, bounds) {
    const { scale, seen } = this.#camera;
    const { width, height } = sizeOf(bounds);
    style.left = `${(bounds.least.x - seen.least.x) * scale}px`;
    style.top = `${(bounds.least.y - seen.least.y) * scale}px`;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
  }
}
