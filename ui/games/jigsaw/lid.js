// The picture on the box. It is dragged to move it, and by its corner to resize it. A press shows it large for a closer look.

import { ARROWS } from "../../board/grid.js";
import { paint } from "../../board/picture.js";
import { distanceBetween, pointOf } from "../../board/points.js";
import { button } from "../../shell/controls.js";
import { clamp, el, setAttributes } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { changeSetting, setting } from "./about.js";
import { between, sizeOf } from "./bounds.js";

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */

/** Between the box and the table's edge. These four are in CSS pixels. */
const INSET = 8;
const SHORTEST_SIDE = 48;
/** A press that travels less is a tap. */
const SLOP = 6;
const KEY_STEP = 32;
/** How much the plus key enlarges it. */
const KEY_GROWTH = 1.2;

/** The side of a square with the window's area. The box grows with it only up to a small tablet's. */
const windowSide = () => Math.min(Math.sqrt(innerWidth * innerHeight), 780);

export class Lid {
  /** Called when the player has shown it or put it away. */
  onToggle = () => {};
  #picture = el("button", { type: "button", class: "jigsaw__lid-picture", "aria-label": t("jigsaw.lid") });
  #corner = el("span", "jigsaw__lid-corner");
  #isLarge = false;
  /** `x` and `y` are shares of the room that it can move in, and `size` is a share of the window. */
  #place = { ...setting("jigsawLidPlace") };
  #board;

  /** @param {JigsawBoard} board */
  constructor(board) {
    this.#board = board;
    const away = button(t("jigsaw.lidAway"), () => this.show(false), {
      icon: "close",
      look: "icon",
      action: "lid-away",
    });
    this.element = el("div", "jigsaw__lid", this.#picture, away, this.#corner);
    this.#listenForDrags(this.#picture, (from, step) => this.#moveTo(from.least.x + step.x, from.least.y + step.y));
    this.#listenForDrags(this.#corner, (from, step) => this.#stretch(from, step));
    this.#picture.addEventListener("click", ({ detail }) => detail === 0 && this.#setLarge(!this.#isLarge));
    this.#picture.addEventListener("keydown", (event) => this.#followKey(event));
  }

  get isShown() {
    const { isPlayable, stage } = this.#board;
    return setting("jigsawLid") && isPlayable && !stage.hidesPicture;
  }

  /** Where it lies when it is not large, in CSS pixels of the table's window. */
  get bounds() {
    const { width, height } = this.#sizeWithArea((this.#place.size * windowSide()) ** 2);
    const spare = this.#spareBeside({ width, height });
    const [left, top] = [INSET + this.#place.x * spare.x, INSET + this.#place.y * spare.y];
    return between(left, top, left + width, top + height);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    changeSetting("jigsawLid", isShown);
    this.#isLarge = false;
    this.draw();
    this.#board.camera.refit("glide");
    this.onToggle();
  }

  draw() {
    // An open drawer can leave too little of the table for it.
    const table = this.#board.camera.size;
    this.element.hidden = !this.isShown || Math.min(table.width, table.height) < 2 * (SHORTEST_SIDE + INSET);
    if (this.element.hidden) return;
    const bounds = this.#isLarge ? this.#largeBounds() : this.bounds;
    const { width, height } = sizeOf(bounds);
    const box = { left: bounds.least.x, top: bounds.least.y, width, height };
    for (const [side, length] of Object.entries(box)) this.element.style.setProperty(side, `${Math.round(length)}px`);
    // The smallest size lies beneath, and shows while another is on its way.
    paint(this.element, this.#board.photo.keyFor(0));
    paint(this.#picture, this.#board.photo.keyFor(width * devicePixelRatio));
    setAttributes(this.#picture, { "aria-expanded": String(this.#isLarge) });
  }

  #largeBounds() {
    const size = this.#sizeWithArea(Infinity);
    const spare = this.#spareBeside(size);
    const [left, top] = [INSET + spare.x / 2, INSET + spare.y / 2];
    return between(left, top, left + size.width, top + size.height);
  }

  /** The size with the picture's shape that comes nearest to an area, and fits the table. @param {number} area */
  #sizeWithArea(area) {
    const { x, y } = this.#board.pieces.frame.most;
    const room = this.#spareBeside({ width: 0, height: 0 });
    const largest = Math.min(room.x / x, room.y / y);
    const scale = Math.min(largest, Math.max(SHORTEST_SIDE / Math.min(x, y), Math.sqrt(area / (x * y))));
    return { width: x * scale, height: y * scale };
  }

  /** @param {{ width: number, height: number }} size */
  #spareBeside({ width, height }) {
    const table = this.#board.camera.size;
    return { x: Math.max(1, table.width - 2 * INSET - width), y: Math.max(1, table.height - 2 * INSET - height) };
  }

  /** @type {(left: number, top: number) => void} */
  #moveTo(left, top) {
    const spare = this.#spareBeside(sizeOf(this.bounds));
    this.#place.x = clamp((left - INSET) / spare.x, 0, 1);
    this.#place.y = clamp((top - INSET) / spare.y, 0, 1);
  }

  /** Moves its corner by a step. @type {(from: JigsawBounds, step: JigsawPoint) => void} */
  #stretch(from, step) {
    const { width, height } = sizeOf(from);
    const growth = Math.max(0, 1 + (step.x + step.y) / (width + height));
    const size = this.#sizeWithArea(width * height * growth ** 2);
    this.#place.size = Math.sqrt(size.width * size.height) / windowSide();
    this.#moveTo(from.least.x, from.least.y);
  }

  /** @param {boolean} isLarge */
  #setLarge(isLarge) {
    this.#isLarge = isLarge;
    this.draw();
  }

  #settle() {
    changeSetting("jigsawLidPlace", { ...this.#place });
    this.#setLarge(false);
    this.#board.camera.refit("glide");
  }

  /** @type {(grip: HTMLElement, follow: (from: JigsawBounds, step: JigsawPoint) => void) => void} */
  #listenForDrags(grip, follow) {
    /** @type {{ at: JigsawPoint, from: JigsawBounds, hasMoved: boolean } | null} */
    let press = null;
    grip.addEventListener("pointerdown", (event) => {
      press = { at: pointOf(event), from: this.bounds, hasMoved: false };
      grip.setPointerCapture(event.pointerId);
    });
    grip.addEventListener("pointermove", (event) => {
      const at = pointOf(event);
      if (!press || this.#isLarge || (!press.hasMoved && distanceBetween(at, press.at) < SLOP)) return;
      press.hasMoved = true;
      follow(press.from, { x: at.x - press.at.x, y: at.y - press.at.y });
      this.draw();
    });
    const end = (/** @type {Event} */ { type }) => {
      if (press?.hasMoved) this.#settle();
      else if (press && type === "pointerup") this.#setLarge(!this.#isLarge);
      press = null;
    };
    for (const type of ["pointerup", "pointercancel"]) grip.addEventListener(type, end);
  }

  /** @param {KeyboardEvent} event */
  #followKey(event) {
    const arrow = ARROWS[event.key];
    const growth = { "+": KEY_GROWTH, "=": KEY_GROWTH, "-": 1 / KEY_GROWTH }[event.key];
    const { bounds } = this;
    const { width, height } = sizeOf(bounds);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.#moveTo(bounds.least.x + arrow[0] * KEY_STEP, bounds.least.y + arrow[1] * KEY_STEP);
    else if (growth) this.#stretch(bounds, { x: (growth - 1) * width, y: (growth - 1) * height });
    else if (event.key !== "Escape" || !this.#isLarge) return;
    event.stopPropagation();
    event.preventDefault();
    this.#settle();
  }
}
