// The list of games: the one place in the UI that names them all.

import { el } from "../shell/dom.js";
import { chroma } from "./chroma/about.js";
import { flying } from "./flying/about.js";
import { jigsaw } from "./jigsaw/about.js";
import { mines } from "./mines/about.js";
import { slide } from "./slide/about.js";
import { swap } from "./swap/about.js";

/** @import { Kind } from "#rust" */
/** @import { About, DailyKind } from "#ui" */

/** In the order of the home screen. @type {{ [K in Kind]: About<K> }} */
export const GAMES = { slide, swap, mines, flying, chroma, jigsaw };

export const KINDS = /** @type {Kind[]} */ (Object.keys(GAMES));

/** The games that have a daily. */
export const THE_FIVE = /** @type {DailyKind[]} */ (KINDS.filter((kind) => GAMES[kind].hasDaily));

/** Gives whatever has `data-accent="KIND"` the colours of that game. */
export function paintAccents() {
  const sheet = new CSSStyleSheet();
  for (const [kind, { accent }] of Object.entries(GAMES)) {
    const rule = `[data-accent="${kind}"] { --accent-light: ${accent.light}; --accent-dark: ${accent.dark} }`;
    sheet.insertRule(rule);
  }
  document.adoptedStyleSheets = [sheet];
}

/** A dot for each daily, filled if it is solved. @param {Kind[]} solved */
export function dailyDots(solved) {
  const dots = THE_FIVE.map((kind) =>
    el("span", { class: solved.includes(kind) && "dots__done", "data-accent": kind }),
  );
  return el("span", "dots", ...dots);
}

/** The drawing that stands for a game. @type {(kind: Kind, className: string) => HTMLElement} */
export function gameArt(kind, className) {
  const art = el("span", `art ${className}`);
  art.style.backgroundImage = `url(games/${kind}/art.svg)`;
  return art;
}
