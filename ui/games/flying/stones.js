// The ten stones. Each keeps its element, so it is seen to slide and to turn over.

import { animate } from "../../shell/appearance.js";
import { el } from "../../shell/dom.js";

/** @import { Grid } from "../../board/grid.js" */

export class Stones {
  /** By point. @type {Map<number, HTMLElement>} */
  #stones = new Map();
  #grid;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** @param {number} point */
  on(point) {
    return this.#stones.get(point);
  }

  /** @param {string} board `W`, `B` or `.` for each point. */
  show(board) {
    const lifted = [...this.#stones].filter(([point]) => board[point] === ".");
    for (const [point] of lifted) this.#stones.delete(point);
    for (const [point, colour] of [...board].entries()) {
      if (colour === ".") continue;
      const stone = this.on(point) ?? this.#take(lifted, colour);
      this.#stones.set(point, stone);
      this.#grid.put(stone, point);
      const turns = stone.dataset.colour !== undefined && stone.dataset.colour !== colour;
      // The stylesheet changes the colour halfway through this, when the stone is edge on.
      if (turns) animate(stone.children[0], { scale: ["1 1", "0.04 1.14", "1 1"] }, { duration: 380, delay: 190 });
      stone.dataset.colour = colour;
    }
  }

  /**
   * The stone for a point that was empty: one that has left its own, of this colour if possible, or else a new one.
   * @type {(lifted: [number, HTMLElement][], colour: string) => HTMLElement}
   */
  #take(lifted, colour) {
    if (lifted.length === 0) return this.#grid.pieces.appendChild(el("div", "piece stone", el("div", "stone__face")));
    const sameColour = lifted.findIndex(([, stone]) => stone.dataset.colour === colour);
    const [taken] = lifted.splice(Math.max(0, sameColour), 1);
    const [, stone] = taken;
    return stone;
  }
}
