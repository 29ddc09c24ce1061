// The places in the strip. Only those in view have a canvas, so a thousand cost no more than a screenful.

import { el } from "../../shell/dom.js";
import { HEIGHTS } from "./painter.js";
import { freeCanvas, makeCanvas } from "./surface.js";

/** @import { JigsawBoard } from "./board.js" */

export class Slots {
  /** The side of a place, in CSS pixels. */
  size = 0;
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
      rootMargin: "40%",
    });
    board.stage.signal.addEventListener("abort", () => this.show([]));
  }

  /** @param {number} id */
  of(id) {
    return this.#slots.get(id);
  }

  /** Each place keeps its element, and so its piece keeps the focus. @param {number[]} shown */
  show(shown) {
    const wanted = new Set(shown);
    for (const [id, slot] of this.#slots) {
      if (wanted.has(id)) continue;
      this.#watcher.unobserve(slot);
      this.#unpaint(id);
      this.#slots.delete(id);
      slot.remove();
    }
    let next = this.#scroller.firstElementChild;
    for (const id of shown) {
      const slot = this.#slots.get(id) ?? this.#add(id);
      if (slot === next) next = next.nextElementSibling;
      else this.#scroller.insertBefore(slot, next);
    }
    for (const [id, { turns }] of this.#painted) {
      if (turns !== this.#board.pieces.all[id].turns) this.#paint(id);
    }
  }

  repaint() {
    for (const id of this.#painted.keys()) this.#paint(id);
  }

  /** @param {number} id */
  #add(id) {
    const cell = this.#board.cells.of(id);
    // It may have lain on the table.
    cell.removeAttribute("style");
    const slot = el("div", { class: "jigsaw__slot", "data-slot": id }, cell);
    this.#slots.set(id, slot);
    this.#watcher.observe(slot);
    return slot;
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
