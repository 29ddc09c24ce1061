// Deals a game with the remembered options, from the game's own screen or from elsewhere.

import { call } from "../shell/backend.js";
import { navigate, navigateFromHome } from "../shell/router.js";
import { changeSetting, rememberedOptions, rememberOptions, setting } from "../shell/settings.js";
import { enqueue } from "./session.js";

/** @import { Games, Kind, Seat } from "#rust" */

/** The game that has been dealt but not yet shown. @type {number | null} */
let unseen = null;

/** @type {(kind: Kind, options: unknown) => unknown} */
const keepOptionsBeforeDeal = (kind, options) =>
  changeSetting("optionsBeforeDeal", { ...setting("optionsBeforeDeal"), [kind]: options });

/** About what the frame's controls will leave of the window. In an upright one they lie above and below the board. */
function roomForBoard() {
  const isUpright = innerHeight > innerWidth;
  return { width: innerWidth, height: Math.round(innerHeight * (isUpright ? 0.72 : 1)) };
}

/**
 * Options are remembered only once Rust has accepted them.
 * @template {Kind} K
 * @param {Seat & { game: K }} seat
 * @param {Partial<Games[K]["options"]>} [changes]
 * @param {{ once?: boolean }} [how] `once` leaves the remembered options as they are.
 */
export async function dealGame(seat, changes, { once = false } = {}) {
  const before = rememberedOptions(seat.game);
  const options = { ...before, ...changes };
  const snapshot = await call("new_game", { seat, options, room: roomForBoard() });
  unseen = snapshot.id;
  if (!changes || once || seat.slot !== "main") return snapshot;
  rememberOptions(seat.game, options);
  // Undo goes back past every deal that was not played, so the options from before the first of them stand.
  if (snapshot.canUndoDeal && !setting("optionsBeforeDeal")[seat.game]) keepOptionsBeforeDeal(seat.game, before);
  return snapshot;
}

/** Call when a deal can no longer be undone. @param {Kind} kind */
export function settleDeal(kind) {
  if (setting("optionsBeforeDeal")[kind]) keepOptionsBeforeDeal(kind, null);
}

/** Call when a deal has been undone, to bring back the options that it changed. @param {Kind} kind */
export function restoreOptions(kind) {
  const before = /** @type {Games[Kind]["options"] | undefined} */ (setting("optionsBeforeDeal")[kind]);
  if (before) rememberOptions(kind, before);
  settleDeal(kind);
}

/** True once for a game that was just dealt. @param {number} id */
export function takeFresh(id) {
  const fresh = id === unseen;
  unseen = null;
  return fresh;
}

/**
 * @template {Kind} K
 * @param {K} game
 * @param {Partial<Games[K]["options"]>} changes
 * @param {"main" | "practice"} [slot]
 */
export async function dealAndShow(game, changes, slot = "main") {
  await enqueue(() => dealGame({ game, slot }, changes));
  // Going back from practice leads to the game that it was opened from.
  await (slot === "main" ? navigateFromHome(`play/${game}`) : navigate(`play/${game}/${slot}`));
}
