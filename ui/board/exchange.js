// A board whose tiles change places two at a time. Clicks, keys and drags share one selection.

import { announce } from "../shell/dom.js";
import { t } from "../shell/text.js";
import { hold, onDrag, release } from "./drag.js";
import { refuse } from "./effects.js";
import { onHtmlDrag } from "./html-drag.js";

/** @import { Exchange } from "#rust" */
/** @import { Grid } from "./grid.js" */
/** @import { Drag } from "./drag.js" */

/**
 * @typedef {object} Rules
 * @property {() => number[]} tiles The tile on each cell.
 * @property {(cell: number) => boolean} isLoose
 * @property {(from: number, to: number) => boolean} [fits] Whether the tile of one loose cell has the shape of another.
 * @property {(tile: number) => string} name
 * @property {(pair: Exchange) => Promise<unknown>} exchange
 * @property {boolean} [htmlDrag] The mouse uses the HTML drag-and-drop API.
 */

export class ExchangeBoard {
  /** @type {number | null} */
  #selected = null;
  #rules;

  /**
   * @param {(onPress: (cell: number) => void) => Grid} makeGrid
   * @param {HTMLElement[]} pieces By tile.
   * @param {Rules} rules
   */
  constructor(makeGrid, pieces, rules) {
    this.#rules = rules;
    this.pieces = pieces;
    this.grid = makeGrid((cell) => this.#press(cell));
    this.grid.pieces.append(...pieces);
    onDrag(this.grid.element, (cell) => this.#pickUp(cell), { mouse: !rules.htmlDrag });
    if (rules.htmlDrag) onHtmlDrag(this.grid.element, (cell) => this.#pickUp(cell), this.grid.signal);
  }

  /** @param {number} cell */
  pieceOn(cell) {
    return this.pieces[this.#rules.tiles()[cell]];
  }

  render() {
    const { isLoose, name, htmlDrag } = this.#rules;
    const tiles = this.#rules.tiles();
    if (this.#selected !== null && !isLoose(this.#selected)) this.#selected = null;
    for (const [cell, tile] of tiles.entries()) {
      const piece = this.pieces[tile];
      this.grid.put(piece, cell);
      piece.classList.toggle("piece--selected", cell === this.#selected);
    }
    this.grid.describe((cell) => ({
      "aria-label": name(tiles[cell]),
      "aria-selected": String(cell === this.#selected),
      "data-movable": isLoose(cell),
      draggable: htmlDrag && String(isLoose(cell)),
    }));
    this.#offerPlaces(this.#selected);
  }

  /** @type {(from: number, to: number) => boolean} */
  #mayGo(from, to) {
    return from !== to && this.#rules.isLoose(to) && (this.#rules.fits?.(from, to) ?? true);
  }

  /** Marks where the tile in hand may go, on a board where that needs saying. @param {number | null} from */
  #offerPlaces(from) {
    if (!this.#rules.fits) return;
    for (const [cell, element] of this.grid.cells.entries())
      element.toggleAttribute("data-offered", from !== null && this.#mayGo(from, cell));
  }

  /** Rings a hint's cells. A tile that was picked before is let go, or following the hint would move that one. @param {number[]} cells */
  point(cells) {
    if (cells.length > 0) this.#select(null);
    this.grid.point(cells);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || this.#selected === null) return this.grid.key(event);
    this.#select(null);
    return true;
  }

  /** @param {number | null} cell */
  #select(cell) {
    this.#selected = cell;
    this.render();
  }

  /** @param {number} cell */
  #press(cell) {
    const from = this.#selected;
    if (!this.#rules.isLoose(cell)) return refuse(this.pieceOn(cell));
    if (from === cell) return this.#select(null);
    // A tile of another shape is taken in place of the first.
    if (from === null || !this.#mayGo(from, cell)) return this.#select(cell);
    this.#select(null);
    this.#exchange(from, cell);
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  async #exchange(from, to) {
    const [first, second] = [from, to].map((cell) => this.#rules.name(this.#rules.tiles()[cell]));
    announce(t("board.exchanged", { first, second }));
    await this.#rules.exchange({ from, to });
  }

  /** @type {(from: number) => Drag | null} */
  #pickUp(from) {
    const piece = this.pieceOn(from);
    if (!this.#rules.isLoose(from)) {
      refuse(piece);
      return null;
    }
    /** @type {HTMLElement | null} */
    let target = null;
    /** @param {number | null} cell */
    const aim = (cell) => {
      target?.classList.remove("piece--target");
      target = cell !== null && this.#mayGo(from, cell) ? this.pieceOn(cell) : null;
      target?.classList.add("piece--target");
    };
    this.#offerPlaces(from);
    return {
      move: (dx, dy, at) => {
        hold(piece, dx, dy);
        aim(this.grid.cellAt(at));
      },
      drop: async (at) => {
        const to = at && this.grid.cellAt(at);
        aim(null);
        this.#offerPlaces(this.#selected);
        // A hand that wobbles during a click is still clicking.
        if (to === from) this.#press(from);
        else if (to !== null && !this.#mayGo(from, to)) refuse(this.pieceOn(to));
        else if (to !== null) {
          this.#select(null);
          await this.#exchange(from, to);
        }
        release(piece);
      },
    };
  }
}
