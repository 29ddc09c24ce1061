// What a category of game is called, in the records and on the shelf.

import { dailyName } from "../daily/days.js";
import { t } from "../shell/text.js";
import { levelName } from "./flying/words.js";
import { describeBoard } from "./mines/presets.js";

/** @import { Category, ShelfEntry } from "#rust" */

/** The board of an unfinished game: a daily by its date, and any other by its category. @param {ShelfEntry} entry */
export function boardName({ category, day }) {
  if (day !== null) return dailyName(day);
  return category && categoryName(category);
}

/** How far an unfinished game has got. @param {ShelfEntry} entry */
export const describeProgress = ({ completion, moves }) =>
  completion ? t("play.progress", completion) : t("records.moves", { count: moves });

/** @type {(category: Category) => string} */
export function categoryName(category) {
  switch (category.type) {
    case "size":
      return t("board.size", { width: category.width, height: category.height });
    case "slide": {
      const size = t("board.size", { width: category.width, height: category.height });
      const board = t(category.parking ? "slide.parking" : "slide.classic");
      const shuffle = t(category.gentle ? "slide.gentle" : "slide.full");
      return `${size} · ${board} · ${shuffle}`;
    }
    case "ramp":
      return t("slide.ramp");
    case "race":
      return `${t("board.size", { width: category.width, height: category.height })} · ${t("slide.race")}`;
    case "mines":
      return describeBoard(category);
    case "level":
      return levelName(category.level);
    case "analysis":
      return t("flying.analysis");
    case "twoPlayers":
      return t("flying.twoPlayers");
    case "shared":
      return t("records.shared");
    case "lesson":
      return t("flying.lessonNumber", { number: category.number });
    case "challenge":
      // A challenge from a code or a daily has no place in the list.
      return category.number > 0 ? t("flying.challenge", { number: category.number }) : t("records.shared");
    case "round":
      return t("chroma.round", { number: category.number });
    case "tiled":
      return t("chroma.tiled", { shape: t(`chroma.tiling.${category.tiling}`), count: category.tiles });
    case "jigsaw": {
      const count = t("jigsaw.count", { count: category.pieces });
      return category.rotates ? `${count} · ${t("jigsaw.rotates")}` : count;
    }
    case "other":
      return category.name;
  }
}
