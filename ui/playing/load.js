// Loads what a game's screen is made of. The home screen does so ahead of time, while the player is choosing.

import { GAMES, KINDS } from "../games/list.js";
import { loadStyles, pause } from "../shell/dom.js";

/** @import { Kind } from "#rust" */
/** @import { About } from "#ui" */

/** Between two steps of loading ahead, in milliseconds, so that the home screen answers a press at once. */
const BREATH = 150;

/** @param {Kind} kind */
export async function loadGame(kind) {
  const sheets = ["play/frame.css", "play/layouts.css", "board/board.css", `games/${kind}/style.css`];
  const [{ game }] = await Promise.all([/** @type {About<Kind>} */ (GAMES[kind]).load(), ...sheets.map(loadStyles)]);
  return game;
}

/** @param {AbortSignal} signal */
export async function loadAhead(signal) {
  const steps = [() => import("./screen.js"), ...KINDS.map((kind) => () => loadGame(kind))];
  for (const step of steps) {
    await pause(BREATH);
    if (signal.aborted) return;
    await step();
  }
}
