// Loads what a game's screen is made of. The home screen does so ahead of time, while the player is choosing.

import { GAMES, KINDS } from "../games/list.js";
import { askForGame, slotOf } from "../play/seats.js";
import { loadStyles, pause } from "../shell/dom.js";
import { goHome } from "../shell/router.js";

/** @import { Kind, Seat, Snapshot } from "#rust" */
/** @import { About, Game, Screen } from "#ui" */
/** @typedef {{ game: Game<Kind>, seat: Seat, inProgress: Promise<Snapshot | null> }} Opening */

/** Between two steps of loading ahead, in milliseconds, so that the home screen answers a press at once. */
const BREATH = 150;

/** @param {Kind} kind */
async function loadGame(kind) {
  const sheets = ["play/frame.css", "play/layouts.css", "board/board.css", `games/${kind}/style.css`];
  const [{ game }] = await Promise.all([/** @type {About<Kind>} */ (GAMES[kind]).load(), ...sheets.map(loadStyles)]);
  return game;
}

/**
 * The route is `play/KIND`, followed by `practice`, `replay`, `daily/DAY` or `extra/DAY` for a game beside the one in progress.
 * The frame, the game's own modules and Rust's answer are all fetched at once.
 * @type {(path: string[]) => Promise<Screen>}
 */
export async function loadPlayScreen([name, place, day]) {
  const kind = KINDS.find((known) => known === name);
  if (!kind) return async () => goHome();
  const seat = { game: kind, slot: slotOf(place, day) };
  const inProgress = askForGame(seat);
  const [{ playScreen }, game] = await Promise.all([import("./screen.js"), loadGame(kind)]);
  return (root, _path, signal) => playScreen(root, { game, seat, inProgress }, signal);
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
