// The ways to move tiles that a player can choose, and how the tiles then look.

import { cellOf } from "../../board/grid.js";
import { setVars } from "../../shell/dom.js";
import { settingToggle } from "../../shell/setting-controls.js";
import { setting } from "./about.js";

/** @import { Direction } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Grid } from "../../board/grid.js" */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
/** By their places on the keyboard, whatever its layout. @type {Record<string, Direction | undefined>} */
const WASD = { KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" };
/** @type {Record<Direction, Direction>} */
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };
const SETTINGS = /** @type {const} */ (["slideHover", "slideWasd", "slideReversed", "slideStill", "slideFringe"]);
/** Fringes run from red to violet. */
const HUES = 290;

export const handControls = () => SETTINGS.map((key) => settingToggle(key));

/** The way that a key moves a tile. @param {KeyboardEvent} event */
export function directionOf({ key, code }) {
  const direction = ARROWS[key] ?? (setting("slideWasd") ? WASD[code] : undefined);
  return direction && setting("slideReversed") ? OPPOSITE[direction] : direction;
}

/** @type {(stage: Stage<"slide">, grid: Grid, pieces: HTMLElement[]) => void} */
export function followHands(stage, grid, pieces) {
  const { width, height } = stage.setup;
  for (const [home, piece] of pieces.entries()) {
    const fringe = Math.min(home % width, Math.floor(home / width));
    setVars(piece, { hue: (HUES * fringe) / Math.max(1, Math.min(width, height) - 1) });
  }
  const applyLook = () => {
    grid.element.classList.toggle("slide--instant", setting("slideStill"));
    grid.element.classList.toggle("slide--fringes", setting("slideFringe"));
  };
  applyLook();
  addEventListener("sheets-changed", applyLook, { signal: stage.signal });

  /** @type {number | null} */
  let hovered = null;
  grid.element.addEventListener("pointermove", (event) => {
    const cell = cellOf(event);
    const hasArrived = cell !== hovered;
    hovered = cell;
    const isHovering = setting("slideHover") && event.pointerType === "mouse" && event.buttons === 0;
    if (cell !== null && hasArrived && isHovering && !stage.status.outcome && stage.seat.slot !== "replay")
      stage.play({ tile: cell });
  });
}
