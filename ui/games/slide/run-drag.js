// Dragging in Slide: the tiles between the finger and the gap follow it, along their one possible line.

import { hold, release } from "../../board/drag.js";
import { clamp, range } from "../../shell/dom.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { Grid } from "../../board/grid.js" */

/** A drag this far, in CSS pixels, counts as a swipe even on a large tile. */
const SWIPE = 18;

/**
 * @param {Grid} grid
 * @param {{ cell: number, gap: number }} run
 * @param {(cell: number) => HTMLElement} pieceOn
 * @param {(cell: number) => Promise<unknown>} push
 * @returns {Drag}
 */
export function dragRun(grid, { cell, gap }, pieceOn, push) {
  const [from, to] = [grid.place(cell), grid.place(gap)];
  const [x, y] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const between = (/** @type {{ x: number, y: number }} */ at) =>
    clamp(at.x, Math.min(from.x, to.x), Math.max(from.x, to.x)) === at.x &&
    clamp(at.y, Math.min(from.y, to.y), Math.max(from.y, to.y)) === at.y;
  const pieces = range(grid.cells.length)
    .filter((other) => other !== gap && between(grid.place(other)))
    .map(pieceOn);
  const length = x ? grid.cellWidth : grid.cellHeight;
  let [travel, strayed] = [0, 0];
  return {
    move(dx, dy) {
      travel = clamp(dx * x + dy * y, 0, length);
      strayed = Math.max(strayed, Math.hypot(dx, dy));
      for (const piece of pieces) hold(piece, travel * x, travel * y);
    },
    async drop(at) {
      // A hand that wobbles during a click is still clicking.
      if (at && (travel > Math.min(SWIPE, length / 3) || strayed < SWIPE)) await push(cell);
      pieces.forEach(release);
    },
  };
}
