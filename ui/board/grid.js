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
  constructor(
    { area, signal },
    {
      columns,
      rows,
      aspect = 1,
      parking = false,
      border = 0,
      stretch = 1,
      turned = false,
      headroom = 0,
      extent,
      label,
      className,
    },
    onPress,
  ) {
    this.columns = columns;
    this.rows = rows;
    this.turned = turned;
    this.#onPress = onPress;
    this.cells = range(columns * rows + Number(parking)).map((cell) => {
      const place = { "data-cell": cell, "aria-colindex": this.place(cell).x + 1, tabindex: cell === 0 ? 0 : -1 };
      return el("div", { class: "board__cell", role: "gridcell", ...place });
    });
    const inOrder = turned ? [...this.cells].reverse() : this.cells;
    const allRows = rows + Number(parking);
    const row = (/** @type {number} */ y) =>
      el(
        "div",
        { class: "board__row", role: "row", "aria-rowindex": y + 1 },
        ...inOrder.slice(y * columns, (y + 1) * columns),
      );
    const table = el(
      "div",
      { class: "board__grid", role: "grid", "aria-label": label, "aria-colcount": columns },
      ...range(allRows).map(row),
    );
    this.pieces = el("div", { class: "board__pieces", "aria-hidden": "true" });
    const { width, height } = extent ?? { width: columns, height: allRows };
    this.element = el("div", `board ${className}`, this.pieces, table);
    setVars(this.element, { columns: width, rows: extent?.height ?? rows });
    table.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (cell !== null) onPress(cell);
    });
    table.addEventListener("focusin", (event) => this.#rove(cellOf(event) ?? this.#focused));
    area.replaceChildren(this.element);

    const rim = border ? 0 : TRAY_RIM;
    /** @type {import("#ui").BoardShape} */
    this.shape = { width: (width + 2 * border) * aspect, height: height + 2 * border, rim, headroom, stretch };
    const fit = () => {
      const widest = (area.clientWidth - 2 * rim) / (width + 2 * border);
      const tallest = (area.clientHeight - 2 * rim - headroom) / (height + 2 * border);
      this.cellWidth = snap(Math.min(widest, tallest * aspect * stretch));
      this.cellHeight = snap(Math.min(tallest, (widest / aspect) * stretch));
      this.withoutMotion(() =>
        setVars(this.element, { "cell-width": `${this.cellWidth}px`, "cell-height": `${this.cellHeight}px` }),
      );
    };
    watchSize(area, signal, fit);
    fit();
  }

  /** @param {number} cell */
  place(cell) {
    const [seen, parked] = [this.#asSeen(cell), cell === this.columns * this.rows];
    return { x: parked ? this.columns - 1 : seen % this.columns, y: Math.floor(seen / this.columns) };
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
    const [x, y] = [Math.floor((clientX - left) / this.cellWidth), Math.floor((clientY - top) / this.cellHeight)];
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows ? this.#asSeen(y * this.columns + x) : null;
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
    const placeOf = (/** @type {number} */ cell) =>
      t("board.place", { row: this.place(cell).y + 1, column: this.place(cell).x + 1 });
    const parts = { name: this.cells[tile].getAttribute("aria-label") ?? "", place: placeOf(tile) };
    announce(home < 0 ? t("board.pointed", parts) : t("board.pointedHome", { ...parts, home: placeOf(home) }));
  }

  /** Makes a change that pieces jump to instead of gliding. @param {() => unknown} change */
  withoutMotion(change) {
    this.element.classList.add("board--still");
    change();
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
    const inside = cellOf(event) !== null;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { x, y } = this.place(this.#focused);
      const next = clamp(y + arrow[1], 0, this.rows - 1) * this.columns + clamp(x + arrow[0], 0, this.columns - 1);
      this.cells[inside ? this.#asSeen(next) : this.#focused].focus();
    } else if (inside && isConfirmKey(event)) this.#onPress(this.#focused);
    else return false;
    return true;
  }

  /** @param {number} cell */
  #rove(cell) {
    this.cells[this.#focused].tabIndex = -1;
    this.cells[cell].tabIndex = 0;
    this.#focused = cell;
  }
}
