// The small picture of an unfinished game.

import { tileImage } from "../shell/tile-image.js";
import { GAMES, gameArt } from "./list.js";

/** @import { ShelfEntry } from "#rust" */

/** The game's picture, or its art if it has none or the photo has gone. @type {(entry: ShelfEntry, className: string) => HTMLElement} */
export function gamePicture(entry, className) {
  const { game, thumbnail, moves } = entry;
  const art = gameArt(game, className);
  if (!thumbnail) return art;
  const key = (moves > 0 && GAMES[game].shelfPicture?.(entry)) || thumbnail;
  return tileImage(key, () => art, { class: className });
}
