// The positions of a small board: an ARIA grid, as large as fits, played by clicks and keys.

import { announce, clamp, el, range, setAttributes, setVars, watchSize } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The tray's margin around a board, in CSS pixels. The stylesheets have it as `--rim`. */
export const TRAY_RIM = 6;

/** Rounds down to whole device pixels, so that neighbouring tiles leave no seam. @param {number} length */
export const snap = (length) => Math.max(1, Math.floor(length * devicePixelRatio)) / devicePixelRatio;

/** The cell that an event happened on. @param {Pick<Event, "target">} event */
export function cellOf({ target }) {
  const cell = target instanceof Element ? target.closest("[data-cell]") : null;
  return cell ? Number(cell.getAttribute("data-cell")) : null;
}

/** @param {KeyboardEvent} event */
export const isConfirmKey = ({ key }) => key === "Enter" || key === " ";

/**
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} rows
 * @property {number} [aspect] The width of a cell over its height.
 * @property {boolean} [parking] Adds one cell below the bottom-right one.
 * @property {boolean} [turned] Seen from the far side.
 * @property {number} [headroom] CSS pixels to leave free for something else.
 * @property {number} [border] Room for a border of the board's own in place of the tray, in cells.
 * @property {{ width: number, height: number }} [extent] The size in cells, if that is not the columns and rows.
 * @property {number} [stretch] How far the cells may be drawn out, either way, to fill the room.
 */

export class Grid {
  cellWidth = 1;
  cellHeight = 1;
  #focused = 0;
  #moves = 0;
  #onPress;

  /**
   * @param {{ area: HTMLElement, signal: AbortSignal }} stage
   * @param {Shape & { label: string, className: string }} shape
   * @param {(cell: number) => void} onPress
   */
  constructor({ area, signal }, shape, onPress) {
    const { columns, rows, parking = false, turned = false, extent } = shape;
    const allRows = rows + Number(parking);
    this.columns = columns;
    this.rows = rows;
    this.turned = turned;
    /** Aborts when the board is replaced or left. */
    this.signal = signal;
    this.#onPress = onPress;
    this.cells = range(columns * rows + Number(parking)).map((cell) => this.#makeCell(cell));
    this.pieces = el("div", { class: "board__pieces", "aria-hidden": "true" });
    this.element = el("div", `board ${shape.className}`, this.pieces, this.#makeTable(shape.label, allRows));
    const size = extent ?? { width: columns, height: allRows };
    setVars(this.element, { columns: size.width, rows: extent?.height ?? rows });
    area.replaceChildren(this.element);
    this.shape = this.#keepFitted(area, size, shape);
  }

  /** @param {number} cell */
  #makeCell(cell) {
    return el("div", {
      class: "board__cell",
      role: "gridcell",
      "data-cell": cell,
      "aria-colindex": this.place(cell).x + 1,
      tabindex: cell === 0 ? 0 : -1,
    });
  }

  /** The cells in their rows, which take the input. @type {(label: string, rowCount: number) => HTMLElement} */
  #makeTable(label, rowCount) {
    const { columns } = this;
    const inOrder = this.turned ? [...this.cells].reverse() : this.cells;
    const rows = range(rowCount).map((y) => {
      const cells = inOrder.slice(y * columns, (y + 1) * columns);
      return el("div", { class: "board__row", role: "row", "aria-rowindex": y + 1 }, ...cells);
    });
    const attributes = { role: "grid", "aria-label": label, "aria-colcount": columns };
    const table = el("div", attributes, ...rows);
    table.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (cell !== null) this.#onPress(cell);
    });
    table.addEventListener("focusin", (event) => this.#moveTabStop(cellOf(event) ?? this.#focused));
    return table;
  }

  /**
   * Keeps the cells as large as the area allows.
   * @param {HTMLElement} area
   * @param {{ width: number, height: number }} size In cells.
   * @param {Shape} shape
   * @returns {import("#ui").BoardShape} What the frame needs to know, to make that area large.
   */
  #keepFitted(area, size, { aspect = 1, border = 0, stretch = 1, headroom = 0 }) {
    const width = size.width + 2 * border;
    const height = size.height + 2 * border;
    const rim = border ? 0 : TRAY_RIM;
    const fit = () => {
      const widest = (area.clientWidth - 2 * rim) / width;
      const tallest = (area.clientHeight - 2 * rim - headroom) / height;
      this.cellWidth = snap(Math.min(widest, tallest * aspect * stretch));
      this.cellHeight = snap(Math.min(tallest, (widest / aspect) * stretch));
      this.withoutMotion(() =>
        setVars(this.element, { "cell-width": `${this.cellWidth}px`, "cell-height": `${this.cellHeight}px` }),
      );
    };
    watchSize(area, this.signal, fit);
    fit();
    return { width: width * aspect, height, rim, headroom, stretch };
  }

  /** @param {number} cell */
  place(cell) {
    const seen = this.#asSeen(cell);
    const isParking = cell === this.columns * this.rows;
    return { x: isParking ? this.columns - 1 : seen % this.columns, y: Math.floor(seen / this.columns) };
  }

  /** A cell's place as it is spoken, counted from 1. @param {number} cell */
  rowAndColumn(cell) {
    const { x, y } = this.place(cell);
    return { row: y + 1, column: x + 1 };
  }

  /** Where a cell's piece is drawn, in cells from the top left. @param {number} cell */
  cornerOf(cell) {
    return this.place(cell);
  }

  /** Turning is its own inverse, so this also goes from the screen to the board. @param {number} cell */
  #asSeen(cell) {
    return this.turned ? this.columns * this.rows - 1 - cell : cell;
  }

  /** The cell under a point of the window. @param {{ clientX: number, clientY: number }} point */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.pieces.getBoundingClientRect();
    const x = Math.floor((clientX - left) / this.cellWidth);
    const y = Math.floor((clientY - top) / this.cellHeight);
    const isInside = x >= 0 && x < this.columns && y >= 0 && y < this.rows;
    return isInside ? this.#asSeen(y * this.columns + x) : null;
  }

  /** @type {(piece: HTMLElement, cell: number) => void} */
  put(piece, cell) {
    if (piece.dataset.at === String(cell)) return;
    piece.dataset.at = String(cell);
    // The piece that moved last passes over the others.
    setVars(piece, { ...this.cornerOf(cell), order: ++this.#moves });
  }

  /** Rings the cells of a hint. The second, if there is one, is where the first belongs. @param {number[]} cells */
  point(cells) {
    this.describe((cell) => ({ "data-pointed": cells.includes(cell) && (cell === cells[0] ? "tile" : "home") }));
  }

  /** Says where the rings of a hint are, for those who cannot see them. */
  tellPointed() {
    const [tile, home] = ["tile", "home"].map((ring) =>
      this.cells.findIndex(({ dataset }) => dataset.pointed === ring),
    );
    if (tile < 0) return;
    const placeOf = (/** @type {number} */ cell) => t("board.place", this.rowAndColumn(cell));
    const parts = { name: this.cells[tile].getAttribute("aria-label") ?? "", place: placeOf(tile) };
    announce(home < 0 ? t("board.pointed", parts) : t("board.pointedHome", { ...parts, home: placeOf(home) }));
  }

  /** Makes a change that pieces jump to instead of gliding. @param {() => unknown} change */
  withoutMotion(change) {
    this.element.classList.add("board--still");
    change();
    // Measuring makes the browser take up the change before the pieces may glide again.
    this.element.getBoundingClientRect();
    this.element.classList.remove("board--still");
  }

  /** The board is then sent `redrawn`. @param {(cell: number) => Parameters<typeof setAttributes>[1]} attributesOf */
  describe(attributesOf) {
    for (const [cell, element] of this.cells.entries()) setAttributes(element, attributesOf(cell));
    this.element.dispatchEvent(new Event("redrawn"));
  }

  /** Arrows move the focus; Enter and Space press the focused cell. @param {KeyboardEvent} event */
  key(event) {
    const isInside = cellOf(event) !== null;
    const arrow = ARROWS[event.key];
    if (arrow) {
      // From outside, the first arrow only brings the focus to the board.
      const next = isInside ? this.#neighbour(this.#focused, arrow) : this.#focused;
      this.cells[next].focus();
      return true;
    }
    if (!isInside || !isConfirmKey(event)) return false;
    this.#onPress(this.#focused);
    return true;
  }

  /** The next cell in a direction on the screen, stopping at the edge. @type {(cell: number, direction: [number, number]) => number} */
  #neighbour(cell, [dx, dy]) {
    const { x, y } = this.place(cell);
    const column = clamp(x + dx, 0, this.columns - 1);
    const row = clamp(y + dy, 0, this.rows - 1);
    return this.#asSeen(row * this.columns + column);
  }

  /** @param {number} cell */
  #moveTabStop(cell) {
    this.cells[this.#focused].tabIndex = -1;
    this.cells[cell].tabIndex = 0;
    this.#focused = cell;
  }
}
