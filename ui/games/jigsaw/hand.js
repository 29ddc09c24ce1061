// Pieces that are being carried. Their likeness moves above the board, so that nothing under it has to be laid out again.

import { el } from "../../shell/dom.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */

export class Hand {
  /** The point of the window at which the held piece has its centre. */
  at = { x: 0, y: 0 };
  #board;
  #element;
  /** Where the held piece lay when it was lifted. */
  #from;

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
    const largestFirst = [...groups].sort((one, other) => other.length - one.length);
    const likenesses = largestFirst.flatMap((members) => board.faces.likeness(members));
    this.#element = el("div", { class: "jigsaw__hand", "aria-hidden": "true" }, ...likenesses);
    board.element.append(this.#element);
    board.table.setLifted(this.ids, true);
  }

  /** @param {JigsawPoint} at */
  moveTo(at) {
    const { left, top } = this.#board.element.getBoundingClientRect();
    const { scale } = this.#board.camera;
    const x = at.x - left - this.#from.x * scale;
    const y = at.y - top - this.#from.y * scale;
    this.at = at;
    this.#element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** Lets go, and changes nothing. */
  open() {
    this.#element.remove();
    this.#board.table.setLifted(this.ids, false);
  }
}
