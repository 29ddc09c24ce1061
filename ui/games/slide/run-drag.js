// Dragging in Slide: the tiles between the finger and the gap follow it, along their one possible line.

import { hold, release } from "../../board/drag.js";
import { clamp } from "../../shell/dom.js";

/** @import { Direction, SlideView } from "#rust" */
/** @import { Drag } from "../../board/drag.js" */
/** @import { Grid } from "../../board/grid.js" */

/** A drag this far, in CSS pixels, counts as a swipe even on a large tile. */
const SWIPE = 18;

/** @type {Record<Direction, [number, number]>} */
const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * @param {Grid} grid
 * @param {SlideView["runs"][number]} run
 * @param {(cell: number) => HTMLElement} pieceOn
 * @param {(cell: number) => Promise<unknown>} push
 * @returns {Drag}
 */
export function dragRun(grid, { cell, direction, cells }, pieceOn, push) {
  const [x, y] = VECTORS[direction];
  const pieces = cells.map(pieceOn);
  const length = x ? grid.cellWidth : grid.cellHeight;
  /** How far the tiles have come along their line, and the furthest that the pointer has been in any direction. */
  let travel = 0;
  let strayed = 0;
  return {
    move(dx, dy) {
      travel = clamp(dx * x + dy * y, 0, length);
      strayed = Math.max(strayed, Math.hypot(dx, dy));
      for (const piece of pieces) hold(piece, travel * x, travel * y);
    },
    async drop(at) {
      const isSwipe = travel > Math.min(SWIPE, length / 3);
      // A hand that wobbles during a click is still clicking.
      const isClick = strayed < SWIPE;
      if (at && (isSwipe || isClick)) await push(cell);
      pieces.forEach(release);
    },
  };
}
