// Deals a game with the remembered options, from the game's own screen or from elsewhere.

import { call } from "../shell/backend.js";
import { changeSetting, rememberedOptions, rememberOptions, setting } from "../shell/settings.js";
import { showSeat } from "./seats.js";
import { enqueue } from "./session.js";

/** @import { Games, Kind, Seat } from "#rust" */
/** @import { Deal, PictureKind } from "#ui" */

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
 * @param {Deal<K>} [deal]
 */
export async function dealGame(seat, { changes, once, request } = {}) {
  const before = rememberedOptions(seat.game);
  const options = { ...before, ...changes };
  const order = {
    options,
    request,
    room: roomForBoard(),
    vision: setting("vision"),
    skipped: setting("skippedAlbums"),
  };
  const snapshot = await call("new_game", { seat, order });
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
 * @param {Deal<K>} deal
 * @param {"main" | "practice"} [slot]
 */
export async function dealAndShow(game, deal, slot = "main") {
  await enqueue(() => dealGame({ game, slot }, deal));
  await showSeat({ game, slot });
}

/**
 * A deal on one picture, which later deals keep to, or with null on any.
 * @type {(id: string | null) => Deal<PictureKind>}
 */
export const onPicture = (id) => ({
  changes: { picture: id ? "same" : "random" },
  request: { picture: { id, size: null } },
});
