// The buttons that choose what the strip shows: every loose piece, the edges, one colour, or a tray.
// Each has the count of what it opens.

import { button, setPressed } from "../../shell/controls.js";
import { el, range, setAttributes, setText } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";

/** @import { JigsawBoard } from "./board.js" */
/** @import { Filter } from "./kept.js" */
/** @import { Pieces } from "./pieces.js" */
/** What a button changes in the filter. @typedef {Partial<Filter> & { tray: number }} Choice */

const SWATCHES = {
  white: "#f4f2ec",
  grey: "#92939a",
  black: "#1d1c22",
  brown: "#7c5335",
  red: "#cb3f3a",
  orange: "#e78a35",
  yellow: "#ebce4b",
  green: "#4f9b50",
  blue: "#4583cd",
  purple: "#8f5cb8",
};

/** The pieces that a filter lets through. A tray always shows all that is in it. @type {(pieces: Pieces, filter: Choice) => number[]} */
export function piecesIn(pieces, { tray, edgesOnly, tint }) {
  const inTray = pieces.ids.filter((id) => pieces.trayOf(id) === tray);
  if (tray > 0) return inTray;
  return inTray.filter((id) => (!edgesOnly || pieces.straightSides(id) > 0) && (!tint || pieces.tints[id] === tint));
}

/** @param {Choice} filter */
export function nameOf({ tray, edgesOnly, tint }) {
  if (tray > 0) return t("jigsaw.tray", { number: tray });
  if (tint) return t(`tint.${tint}`);
  return t(edgesOnly ? "jigsaw.edges" : "jigsaw.loose");
}

export class Filters {
  kindRow = el("div", "jigsaw__chips jigsaw__chips--kinds");
  trayRow = el("div", "jigsaw__chips jigsaw__chips--trays");
  #board;
  #kinds;

  /** @param {JigsawBoard} board */
  constructor(board) {
    const { pieces, cut, stage } = board;
    const tints = [...new Set(cut.byColour.map((id) => pieces.tints[id]))];
    this.#board = board;
    this.#kinds = [
      this.#chip("filter-all", { tray: 0, edgesOnly: false, tint: null }),
      this.#chip("filter-edges", { tray: 0, edgesOnly: true, tint: null }),
      ...tints.map((tint) => this.#chip(`filter-${tint}`, { tray: 0, edgesOnly: false, tint })),
    ];
    this.trays = range(stage.setup.trays).map((index) => this.#chip(`tray-${index + 1}`, { tray: index + 1 }));
    this.kindRow.append(...this.#kinds.map(({ element }) => element));
    this.trayRow.append(...this.trays.map(({ element }) => element));
  }

  draw() {
    const { pieces } = this.#board;
    for (const { element, count, choice } of [...this.#kinds, ...this.trays]) {
      const { length } = piecesIn(pieces, choice);
      setPressed(element, this.#isChosen(choice));
      setText(count, formatNumber(length));
      setAttributes(count, { hidden: length === 0 });
      setAttributes(element, { hidden: length === 0 && Boolean(choice.tint || choice.edgesOnly) });
    }
  }

  /** @param {Choice} choice */
  #isChosen({ tray, edgesOnly, tint }) {
    const { filter } = this.#board;
    return tray === filter.tray && (tray > 0 || (edgesOnly === filter.edgesOnly && tint === filter.tint));
  }

  /** A second press takes the choice back. @type {(action: string, choice: Choice) => { element: HTMLElement, count: HTMLElement, choice: Choice }} */
  #chip(action, choice) {
    const without = choice.tray > 0 ? { tray: 0 } : { edgesOnly: false, tint: null };
    const element = button(nameOf(choice), () => this.#board.setFilter(this.#isChosen(choice) ? without : choice), {
      action,
    });
    const count = element.appendChild(el("span", "jigsaw__count"));
    if (choice.tint) {
      const swatch = el("span", "jigsaw__tint");
      swatch.style.backgroundColor = SWATCHES[choice.tint];
      element.prepend(swatch);
    }
    return { element, count, choice };
  }
}
