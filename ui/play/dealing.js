// Deals a game with the remembered options, from the game's own screen or from elsewhere.

import { call } from "../shell/backend.js";
import { navigate } from "../shell/router.js";
import { rememberedOptions, rememberOptions } from "../shell/settings.js";
import { enqueue } from "./session.js";

/** @import { Games, Kind, Seat } from "#rust" */

/** The game that has been dealt but not yet shown. @type {number | null} */
let unseen = null;

/**
 * Options are remembered only once Rust has accepted them.
 * @template {Kind} K
 * @param {Seat & { game: K }} seat
 * @param {Partial<Games[K]["options"]>} [changes]
 */
export async function dealGame(seat, changes) {
  const options = { ...rememberedOptions(seat.game), ...changes };
  const snapshot = await call("new_game", { seat, options });
  unseen = snapshot.id;
  if (changes && seat.slot === "main") rememberOptions(seat.game, options);
  return snapshot;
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
  const route = slot === "main" ? `play/${game}` : `play/${game}/${slot}`;
  // Going back from practice leads to the game that it was opened from.
  await navigate(route, { replace: slot === "main" || location.hash === `#${route}` });
}
