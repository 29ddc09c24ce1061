// The list of games: the one place in the UI that names them all.

import { el } from "../shell/dom.js";

/** @import { Kind } from "#rust" */
/** @import { Game } from "#ui" */

/** In the order of the home screen. @type {{ [K in Kind]: () => Promise<{ game: Game<K> }> }} */
export const GAMES = {
  slide: () => import("./slide/game.js"),
  swap: () => import("./swap/game.js"),
  mines: () => import("./mines/game.js"),
  flying: () => import("./flying/game.js"),
  chroma: () => import("./chroma/game.js"),
  jigsaw: () => import("./jigsaw/game.js"),
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(GAMES));

/** @typedef {Exclude<Kind, "jigsaw">} OneOfFive */

/** The games that have a card on the home screen, and a daily. The jigsaw heads the row of pictures instead. */
export const THE_FIVE = KINDS.filter((kind) => kind !== "jigsaw");

/** A jigsaw is played at leisure: nobody counts its moves, or times it to a hundredth. @param {Kind} kind */
export const isLeisurely = (kind) => kind === "jigsaw";

/** The drawing that stands for a game. @type {(kind: Kind, className: string) => HTMLElement} */
export function gameArt(kind, className) {
  const art = el("span", `art ${className}`);
  art.style.backgroundImage = `url(games/${kind}/art.svg)`;
  return art;
}
