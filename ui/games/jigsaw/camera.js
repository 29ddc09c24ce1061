// Which part of the table is in view.

import { midpoint } from "../../board/points.js";
import { clamp } from "../../shell/dom.js";
import { between, encloses, overlaps, sizeOf, widened } from "./bounds.js";

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/** @import { Lens } from "./bounds.js" */
/** @import { KeptView } from "./kept.js" */
/** @import { Pieces } from "./pieces.js" */

/** The height of a piece when zoomed right in, in CSS pixels. */
const LARGEST_PIECE = 360;
/** Around what is fitted, in CSS pixels. */
const MARGIN = 10;

/** The scale at which a part of the table just fits a room. @type {(bounds: JigsawBounds, room: JigsawBounds) => number} */
function fittingScale(bounds, room) {
  const [inner, outer] = [sizeOf(bounds), sizeOf(widened(room, -MARGIN))];
  return Math.min(Math.max(1, outer.width) / inner.width, Math.max(1, outer.height) / inner.height);
}

export class Camera {
  /** CSS pixels for each of the table's units. */
  scale = 1;
  /** The point of the table in the middle of the view. */
  centre = { x: 0, y: 0 };
  /** Of the view, in CSS pixels. */
  size = { width: 1, height: 1 };
  /** @type {(how: "jump" | "glide" | "hand") => void} */
  onMove = () => {};
  /** What lies over the view, in its CSS pixels. A fitted table keeps clear of it. @type {() => JigsawBounds | null} */
  obstacle = () => null;
  /** What the view shows whole at any size of window, until the player moves it. @type {JigsawBounds | null} */
  #fitted = null;
  #pieces;
  #clip;

  /**
   * @param {Pieces} pieces
   * @param {HTMLElement} clip The window on the table.
   */
  constructor(pieces, clip) {
    this.#pieces = pieces;
    this.#clip = clip;
  }

  get isFitted() {
    return this.#fitted !== null;
  }

  /** @returns {KeptView} */
  get view() {
    return this.#fitted ? { fitted: this.#fitted } : { ...this.centre, scale: this.scale };
  }

  /** Takes up a view that was kept, or else one of everything. It is shown by the next `refit`. @param {KeptView} kept */
  restore({ fitted, x = 0, y = 0, scale }) {
    this.#fitted = scale ? null : (fitted ?? this.#pieces.everything);
    this.scale = scale ?? 1;
    this.centre = { x, y };
  }

  /** The part of the table that is in view. @returns {JigsawBounds} */
  get seen() {
    const { x, y } = this.centre;
    const across = this.size.width / 2 / this.scale;
    const down = this.size.height / 2 / this.scale;
    return between(x - across, y - down, x + across, y + down);
  }

  /** The view in the screen's own pixels. It moves by whole ones, so that a pan can keep them. @returns {Lens} */
  get lens() {
    const scale = this.scale * devicePixelRatio;
    const { least } = this.seen;
    return { scale, x: Math.round(-least.x * scale), y: Math.round(-least.y * scale) };
  }

  /** The size of the largest room that nothing lies over. */
  get clearSize() {
    const sizes = this.#clearRooms().map(sizeOf);
    return sizes.reduce((best, size) => (size.width * size.height > best.width * best.height ? size : best));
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

  /** Moves the view by this many CSS pixels. @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.centre = { x: this.centre.x + dx / this.scale, y: this.centre.y + dy / this.scale };
    this.#leaveFit("hand");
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
    this.#leaveFit("hand");
  }

  /** Shows everything. */
  fit() {
    this.#fitted = this.#pieces.everything;
    this.refit("glide");
  }

  /** Call when the view has a new size, or something else lies over it. @param {"jump" | "glide"} how */
  refit(how) {
    if (this.#fitted) this.#frameClearOfObstacle(this.#fitted);
    this.onMove(how);
  }

  /** Moves no more than it must to show these bounds. @param {JigsawBounds} bounds */
  reveal(bounds) {
    if (encloses(this.seen, bounds)) return;
    const before = this.centre;
    this.scale = Math.min(this.scale, fittingScale(bounds, this.#wholeRoom));
    this.centre = midpoint(bounds.least, bounds.most);
    const { seen, centre } = this;
    const nearest = (/** @type {"x" | "y"} */ axis) => {
      const slack = Math.max(0, seen.most[axis] - bounds.most[axis] - MARGIN / this.scale);
      return clamp(before[axis], centre[axis] - slack, centre[axis] + slack);
    };
    this.centre = { x: nearest("x"), y: nearest("y") };
    this.#leaveFit("glide");
  }

  get #wholeRoom() {
    return between(0, 0, this.size.width, this.size.height);
  }

  /** The rooms on each side of the obstacle. */
  #clearRooms() {
    const obstacle = this.obstacle();
    if (!obstacle) return [this.#wholeRoom];
    const { width, height } = this.size;
    const { least, most } = obstacle;
    return [
      between(most.x, 0, width, height),
      between(0, most.y, width, height),
      between(0, 0, least.x, height),
      between(0, 0, width, least.y),
    ];
  }

  /** @param {JigsawBounds} bounds */
  #frameClearOfObstacle(bounds) {
    const obstacle = this.obstacle();
    const shown = this.#frameIn(bounds, this.#wholeRoom);
    if (!obstacle || !overlaps(obstacle, shown)) return;
    const largestFirst = this.#clearRooms().sort(
      (one, other) => fittingScale(bounds, other) - fittingScale(bounds, one),
    );
    // A player who lays the box over the middle of the table does not want the puzzle squeezed beside it.
    if (fittingScale(bounds, largestFirst[0]) > this.scale / 2) this.#frameIn(bounds, largestFirst[0]);
  }

  /** Fits a part of the table to a room of the view, and gives the pixels that it then takes. @type {(bounds: JigsawBounds, room: JigsawBounds) => JigsawBounds} */
  #frameIn(bounds, room) {
    const scale = fittingScale(bounds, room);
    const [middle, inRoom] = [midpoint(bounds.least, bounds.most), midpoint(room.least, room.most)];
    this.scale = scale;
    this.centre = {
      x: middle.x + (this.size.width / 2 - inRoom.x) / scale,
      y: middle.y + (this.size.height / 2 - inRoom.y) / scale,
    };
    const [across, down] = Object.values(sizeOf(bounds)).map((length) => (length * scale) / 2);
    return between(inRoom.x - across, inRoom.y - down, inRoom.x + across, inRoom.y + down);
  }

  /** A view that is already smaller than the least may stay so. @param {number} scale */
  #allowedScale(scale) {
    const smallest = Math.min(this.scale, 0.8 * fittingScale(this.#pieces.table, this.#wholeRoom));
    const largest = Math.max(
      LARGEST_PIECE / this.#pieces.cell.y,
      2 * fittingScale(this.#pieces.frame, this.#wholeRoom),
    );
    return clamp(scale, smallest, largest);
  }

  /** @param {"glide" | "hand"} how */
  #leaveFit(how) {
    const { least, most } = this.#pieces.table;
    this.centre = { x: clamp(this.centre.x, least.x, most.x), y: clamp(this.centre.y, least.y, most.y) };
    this.#fitted = null;
    this.onMove(how);
  }
}
