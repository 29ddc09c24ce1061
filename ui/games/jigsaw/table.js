// Shows the table on one canvas as large as its window, whatever the zoom and however many the pieces.
//
// A pan slides the pixels, and paints the strips that come into view. A zoom stretches a copy of the last sharp view over a
// small overview of the whole table, and the view is painted anew when it rests.

import { motionIsReduced } from "../../shell/appearance.js";
import { el } from "../../shell/dom.js";
import { fromPixels, sizeOf, widened } from "./bounds.js";
import { blend, easeOut } from "./flights.js";
import { freeCanvas, Surface } from "./surface.js";

/** @import { JigsawBounds } from "#rust" */
/** @import { Lens } from "./bounds.js" */
/** @import { Scene } from "./scene.js" */

/** How long painting may go on in one frame. These are all in milliseconds. */
const FRAME_BUDGET = 9;
/** A view that has not moved for this long is at rest. */
const REST = 110;
const GLIDE = 260;
/** A copy that is stretched by more than this looks soft, so a view of few pieces is then painted in mid-zoom. */
const MOST_STRETCH = 1.7;
const FEW_PIECES = 120;
/** The long side of the overview, in pixels. */
const OVERVIEW_SIDE = 900;

export class Table {
  element = el("div", "jigsaw__table");
  /** Called when the view has come to rest after a move. */
  onRest = () => {};
  /** Called before a blank view is painted whole, so that it can first be given its final size. */
  onBlank = () => {};
  /** The lens that the view is to have. @type {Lens} */
  #wanted = { scale: 1, x: 0, y: 0 };
  /** @type {{ from: Lens, began: number } | null} */
  #glide = null;
  /** When the view last moved, or null while it is at rest. @type {number | null} */
  #movedAt = null;
  /** The view is empty, and must be painted whole before it is seen. */
  #isBlank = true;
  #clothShift = { x: 0, y: 0 };
  #frame = 0;
  #scene;
  #signal;
  #view;
  #lastSharpView;
  #overview;

  /**
   * @param {Scene} scene
   * @param {AbortSignal} signal
   */
  constructor(scene, signal) {
    this.#scene = scene;
    this.#signal = signal;
    this.#view = new Surface(scene);
    this.#lastSharpView = new Surface(scene);
    this.#overview = new Surface(scene);
    this.#view.canvas.className = "jigsaw__canvas";
    this.#view.canvas.setAttribute("aria-hidden", "true");
    this.element.append(this.#view.canvas);
    scene.marks.onChange = (bounds) => this.spoil(bounds);
    // A phone takes the pixels of a canvas away when it is short of memory.
    this.#view.canvas.addEventListener("contextrestored", () => this.spoilAll());
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      for (const { canvas } of [this.#view, this.#lastSharpView, this.#overview]) freeCanvas(canvas);
    });
  }

  /** Says how large the table is. @param {JigsawBounds} bounds Where the centre of a piece may be. */
  setExtent(bounds) {
    const whole = widened(bounds, this.#scene.pieces.reach);
    const { width, height } = sizeOf(whole);
    const scale = OVERVIEW_SIDE / Math.max(width, height);
    const lens = { scale, x: -whole.least.x * scale, y: -whole.least.y * scale };
    if (JSON.stringify(lens) === JSON.stringify(this.#overview.lens)) return;
    this.#overview.resize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.#overview.aim(lens);
  }

  /** @param {{ width: number, height: number }} size In CSS pixels. */
  resize(size) {
    const [width, height] = [size.width, size.height].map((length) => Math.round(length * devicePixelRatio));
    const { style } = this.#view.canvas;
    Object.assign(style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    this.#view.resize(width, height);
    this.#isBlank = true;
    this.#drawSoon();
  }

  /** @type {(lens: Lens, glides: boolean) => void} */
  lookThrough(lens, glides) {
    const now = performance.now();
    this.#glide = glides && !motionIsReduced() ? { from: this.#view.lens, began: now } : null;
    this.#wanted = lens;
    this.#movedAt = now;
    this.#drawSoon();
  }

  /** Notes a change to the pieces whose centres are in these bounds. @param {JigsawBounds} bounds */
  spoil(bounds) {
    this.#view.spoil(bounds);
    this.#overview.spoil(bounds);
    this.#drawSoon();
  }

  spoilAll() {
    this.#view.spoilAll();
    this.#overview.spoilAll();
    this.#drawSoon();
  }

  /** For a change that is too fine for the overview. */
  spoilView() {
    this.#view.spoilAll();
    this.#drawSoon();
  }

  /** A new size empties the canvas after this frame's callbacks have run, so it cannot wait for the next. */
  drawIfBlank() {
    if (this.#isBlank) this.#draw();
  }

  #drawSoon() {
    if (this.#frame || this.#signal.aborted) return;
    this.element.toggleAttribute("data-drawing", true);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const now = performance.now();
    const { flights, marks } = this.#scene;
    for (const bounds of flights.advance(now)) this.spoil(bounds);
    marks.advance(now);
    if (this.#isBlank) this.#paintAnew();
    else this.#follow(this.#lensAt(now));
    if (this.#movedAt !== null && now - this.#movedAt > REST) this.#comeToRest();

    const deadline = now + FRAME_BUDGET;
    if (!this.#view.isFleeting) this.#view.repaint(deadline);
    const isMoving = this.#movedAt !== null || flights.all.length > 0 || marks.isFlashing;
    const hasTimeLeft = this.#view.isFresh && performance.now() < deadline;
    if (!isMoving && hasTimeLeft) this.#overview.repaint(deadline);

    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (isMoving || !this.#view.isFresh || !this.#overview.isFresh) this.#drawSoon();
    else this.element.removeAttribute("data-drawing");
  }

  #paintAnew() {
    this.onBlank();
    this.#glide = null;
    this.#isBlank = false;
    this.#view.isFleeting = false;
    this.#view.aim(this.#wanted);
    this.#view.repaint(Infinity);
  }

  /** The lens for this frame, which is on the way to the wanted one during a glide. @param {number} now */
  #lensAt(now) {
    if (!this.#glide) return this.#wanted;
    const { from, began } = this.#glide;
    const to = this.#wanted;
    this.#movedAt = now;
    if (now - began >= GLIDE) {
      this.#glide = null;
      return to;
    }
    const part = easeOut((now - began) / GLIDE);
    const [x, y] = [blend(from.x, to.x, part), blend(from.y, to.y, part)].map(Math.round);
    return { scale: blend(from.scale, to.scale, part), x, y };
  }

  /** @param {Lens} lens */
  #follow(lens) {
    const shown = this.#view.lens;
    const [dx, dy] = [lens.x - shown.x, lens.y - shown.y];
    const isSameScale = lens.scale === shown.scale;
    if (isSameScale && dx === 0 && dy === 0) return;
    if (!isSameScale || this.#view.isFleeting) return this.#stretchTo(lens);
    this.#view.slideTo(lens);
    this.#clothShift = { x: this.#clothShift.x + dx / devicePixelRatio, y: this.#clothShift.y + dy / devicePixelRatio };
    this.element.style.backgroundPosition = `${this.#clothShift.x}px ${this.#clothShift.y}px`;
  }

  /** @param {Lens} lens */
  #stretchTo(lens) {
    const view = this.#view;
    if (!this.#view.isFleeting) this.#keepSharpView();
    this.#view.isFleeting = true;
    view.aim(lens);
    const stretch = lens.scale / this.#lastSharpView.lens.scale;
    const isSoft = stretch > MOST_STRETCH || stretch < 1 / MOST_STRETCH;
    if (isSoft && this.#scene.countIn(fromPixels(view.pixels, lens)) <= FEW_PIECES) {
      view.repaint(Infinity);
      this.#keepSharpView();
      return;
    }
    view.clear();
    view.copyFrom(this.#overview);
    view.copyFrom(this.#lastSharpView);
  }

  #keepSharpView() {
    const { canvas, lens } = this.#view;
    this.#lastSharpView.resize(canvas.width, canvas.height);
    this.#lastSharpView.aim(lens);
    this.#lastSharpView.copyFrom(this.#view);
  }

  #comeToRest() {
    this.#movedAt = null;
    // What was painted in mid-zoom lacks its details.
    if (this.#view.isFleeting) this.#view.spoilAll();
    this.#view.isFleeting = false;
    this.#lastSharpView.resize(0, 0);
    this.onRest();
  }
}
