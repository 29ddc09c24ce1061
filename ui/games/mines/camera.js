// Which part of a Mines board is in view, and how large its cells are.

import { snap } from "../../board/grid.js";
import { clamp } from "../../shell/dom.js";

/** @import { CellWindow } from "#rust" */

/** Each cell in view is an element, and more than this would make panning slow. */
const MOST_CELLS_IN_VIEW = 2500;
/** How far a board that does not fit can be zoomed in. One that fits may have larger cells. */
export const LARGEST_CELL = 72;
/** How far it can be zoomed out. */
const SMALLEST_CELL = 8;

export class Camera {
  /** The side of a cell, in CSS pixels. */
  size = 32;
  /** The point of the board in the middle of the view, in cells. */
  centre = { x: 0, y: 0 };
  /** The room for the board, in CSS pixels. */
  room = { width: 1, height: 1 };

  /** @param {{ width: number, height: number }} board */
  constructor(board) {
    this.board = board;
    this.centre = { x: board.width / 2, y: board.height / 2 };
  }

  /** The size at which the whole board just fits. */
  get fittingSize() {
    return snap(Math.min(this.room.width / this.board.width, this.room.height / this.board.height));
  }

  get smallestSize() {
    const { room, board } = this;
    // A narrow board leaves part of the room empty, so its cells may be smaller.
    const crowded = Math.min(
      Math.sqrt((room.width * room.height) / MOST_CELLS_IN_VIEW),
      (room.width * board.height) / MOST_CELLS_IN_VIEW,
      (room.height * board.width) / MOST_CELLS_IN_VIEW,
    );
    return Math.max(this.fittingSize, snap(Math.max(crowded, SMALLEST_CELL)));
  }

  /** The size of the part of the board in view, in CSS pixels. */
  get view() {
    return {
      width: Math.min(this.room.width, this.board.width * this.size),
      height: Math.min(this.room.height, this.board.height * this.size),
    };
  }

  /** How far the board is scrolled, in CSS pixels. */
  get scroll() {
    const whole = (/** @type {number} */ length) =>
      Math.max(0, Math.round(length * devicePixelRatio) / devicePixelRatio);
    return {
      x: whole(this.centre.x * this.size - this.view.width / 2),
      y: whole(this.centre.y * this.size - this.view.height / 2),
    };
  }

  get showsAll() {
    return this.size <= this.fittingSize;
  }

  /** @returns {CellWindow} */
  get window() {
    const { scroll, view, size, board } = this;
    const x = Math.floor(scroll.x / size);
    const y = Math.floor(scroll.y / size);
    const right = Math.min(board.width, Math.ceil((scroll.x + view.width) / size));
    const bottom = Math.min(board.height, Math.ceil((scroll.y + view.height) / size));
    return { x, y, width: right - x, height: bottom - y };
  }

  /** @type {(x: number, y: number) => void} */
  centreOn(x, y) {
    const across = this.view.width / 2 / this.size;
    const down = this.view.height / 2 / this.size;
    this.centre = { x: clamp(x, across, this.board.width - across), y: clamp(y, down, this.board.height - down) };
  }

  /** Moves the view by this many CSS pixels. @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.centreOn(this.centre.x + dx / this.size, this.centre.y + dy / this.size);
  }

  /**
   * @param {number} size
   * @param {{ x: number, y: number }} [pivot] The point that stays put, in CSS pixels from the middle of the view.
   */
  zoomTo(size, pivot = { x: 0, y: 0 }) {
    const before = this.size;
    // The thousandth keeps a size that is snapped already from being rounded down again.
    this.size = clamp(snap(size + 0.001), this.smallestSize, LARGEST_CELL);
    const shift = 1 / before - 1 / this.size;
    this.centreOn(this.centre.x + pivot.x * shift, this.centre.y + pivot.y * shift);
  }

  /**
   * Shows cells and their neighbours, zooming out if it must. Where not all can be shown, the first ones are.
   * @param {{ x: number, y: number }[]} cells
   */
  reveal(cells) {
    /** How many cells they span, with a neighbour at each end. @param {"x" | "y"} axis */
    const span = (axis) => {
      const places = cells.map((cell) => cell[axis]);
      return Math.max(...places) - Math.min(...places) + 3;
    };
    const fitting = Math.min(this.room.width / span("x"), this.room.height / span("y"));
    const mustZoomOut = cells.length > 1 && fitting < this.size;
    const canShowThem = fitting >= this.smallestSize || this.smallestSize === this.fittingSize;
    if (mustZoomOut && canShowThem) this.zoomTo(fitting);
    for (const cell of [...cells].reverse()) this.#panTo(cell);
  }

  /** Moves no more than it must to show a cell and its neighbours. @param {{ x: number, y: number }} cell */
  #panTo({ x, y }) {
    const [across, down] = [this.view.width, this.view.height].map((length) =>
      Math.max(0, length / 2 / this.size - 1.5),
    );
    this.centreOn(
      clamp(this.centre.x, x + 0.5 - across, x + 0.5 + across),
      clamp(this.centre.y, y + 0.5 - down, y + 0.5 + down),
    );
  }
}
