// Playing Mines by keys: arrows move a cursor, and other keys act on its cell or press a tool.

import { ARROWS, cellOf, isConfirmKey } from "../../board/grid.js";
import { letterOf } from "../../play/keys.js";
import { clamp } from "../../shell/dom.js";

/** @import { Stage } from "#ui" */
/** @import { Hands } from "./hands.js" */
/** @import { Viewport } from "./viewport.js" */

/** How many cells Shift and an arrow move the cursor. */
const LEAP = 10;

/**
 * Makes the board's key handler, which returns whether the key was used.
 * @param {Stage<"mines">} stage
 * @param {Viewport} viewport
 * @param {Hands} hands
 * @param {Record<string, HTMLElement | undefined>} tools By their keys, in lower case.
 * @returns {(event: KeyboardEvent) => boolean}
 */
export function keyHandler(stage, viewport, hands, tools) {
  const { width, height } = stage.setup;

  /** @type {(direction: [number, number], reach: number) => void} */
  function moveCursor([dx, dy], reach) {
    const { x, y } = viewport.cells.place(viewport.cursor);
    const column = clamp(x + dx * reach, 0, width - 1);
    const row = clamp(y + dy * reach, 0, height - 1);
    viewport.reveal([row * width + column]);
  }

  return (event) => {
    const arrow = ARROWS[event.key];
    const key = letterOf(event);
    const isInside = cellOf(event) !== null;
    if (arrow) {
      // From outside, the first arrow only brings the focus to the board.
      if (isInside) moveCursor(arrow, event.shiftKey ? LEAP : 1);
      viewport.focus();
    } else if (isInside && isConfirmKey(event)) hands.tap(viewport.cursor);
    else if (isInside && key === "f") hands.flag(viewport.cursor);
    else if (key === "l" && stage.view.last !== null) viewport.reveal([stage.view.last]);
    else if (tools[key]) tools[key].click();
    else return false;
    return true;
  };
}
