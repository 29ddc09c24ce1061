// The cells of a Mines board that are in view. No others exist in the page.

import { el, setAttributes } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { CellWindow, MinesFaces } from "#rust" */

/** @type {Record<string, "covered" | "flag" | "mine" | "exploded" | "wrongFlag" | "question" | "empty" | undefined>} */
const FACE_NAMES = { "?": "covered", F: "flag", "*": "mine", X: "exploded", W: "wrongFlag", Q: "question", 0: "empty" };

/** @param {string} face */
export function faceName(face) {
  const name = FACE_NAMES[face];
  return name ? t(`mines.${name}`) : t("mines.number", { count: Number(face) });
}

/**
 * Makes `parent`'s children stand for the numbers from `start`, keeping those that it has already.
 * @param {Element} parent
 * @param {number} had The number that its first child stands for.
 * @param {{ start: number, count: number }} wanted
 * @param {(index: number) => Element} create
 */
function shift(parent, had, { start, count }, create) {
  let first = had;
  for (; first < start && parent.firstChild; first++) parent.firstChild.remove();
  while (parent.lastChild && first + parent.childElementCount > start + count) parent.lastChild.remove();
  if (!parent.firstChild) first = start;
  while (first > start) parent.prepend(create(--first));
  for (let next = start + parent.childElementCount; next < start + count; next++) parent.append(create(next));
}

export class Cells {
  /** @type {CellWindow} */
  window = { x: 0, y: 0, width: 0, height: 0 };
  /** Copying a finished cell is several times quicker than building one. */
  #blank = el("div", { class: "mine", role: "gridcell", "data-face": "?", "aria-label": faceName("?") });

  /** @param {{ width: number, height: number }} size */
  constructor({ width, height }) {
    this.columns = width;
    const counts = { "aria-rowcount": height, "aria-colcount": width };
    this.element = el("div", { class: "mines__grid", role: "grid", "aria-label": t("mines.name"), ...counts });
  }

  /** @param {number} cell */
  place(cell) {
    return { x: cell % this.columns, y: Math.floor(cell / this.columns) };
  }

  /** @param {number} cell */
  at(cell) {
    const { x, y } = this.place(cell);
    return /** @type {HTMLElement | undefined} */ (
      this.element.children[y - this.window.y]?.children[x - this.window.x]
    );
  }

  /** The elements of a cell and its neighbours, as far as they are in view. @param {number} cell */
  around(cell) {
    const { x } = this.place(cell);
    const columns = [-1, 0, 1].filter((step) => x + step >= 0 && x + step < this.columns);
    return [-1, 0, 1].flatMap((rows) => columns.map((step) => this.at(cell + rows * this.columns + step)));
  }

  /** @param {CellWindow} window */
  setWindow(window) {
    const row = (/** @type {number} */ y) => el("div", { class: "mines__row", role: "row", "aria-rowindex": y + 1 });
    shift(this.element, this.window.y, { start: window.y, count: window.height }, row);
    for (const [index, element] of [...this.element.children].entries()) {
      shift(element, this.window.x, { start: window.x, count: window.width }, (x) => {
        const cell = /** @type {Element} */ (this.#blank.cloneNode());
        cell.setAttribute("data-cell", String((window.y + index) * this.columns + x));
        cell.setAttribute("aria-colindex", String(x + 1));
        return cell;
      });
    }
    this.window = window;
  }

  /** Returns the cells whose face changed. @param {MinesFaces} update */
  show(update) {
    const changed = [];
    for (const [cell, face] of this.#facesIn(update)) {
      const element = this.at(cell);
      if (!element || element.dataset.face === face) continue;
      setAttributes(element, { "data-face": face, "aria-label": faceName(face) });
      element.textContent = face >= "1" && face <= "8" ? face : "";
      changed.push({ cell, face });
    }
    return changed;
  }

  /** Each cell of an update with its face. @type {(update: MinesFaces) => [number, string][]} */
  #facesIn(update) {
    if ("changed" in update) return update.changed;
    const { window, faces } = update.all;
    return [...faces].map((face, index) => {
      const row = window.y + Math.floor(index / window.width);
      const column = window.x + (index % window.width);
      return [row * this.columns + column, face];
    });
  }
}
