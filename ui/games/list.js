// The list of games: the one place in the UI that names them all.

/** @import { Kind } from "#rust" */
/** @import { Game } from "#ui" */

/** In the order of the home screen. @type {{ [K in Kind]: () => Promise<{ game: Game<K> }> }} */
export const GAMES = {
  slide: () => import("./slide/game.js"),
  swap: () => import("./swap/game.js"),
  mines: () => import("./mines/game.js"),
  flying: () => import("./flying/game.js"),
  chroma: () => import("./chroma/game.js"),
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(GAMES));
