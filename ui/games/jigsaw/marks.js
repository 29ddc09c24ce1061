// Outlines drawn over pieces on the table: the selection, the keyboard's cursor, a hint, and the flash of a snap.

import { distanceBetween } from "../../board/points.js";
import { setAttributes, svg } from "../../shell/dom.js";

/** @import { Outlines } from "./outlines.js" */
/** @import { Pieces } from "./pieces.js" */
/** @typedef {"selected" | "cursor" | "hint" | "snap"} MarkKind */

export class Marks {
  /** Two tones, so that a mark shows on any picture. */
  #dark = svg("g", { class: "jigsaw__marks-dark" });
  #light = svg("g", { class: "jigsaw__marks-light" });
  element = svg("svg", { class: "jigsaw__marks", "aria-hidden": "true" }, this.#dark, this.#light);
  #pieces;
  #outlines;

  /**
   * @param {Pieces} pieces
   * @param {Outlines} outlines
   */
  constructor(pieces, outlines) {
    this.#pieces = pieces;
    this.#outlines = outlines;
  }

  /** Keeps the lines as thick on the screen at any zoom. @param {number} scale */
  followZoom(scale) {
    setAttributes(this.#dark, { "stroke-width": 6 / scale });
    setAttributes(this.#light, { "stroke-width": 3 / scale });
  }

  /** Replaces the marks of a kind with one around each of these groups. @type {(kind: MarkKind, groups: number[][]) => void} */
  show(kind, groups) {
    for (const old of this.element.querySelectorAll(`[data-kind="${kind}"]`)) old.remove();
    for (const members of groups.filter(([first]) => this.#pieces.isOnTable(first))) {
      const { at, turns } = this.#pieces.all[members[0]];
      const d = this.#outlines.path(members, this.#pieces.home(members[0]));
      this.#add({ "data-kind": kind, d, transform: `translate(${at.x} ${at.y}) rotate(${90 * turns})` });
    }
  }

  /** Outlines two pieces, with a thread between them to lead the eye. @param {number[]} pair */
  showHint(pair) {
    const pieces = this.#pieces;
    const alone = pair.map((id) => [id]);
    this.show("hint", alone);
    if (pair.length === 0 || !pair.every((id) => pieces.isOnTable(id))) return;
    const [from, to] = pair.map((id) => pieces.all[id].at);
    // The share of the way that each piece covers. The thread runs over what is left.
    const clear = pieces.reach / distanceBetween(from, to);
    const along = (/** @type {number} */ part) =>
      `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part}`;
    if (clear < 0.5) this.#add({ "data-kind": "hint", d: `M${along(clear)}L${along(1 - clear)}` });
  }

  /** @param {Record<string, string>} attributes */
  #add(attributes) {
    if (attributes["data-kind"] !== "snap") this.#dark.append(svg("path", attributes));
    this.#light.append(svg("path", attributes));
  }
}
