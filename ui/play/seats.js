// The route of each seat, and the ways back to a game that was begun.

import { call } from "../shell/backend.js";
import { navigate, navigateFromHome } from "../shell/router.js";
import { showError } from "../shell/toast.js";
import { enqueue } from "./session.js";

/** @import { AppError, Games, Kind, Seat, ShelfEntry, Slot, Snapshot } from "#rust" */

/** @param {Seat} seat */
export function routeTo({ game, slot }) {
  if (slot === "main") return `play/${game}`;
  if (typeof slot === "string") return `play/${game}/${slot}`;
  return "daily" in slot ? `play/${game}/daily/${slot.daily}` : `play/${game}/extra/${slot.extra}`;
}

/** From the end of a route. @type {(place: string, day: string) => Slot} */
export function slotOf(place, day) {
  if (place === "daily") return { daily: Number(day) };
  if (place === "extra") return { extra: Number(day) };
  return place === "practice" || place === "replay" ? place : "main";
}

/** Going back from any seat but the main one leads to the screen that it was opened from. @param {Seat} seat */
export const showSeat = (seat) => (seat.slot === "main" ? navigateFromHome(routeTo(seat)) : navigate(routeTo(seat)));

/**
 * Asks for the game on a seat, which Rust loads while the page loads its board.
 * @param {Seat} seat
 */
export function askForGame(seat) {
  /** @param {AppError} error */
  const carryOn = (error) => {
    if (error.code !== "damagedGame") throw error;
    // It has been set aside, which leaves room for a new one.
    showError(error);
    return null;
  };
  return enqueue(() => call("open_game", { seat }).catch(carryOn));
}

/** Takes a game from the shelf, and gives the seat that it went to. @param {number} id */
export const resumeGame = (id) => enqueue(() => call("resume_game", { id }));

/**
 * Looks for an unfinished game on a seat, and then on the shelf. Gives the seat that has it now, or null.
 * @template {Kind} K
 * @param {Seat & { game: K }} seat
 * @param {(game: Snapshot & { setup: Games[K]["setup"] }) => boolean} isSeated
 * @param {(entry: ShelfEntry & { category: Games[K]["category"] | null }) => boolean} isShelved
 * @returns {Promise<Seat | null>}
 */
export async function findBegun(seat, isSeated, isShelved) {
  const seated = await enqueue(() => call("open_game", { seat }));
  if (seated && !seated.status.outcome && isSeated(/** @type {never} */ (seated))) return seat;
  const shelf = await call("list_shelf", {});
  const own = shelf.filter(({ game, damaged, received }) => game === seat.game && !damaged && !received);
  const shelved = own.find((entry) => isShelved(/** @type {never} */ (entry)));
  return shelved ? resumeGame(shelved.id) : null;
}
