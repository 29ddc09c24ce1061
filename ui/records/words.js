// How the records word a standing and a game's result.

import { categoryName } from "../games/categories.js";
import { isLeisurely } from "../games/list.js";
import { formatDate, formatExactTime, formatTime, t } from "../shell/text.js";

/** @import { GameRecord, Kind, Standing } from "#rust" */
/** @import { Game } from "#ui" */
/** @typedef {Pick<Game<Kind>, "kind" | "hidesClock" | "canBeLost" | "recordDetails">} GameTraits */
/** @typedef {{ game: GameTraits, standing: Standing, record: GameRecord }} Result */

/** @param {Standing} standing */
export const groupName = ({ group }) =>
  typeof group === "string" ? t(`records.${group}`) : categoryName(group.category);

/** @param {Standing} standing */
export const isTwoPlayers = ({ group }) => typeof group !== "string" && group.category.type === "twoPlayers";

/** @type {(game: GameTraits, record: GameRecord) => string} */
export function describeResult({ kind, hidesClock }, { outcome, moves, par, elapsedMs, figures }) {
  const winner = figures?.type === "twoPlayers" && (figures.name ?? t(`flying.${figures.winner}`));
  const parts = [winner ? t("records.wonBy", { side: winner }) : t(`records.${outcome}`)];
  if (!hidesClock) parts.push(formatTime(elapsedMs));
  if (isLeisurely(kind)) return parts.join(" · ");
  parts.push(par === null ? t("records.moves", { count: moves }) : t("records.movesPar", { count: moves, par }));
  if (figures?.type === "mines") parts.push(t("records.threeBv", { effort: figures.threeBv }));
  return parts.join(" · ");
}

/** @param {GameRecord} record */
export const describeDate = ({ finishedAt }) =>
  formatDate(finishedAt * 1000, { dateStyle: "medium", timeStyle: "short" });

/** @param {import("#rust").RaceAverage[]} averages */
export function averageFigures(averages) {
  const time = (/** @type {number | null} */ ms) => (ms === null ? t("slide.noAverage") : formatExactTime(ms));
  return averages.map(({ of, currentMs, bestMs }) => ({
    label: t("slide.averageOf", { number: of }),
    value: time(currentMs),
    detail: t("slide.bestAverage", { time: time(bestMs) }),
  }));
}
