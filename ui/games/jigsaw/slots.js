// The places in the strip. Only those near the view have an element and a canvas, so a thousand cost no more than a screenful.

import { clamp, el } from "../../shell/dom.js";
import { HEIGHTS } from "./painter.js";
import { freeCanvas, makeCanvas } from "./surface.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */

/** A strip of no more pieces than this has an element for each, so that a screen reader can list them all. */
const MOST_LISTED_WHOLE = 100;
/** How far beyond each end of the view pieces are painted, as a share of its length. */
const MARGIN = 0.4;

export class Slots {
  /** The side of a place, in CSS pixels. */
  size = 0;
  /** How many places lie side by side across the strip. */
  rows = 1;
  /** The pieces that the strip shows, in its order, each with its position in that. @type {Map<number, number>} */
  #positions = new Map();
  /** @type {Map<number, HTMLElement>} */
  #slots = new Map();
  /** The places in view, each with the turns that its piece was painted at. @type {Map<number, { context: CanvasRenderingContext2D, turns: number }>} */
  #painted = new Map();
  #board;
  #scroller;
  #watcher;

  /**
   * @param {JigsawBoard} board
   * @param {HTMLElement} scroller
   */
  constructor(board, scroller) {
    this.#board = board;
    this.#scroller = scroller;
    this.#watcher = new IntersectionObserver((changes) => this.#followView(changes), {
      root: scroller,
      rootMargin: `${100 * MARGIN}%`,
    });
    scroller.addEventListener("scroll", () => this.place());
    board.stage.signal.addEventListener("abort", () => this.show([]));
  }

  /** Whether a piece is in the strip, though it may be scrolled out of view. @param {number} id */
  has(id) {
    return this.#positions.has(id);
  }

  /** The element of a piece's place, if it has one now. @param {number} id */
  of(id) {
    return this.#slots.get(id);
  }

  /** The point of the window at which a piece in the strip has its centre. @type {(id: number) => JigsawPoint} */
  centreOf(id) {
    const { left, top } = this.#scroller.getBoundingClientRect();
    const { scrollLeft, scrollTop } = this.#scroller;
    const { column, row } = this.#cellOf(id);
    return { x: left - scrollLeft + (column + 0.5) * this.size, y: top - scrollTop + (row + 0.5) * this.size };
  }

  /** @param {number[]} shown */
  show(shown) {
    this.#positions = new Map(shown.map((id, position) => [id, position]));
    this.place();
    for (const [id, { turns }] of this.#painted) {
      if (turns !== this.#board.pieces.all[id].turns) this.#paint(id);
    }
  }

  /** Makes and removes elements to suit the view. A place that stays keeps its element, and so its piece keeps the focus. */
  place() {
    const wanted = new Set(this.#wanted());
    for (const id of this.#slots.keys()) {
      if (!wanted.has(id)) this.#remove(id);
    }
    let next = this.#scroller.firstElementChild;
    for (const id of wanted) {
      const slot = this.#slots.get(id) ?? this.#add(id);
      const { column, row } = this.#cellOf(id);
      slot.style.gridArea = `${row + 1} / ${column + 1}`;
      if (slot === next) next = next.nextElementSibling;
      else this.#scroller.insertBefore(slot, next);
    }
  }

  repaint() {
    for (const id of this.#painted.keys()) this.#paint(id);
  }

  /** The pieces that need an element, in order. The last gives the strip its length, and the cursor holds the focus. */
  #wanted() {
    const shown = [...this.#positions.keys()];
    if (shown.length <= MOST_LISTED_WHOLE) return shown;
    const { strip, cells } = this.#board;
    const placesIn = (/** @type {number} */ length) => Math.ceil(length / this.size) * this.rows;
    const viewLength = strip.axis === "x" ? innerWidth : innerHeight;
    const count = placesIn((1 + 2 * MARGIN) * viewLength) + this.rows;
    const start = placesIn(strip.scrolled - MARGIN * viewLength) - this.rows;
    // The browser has not yet scrolled back in a strip that has just become shorter.
    const first = clamp(start, 0, Math.max(0, shown.length - count));
    const isNear = (/** @type {number} */ position) => position >= first && position < first + count;
    return shown.filter((id, position) => isNear(position) || position === shown.length - 1 || id === cells.cursor);
  }

  /** Where a piece lies in the strip's grid. @param {number} id */
  #cellOf(id) {
    const position = this.#positions.get(id) ?? 0;
    const [along, across] = [Math.floor(position / this.rows), position % this.rows];
    return this.#board.strip.axis === "x" ? { column: along, row: across } : { column: across, row: along };
  }

  /** @param {number} id */
  #add(id) {
    const cell = this.#board.cells.of(id);
    // It may have lain on the table.
    cell.removeAttribute("style");
    const slot = el("div", { class: "jigsaw__slot", "data-slot": id }, cell);
    slot.toggleAttribute("data-lifted", this.#board.scene.lifted.has(id));
    this.#slots.set(id, slot);
    this.#watcher.observe(slot);
    return slot;
  }

  /** @param {number} id */
  #remove(id) {
    const slot = /** @type {HTMLElement} */ (this.#slots.get(id));
    this.#watcher.unobserve(slot);
    this.#unpaint(id);
    this.#slots.delete(id);
    slot.remove();
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #followView(changes) {
    for (const { target, isIntersecting } of changes) {
      const id = Number(target.getAttribute("data-slot"));
      if (this.#slots.get(id) !== target) continue;
      if (isIntersecting) this.#paint(id);
      else this.#unpaint(id);
    }
  }

  /** @param {number} id */
  #paint(id) {
    const { pieces, painter } = this.#board;
    const { turns } = pieces.all[id];
    const side = Math.round(this.size * devicePixelRatio);
    const context = this.#painted.get(id)?.context ?? makeCanvas(0, 0);
    Object.assign(context.canvas, { width: side, height: side });
    const lens = { scale: side / (2.04 * pieces.reach), x: side / 2, y: side / 2 };
    painter.paint({ context, lens }, { ids: [id], pose: { at: { x: 0, y: 0 }, turns } }, { height: HEIGHTS.loose });
    this.#painted.set(id, { context, turns });
    if (!context.canvas.isConnected) this.#slots.get(id)?.prepend(context.canvas);
  }

  /** @param {number} id */
  #unpaint(id) {
    const painted = this.#painted.get(id);
    if (painted) freeCanvas(painted.context.canvas);
    this.#painted.delete(id);
  }
}
