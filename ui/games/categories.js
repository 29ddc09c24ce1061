// What a category of game is called, in the records and on the shelf.

import { dailyName } from "../shell/days.js";
import { t } from "../shell/text.js";
import { GAMES } from "./list.js";

/** @import { Kind, ShelfEntry } from "#rust" */

/** The board of an unfinished game: a daily by its date, and any other by its category. @param {ShelfEntry} entry */
export function boardName({ game, category, day }) {
  if (day !== null) return dailyName(day);
  return category ? categoryName(game, category) : null;
}

/** How far an unfinished game has got. @param {ShelfEntry} entry */
export const describeProgress = ({ completion, moves }) =>
  completion ? t("play.progress", completion) : t("records.moves", { count: moves });

/** Rust gives every category together with its game. @type {(kind: Kind, category: unknown) => string} */
export const categoryName = (kind, category) => GAMES[kind].categoryName(/** @type {never} */ (category));
