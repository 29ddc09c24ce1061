// Which part of the table is in view. It is kept for each of the last few jigsaws.

import { midpoint } from "../../board/points.js";
import { animate } from "../../shell/appearance.js";
import { clamp } from "../../shell/dom.js";
import { changeSetting, setting } from "../../shell/settings.js";

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Pieces } from "./pieces.js" */

/** The height of a piece when zoomed right in, in CSS pixels. */
const LARGEST_PIECE = 360;
/** Around what is fitted, in CSS pixels. */
const MARGIN = 12;
const VIEWS_KEPT = 12;
const SAVE_DELAY = 250;

export class Camera {
  /** CSS pixels for each of the table's units. */
  scale = 1;
  /** The point of the table in the middle of the view. */
  centre = { x: 0, y: 0 };
  onMove = () => {};
  /** The view follows the size of the window, until the player moves it. */
  #isFitted = true;
  #size = { width: 1, height: 1 };
  #saveTimer = 0;
  #stage;
  #pieces;
  #clip;
  #world;

  /**
   * @param {Stage<"jigsaw">} stage
   * @param {Pieces} pieces
   * @param {HTMLElement} clip The window on the table.
   * @param {HTMLElement} world What is moved behind it.
   */
  constructor(stage, pieces, clip, world) {
    this.#stage = stage;
    this.#pieces = pieces;
    this.#clip = clip;
    this.#world = world;
    const kept = setting("jigsawViews").find(({ seed }) => seed === stage.setup.pattern.seed);
    if (!kept || stage.status.outcome || stage.seat.slot === "replay") return;
    this.scale = kept.scale;
    this.centre = { x: kept.x, y: kept.y };
    this.#isFitted = false;
  }

  /** Call when the window on the table may have a new size. */
  resize() {
    const size = { width: this.#clip.clientWidth || 1, height: this.#clip.clientHeight || 1 };
    if (size.width === this.#size.width && size.height === this.#size.height) return;
    this.#size = size;
    if (this.#isFitted) this.#frame(this.#pieces.everything, Infinity);
    this.#draw();
  }

  /** @type {(point: JigsawPoint) => JigsawPoint} */
  toTable({ x, y }) {
    const { left, top, width, height } = this.#clip.getBoundingClientRect();
    return {
      x: this.centre.x + (x - left - width / 2) / this.scale,
      y: this.centre.y + (y - top - height / 2) / this.scale,
    };
  }

  /** @type {(point: JigsawPoint) => JigsawPoint} */
  toWindow({ x, y }) {
    const { left, top, width, height } = this.#clip.getBoundingClientRect();
    return {
      x: left + width / 2 + (x - this.centre.x) * this.scale,
      y: top + height / 2 + (y - this.centre.y) * this.scale,
    };
  }

  /** The part of the table that is in view. @returns {JigsawBounds} */
  get seen() {
    const { x, y } = this.centre;
    const across = this.#size.width / 2 / this.scale;
    const down = this.#size.height / 2 / this.scale;
    return { least: { x: x - across, y: y - down }, most: { x: x + across, y: y + down } };
  }

  /** Moves the view by this many CSS pixels. @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.centre = { x: this.centre.x + dx / this.scale, y: this.centre.y + dy / this.scale };
    this.#movedByPlayer();
  }

  /**
   * @param {number} factor
   * @param {JigsawPoint} [at] The point of the window that stays put.
   */
  zoom(factor, at) {
    const pivot = at ? this.toTable(at) : this.centre;
    const before = this.scale;
    this.scale = this.#allowedScale(before * factor);
    const towardsPivot = (/** @type {"x" | "y"} */ axis) =>
      pivot[axis] + ((this.centre[axis] - pivot[axis]) * before) / this.scale;
    this.centre = { x: towardsPivot("x"), y: towardsPivot("y") };
    this.#movedByPlayer();
  }

  /** Shows everything. */
  fit() {
    this.#gliding(() => {
      this.#frame(this.#pieces.everything, Infinity);
      this.#isFitted = true;
      this.#draw();
      this.#saveSoon();
    });
  }

  /** Moves no more than it must to show these bounds. @param {JigsawBounds} bounds */
  reveal(bounds) {
    const { least, most } = this.seen;
    const isSeen = (/** @type {"x" | "y"} */ axis) =>
      least[axis] <= bounds.least[axis] && bounds.most[axis] <= most[axis];
    if (isSeen("x") && isSeen("y")) return;
    this.#gliding(() => {
      const before = this.centre;
      this.#frame(bounds, this.scale);
      const { seen, centre } = this;
      const nearest = (/** @type {"x" | "y"} */ axis) => {
        const slack = Math.max(0, seen.most[axis] - bounds.most[axis] - MARGIN / this.scale);
        return clamp(before[axis], centre[axis] - slack, centre[axis] + slack);
      };
      this.centre = { x: nearest("x"), y: nearest("y") };
      this.#movedByPlayer();
    });
  }

  /** @type {(bounds: JigsawBounds, largestScale: number) => void} */
  #frame(bounds, largestScale) {
    this.scale = Math.min(largestScale, this.#fittingScale(bounds));
    this.centre = midpoint(bounds.least, bounds.most);
  }

  /** @param {JigsawBounds} bounds */
  #fittingScale({ least, most }) {
    const [width, height] = [this.#size.width, this.#size.height].map((length) => Math.max(1, length - 2 * MARGIN));
    return Math.min(width / (most.x - least.x), height / (most.y - least.y));
  }

  /** @param {number} scale */
  #allowedScale(scale) {
    const smallest = 0.8 * this.#fittingScale(this.#stage.setup.table);
    const largest = Math.max(LARGEST_PIECE / this.#pieces.cell.y, 2 * this.#fittingScale(this.#pieces.frame));
    return clamp(scale, smallest, largest);
  }

  #movedByPlayer() {
    const { least, most } = this.#stage.setup.table;
    this.centre = { x: clamp(this.centre.x, least.x, most.x), y: clamp(this.centre.y, least.y, most.y) };
    this.#isFitted = false;
    this.#draw();
    this.#saveSoon();
  }

  /** @param {() => void} move */
  #gliding(move) {
    const before = this.#world.style.transform;
    move();
    const after = this.#world.style.transform;
    if (before && after !== before) animate(this.#world, { transform: [before, after] }, { duration: 260 });
  }

  #draw() {
    const { least } = this.seen;
    for (const glide of this.#world.getAnimations()) glide.cancel();
    this.#world.style.transform = `translate(${-least.x * this.scale}px, ${-least.y * this.scale}px) scale(${this.scale})`;
    this.onMove();
  }

  #saveSoon() {
    if (this.#stage.seat.slot === "replay") return;
    const { seed } = this.#stage.setup.pattern;
    const save = () => {
      const others = setting("jigsawViews").filter((view) => view.seed !== seed);
      const own = this.#isFitted ? [] : [{ seed, ...this.centre, scale: this.scale }];
      changeSetting("jigsawViews", [...own, ...others].slice(0, VIEWS_KEPT));
    };
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(save, SAVE_DELAY);
  }
}
