// Pieces that are being carried. Their likeness moves above the board, so that nothing under it has to be painted again.

import {
  between,
  boundsOf,
  encloses,
  fromPixels,
  holds,
  isEmpty,
  overlap,
  sizeOf,
  toPixels,
  widened,
} from "./bounds.js";
import { HEIGHTS } from "./painter.js";
import { freeCanvas, makeCanvas } from "./surface.js";

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */

/** Of a group that is larger than the board, this much more is painted than can be seen. In CSS pixels. */
const SPARE = 100;

export class Hand {
  /** The point of the window at which the held piece has its centre. */
  at = { x: 0, y: 0 };
  #context = makeCanvas(0, 0);
  /** The part of the table that the likeness shows, and at what scale. @type {{ part: JigsawBounds, scale: number } | null} */
  #painted = null;
  #board;
  /** Where the held piece lay when it was lifted. */
  #from;
  /** The room around the centres of all that are carried. */
  #centres;

  /**
   * @param {JigsawBoard} board
   * @param {number} held
   * @param {number[][]} groups The held piece's own group, and any that go with it.
   */
  constructor(board, held, groups) {
    this.#board = board;
    this.held = held;
    this.groups = groups;
    this.ids = groups.flat();
    this.#from = board.pieces.all[held].at;
    this.#centres = board.pieces.aroundCentres(this.ids);
    const { canvas } = this.#context;
    canvas.className = "jigsaw__hand";
    canvas.setAttribute("aria-hidden", "true");
    board.element.append(canvas);
  }

  /** @param {JigsawPoint} at */
  moveTo(at) {
    const { element, camera, painter } = this.#board;
    const board = boundsOf(element);
    const { width, height } = sizeOf(board);
    this.at = at;
    // The lens through which the board sees the carried pieces, in CSS pixels.
    const { scale } = camera;
    const lens = {
      scale,
      x: at.x - board.least.x - this.#from.x * scale,
      y: at.y - board.least.y - this.#from.y * scale,
    };
    const whole = widened(this.#centres, painter.reachThrough(camera.lens));
    const inView = fromPixels(between(0, 0, width, height), lens);
    const needed = overlap(whole, inView);
    const isCovered = this.#painted?.scale === scale && encloses(this.#painted.part, needed);
    if (!isCovered && !isEmpty(needed)) this.#paint(overlap(whole, widened(inView, SPARE / scale)));
    if (!this.#painted) return;
    // On whole pixels of the screen, where it stays sharp.
    const { least } = this.#painted.part;
    const snap = (/** @type {number} */ length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const [left, top] = [least.x * scale + lens.x, least.y * scale + lens.y].map(snap);
    this.#context.canvas.style.transform = `translate(${left}px, ${top}px)`;
  }

  repaint() {
    if (!this.#painted) return;
    this.#painted = null;
    this.moveTo(this.at);
  }

  /** Lets go, and changes nothing. */
  open() {
    freeCanvas(this.#context.canvas);
  }

  /** @param {JigsawBounds} part */
  #paint(part) {
    const { pieces, painter, camera } = this.#board;
    const context = this.#context;
    const scale = camera.lens.scale;
    const lens = { scale, x: -part.least.x * scale, y: -part.least.y * scale };
    const { x: width, y: height } = toPixels(part, lens).most;
    Object.assign(context.canvas, { width, height });
    Object.assign(context.canvas.style, {
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
    });
    const near = widened(part, painter.reachThrough(lens));
    const carried = new Set(this.ids);
    for (const members of pieces.stacked.filter(([first]) => carried.has(first))) {
      const ids = members.filter((id) => holds(near, pieces.all[id].at));
      if (ids.length > 0) painter.paint({ context, lens }, pieces.patchOf(ids), { height: HEIGHTS.carried });
    }
    this.#painted = { part, scale: camera.scale };
  }
}
