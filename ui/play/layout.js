// Puts the controls beside, above or around the board, whichever leaves it largest.
//
// layouts.css has each arrangement. This tries them in turn and measures the room that each leaves, so that it holds for
// any language and size of text. A tight arrangement shows icons only, and keeps the rarer controls under More.

import { setAttributes } from "../shell/dom.js";

/** @import { BoardShape } from "#ui" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Size & { left: number, top: number }} Box */
/** @typedef {{ name: string, tight: boolean }} Layout */
/** @typedef {Layout & { board: Size, cell: number, scrolls: boolean }} Trial */

/** @type {(names: string[], tight: boolean) => Layout[]} */
const layouts = (names, tight) => names.map((name) => ({ name, tight }));
/** In order of preference, among those that do equally well. */
const ROOMY = layouts(["side", "stack", "row"], false);
const TIGHT = layouts(["side", "stack", "row", "rail"], true);
const BARE = layouts(["bare-top", "bare-side"], false);
/** For a window so small that the controls of every arrangement overflow it. */
const LAST_RESORT = { name: "stack", tight: true };

/** A roomy arrangement will do if the board takes this share of the window's width or height. */
const AMPLE_SHARE = 0.87;
/** It will always do in a window with this many CSS pixels each way, where any board is large. */
const AMPLE_WINDOW = 900;
/** A later arrangement must make the board this much larger to be chosen. */
const CLEARLY_LARGER = 1.015;
/** For a board that scrolls, the gain that is worth the loss of the labels. */
const FAR_LARGER = 1.15;
/** The room for a message that is left below a board, if there is any to spare. */
const MESSAGE_HEIGHT = 104;

/** The largest that a board can be in a room, and the side of one of its cells. @type {(shape: BoardShape, room: Size) => Size & { cell: number }} */
function fit({ width, height, rim, headroom = 0, stretch = 1 }, room) {
  const across = room.width - 2 * rim;
  const down = room.height - 2 * rim - headroom;
  const cell = Math.max(0, Math.min(across / width, down / height));
  const stretchedHeight = Math.min(cell * height * stretch, down - MESSAGE_HEIGHT - 2 * rim);
  return {
    cell,
    width: Math.min(cell * width * stretch, across) + 2 * rim,
    height: Math.max(cell * height, stretchedHeight) + 2 * rim + headroom,
  };
}

/** A board that scrolls has cells of one size in any room, so it goes by how much of it is seen. @param {Trial} trial */
const sizeOf = ({ board, cell, scrolls }) => (scrolls ? Math.sqrt(board.width * board.height) : cell);

/** A board that is seen whole beats one that scrolls. @type {(trial: Trial, other: Trial, margin: number) => boolean} */
const beats = (trial, other, margin) =>
  trial.scrolls === other.scrolls ? sizeOf(trial) > sizeOf(other) * margin : other.scrolls;

/** @param {Trial[]} trials */
const bestOf = (trials) =>
  trials.reduce((best, trial) => (beats(trial, best, CLEARLY_LARGER) ? trial : best), trials[0]);

export class Arranger {
  /** Where the board is in its room. @type {Box} */
  board = { left: 0, top: 0, width: 0, height: 0 };
  #root;
  #room;
  #area;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} room What the controls leave.
   * @param {HTMLElement} area The part of the room that the board is to fill.
   */
  constructor(root, room, area) {
    this.#root = root;
    this.#room = room;
    this.#area = area;
  }

  /** @type {(shape: BoardShape, isBare: boolean) => void} */
  arrange(shape, isBare) {
    this.#root.style.removeProperty("--room-width");
    this.#root.classList.add("frame--arranging");
    const chosen = isBare ? bestOf(this.#tryAll(BARE, shape)) : this.#choose(shape);
    this.#apply(chosen ?? LAST_RESORT);
    this.#root.classList.remove("frame--arranging");
    // Beside the controls, the room is no wider than the board, so that the two make one group.
    if (chosen?.name === "side") this.#root.style.setProperty("--room-width", `${Math.ceil(chosen.board.width)}px`);
    this.placeBoard(shape, 0);
  }

  /**
   * @param {BoardShape} shape
   * @param {number} reserved CSS pixels to keep free below the board.
   */
  placeBoard(shape, reserved) {
    const room = { width: this.#room.clientWidth, height: this.#room.clientHeight - reserved };
    const { board, scrolls } = this.#measure(shape, room);
    const spare = room.height - board.height;
    const isCentred = shape.zooms || reserved > 0 || this.#root.dataset.layout !== "stack";
    const below = isCentred ? spare / 2 : Math.min(spare, Math.max(spare / 2, MESSAGE_HEIGHT));
    this.board = { ...board, left: (room.width - board.width) / 2, top: spare - below };
    // A board that zooms has all of the room to grow into.
    const area = shape.zooms || scrolls ? { ...room, left: 0, top: 0 } : this.board;
    for (const [side, length] of Object.entries(area)) this.#area.style.setProperty(side, `${Math.round(length)}px`);
  }

  /** @type {(shape: BoardShape) => Trial | undefined} */
  #choose(shape) {
    const roomy = bestOf(this.#tryAll(ROOMY, shape));
    if (roomy && !roomy.scrolls && this.#isAmple(roomy.board, shape)) return roomy;
    const tight = bestOf(this.#tryAll(TIGHT, shape));
    if (!roomy || !tight) return roomy ?? tight;
    return beats(tight, roomy, roomy.scrolls ? FAR_LARGER : CLEARLY_LARGER) ? tight : roomy;
  }

  /** @type {(board: Size, shape: BoardShape) => boolean} */
  #isAmple({ width, height }, { rim }) {
    if (Math.min(innerWidth, innerHeight) >= AMPLE_WINDOW) return true;
    return Math.max((width - 2 * rim) / innerWidth, (height - 2 * rim) / innerHeight) >= AMPLE_SHARE;
  }

  /** The arrangements whose controls fit the window. @type {(layouts: Layout[], shape: BoardShape) => Trial[]} */
  #tryAll(layouts, shape) {
    const root = this.#root;
    const trials = [];
    for (const layout of layouts) {
      this.#apply(layout);
      const room = { width: this.#room.clientWidth, height: this.#room.clientHeight };
      const overflows = root.scrollWidth > root.clientWidth + 1 || root.scrollHeight > root.clientHeight + 1;
      if (!overflows) trials.push({ ...layout, ...this.#measure(shape, room) });
    }
    return trials;
  }

  /** @type {(shape: BoardShape, room: Size) => Omit<Trial, keyof Layout>} */
  #measure(shape, room) {
    const { cell, width, height } = fit(shape, room);
    const scrolls = cell < (shape.leastCell ?? 0);
    return { board: scrolls ? room : { width, height }, cell, scrolls };
  }

  /** @param {Layout} layout */
  #apply({ name, tight }) {
    setAttributes(this.#root, { "data-layout": name, "data-tight": tight });
  }
}
