// A photo behind a fixed frame, to be dragged, zoomed and turned. Lengths are in pixels of the turned photo.

import { ARROWS } from "../board/grid.js";
import { paint } from "../board/picture.js";
import { pinchFactor, pointOf } from "../board/points.js";
import { clamp, el, setVars, watchSize } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { Crop, LibraryEntry } from "#rust" */

export const MOST_ZOOM = 4;
/** A crop is at most this many times as long as it is wide. */
export const MOST_ASPECT = 5;
/** Room around the frame, in which the rest of the photo shows dimmed. */
const MARGIN = 20;
/** How far an arrow key moves the photo, in CSS pixels. */
const KEY_STEP = 16;
const KEY_ZOOM = 1.1;
/** The larger this is, the more slowly the wheel zooms. */
const WHEEL_DAMPING = 600;

export class Cropper {
  /** Called when the zoom has changed. */
  onZoom = () => {};
  /** CSS pixels for each pixel of the photo. */
  #scale = 1;
  #entry;

  /**
   * @param {LibraryEntry} entry
   * @param {AbortSignal} signal
   */
  constructor(entry, signal) {
    const { turns, x, y, width, height } = entry.artwork.crop;
    this.#entry = entry;
    this.turns = turns;
    this.aspect = width / height;
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.zoom = this.#widest / width;
    const frame = el("div", "crop__frame");
    const attributes = { class: "crop__area", tabindex: 0, role: "application", "aria-label": t("crop.area") };
    this.element = el("div", attributes, paint(el("div", "crop__photo"), entry.uncropped), frame);
    this.#listen();
    watchSize(this.element, signal, () => this.#draw());
  }

  get #photo() {
    const { width, height } = this.#entry;
    return this.turns % 2 ? { width: height, height: width } : { width, height };
  }

  get #widest() {
    return Math.min(this.#photo.width, this.#photo.height * this.aspect);
  }

  /** The photo's own shape, as far as a puzzle can take it. */
  get originalAspect() {
    return clamp(this.#photo.width / this.#photo.height, 1 / MOST_ASPECT, MOST_ASPECT);
  }

  /** @returns {Crop} */
  get crop() {
    const width = Math.round(this.#widest / this.zoom);
    const height = Math.min(this.#photo.height, Math.round(width / this.aspect));
    const x = clamp(Math.round(this.centre.x - width / 2), 0, this.#photo.width - width);
    const y = clamp(Math.round(this.centre.y - height / 2), 0, this.#photo.height - height);
    return { turns: this.turns, x, y, width, height };
  }

  /** @param {number} aspect */
  setAspect(aspect) {
    this.aspect = aspect;
    this.#draw();
  }

  /** @param {number} zoom */
  setZoom(zoom) {
    this.zoom = clamp(zoom, 1, MOST_ZOOM);
    this.#draw();
    this.onZoom();
  }

  /** A quarter turn clockwise. The frame turns too, so that it keeps its contents. */
  rotate() {
    this.centre = { x: this.#photo.height - this.centre.y, y: this.centre.x };
    this.turns = (this.turns + 1) % 4;
    this.setAspect(1 / this.aspect);
  }

  /** Moves the photo by CSS pixels. @type {(dx: number, dy: number) => void} */
  #shift(dx, dy) {
    this.centre = { x: this.centre.x - dx / this.#scale, y: this.centre.y - dy / this.#scale };
    this.#draw();
  }

  #draw() {
    const { width, height } = this.crop;
    const photo = this.#photo;
    this.centre = {
      x: clamp(this.centre.x, width / 2, photo.width - width / 2),
      y: clamp(this.centre.y, height / 2, photo.height - height / 2),
    };
    this.#scale = Math.min(
      (this.element.clientWidth - 2 * MARGIN) / width,
      (this.element.clientHeight - 2 * MARGIN) / height,
    );
    const px = (/** @type {number} */ length) => `${length * this.#scale}px`;
    setVars(this.element, {
      "frame-width": px(width),
      "frame-height": px(height),
      "photo-width": px(this.#entry.width),
      "photo-height": px(this.#entry.height),
      x: px(photo.width / 2 - this.centre.x),
      y: px(photo.height / 2 - this.centre.y),
      turns: this.turns,
    });
  }

  #listen() {
    const { element } = this;
    /** @type {Map<number, import("../board/points.js").Point>} */
    const pointers = new Map();
    element.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, pointOf(event));
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      const before = pointers.get(event.pointerId);
      if (!before) return;
      const now = pointOf(event);
      const other = [...pointers.values()].find((pointer) => pointer !== before);
      pointers.set(event.pointerId, now);
      this.#shift((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
      if (other) this.setZoom(this.zoom * pinchFactor(before, now, other));
    });
    element.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
    element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
    element.addEventListener("wheel", (event) => this.setZoom(this.zoom * Math.exp(-event.deltaY / WHEEL_DAMPING)), {
      passive: true,
    });
    element.addEventListener("keydown", ({ key }) => {
      const arrow = ARROWS[key];
      if (arrow) this.#shift(-KEY_STEP * arrow[0], -KEY_STEP * arrow[1]);
      else if (key === "+" || key === "=") this.setZoom(this.zoom * KEY_ZOOM);
      else if (key === "-") this.setZoom(this.zoom / KEY_ZOOM);
    });
  }
}
