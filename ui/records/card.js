// The card of one standing: its figures, its trends, and its recent games.

import { isLeisurely } from "../games/list.js";
import { el } from "../shell/dom.js";
import { figureList } from "../shell/page.js";
import { formatExactTime, formatNumber, formatPercent, formatTime, t } from "../shell/text.js";
import { recordLine, recordList } from "./list.js";
import { trendsOf } from "./trends.js";
import { averageFigures, groupName, isTwoPlayers } from "./words.js";

/** @import { Standing } from "#rust" */
/** @import { GameTraits } from "./words.js" */

/** How many recent games are listed before "Show more". */
const FIRST_LINES = 3;

/** @type {(label: string, value: string, detail?: string) => { label: string, value: string, detail?: string }} */
const figure = (label, value, detail) => ({ label, value, detail });

/** @type {(game: GameTraits, standing: Standing) => ReturnType<typeof figure>[]} */
function figures({ kind, hidesClock, canBeLost }, standing) {
  const { played, won, unfinished, winners, bestMs, bestSpeed, bestEfficiency, streak, bestStreak } = standing;
  const shown = [figure(t("records.played"), formatNumber(played))];
  if (isTwoPlayers(standing)) {
    shown.push(figure(t("records.winsOf", { side: t("flying.white") }), formatNumber(winners.white)));
    shown.push(figure(t("records.winsOf", { side: t("flying.black") }), formatNumber(winners.black)));
  } else {
    shown.push(figure(t("records.won"), formatNumber(won)));
  }
  if (unfinished > 0) shown.push(figure(t("records.unfinished"), formatNumber(unfinished)));
  if (canBeLost && !isTwoPlayers(standing)) {
    shown.push(figure(t("records.winRate"), formatPercent(won / (played + unfinished))));
    shown.push(figure(t("records.streak"), formatNumber(streak), t("records.longest", { count: bestStreak })));
  }
  const formatBest = isLeisurely(kind) ? formatTime : formatExactTime;
  if (!hidesClock && bestMs !== null) shown.push(figure(t("records.best"), formatBest(bestMs)));
  if (bestSpeed !== null) shown.push(figure(t("records.bestSpeed"), formatNumber(bestSpeed)));
  if (bestEfficiency !== null) shown.push(figure(t("records.bestEfficiency"), formatPercent(bestEfficiency)));
  return [...shown, ...averageFigures(standing.averages)];
}

/** @type {(game: GameTraits, standing: Standing) => HTMLElement} */
export function standingCard(game, standing) {
  const tag = standing.assisted && el("span", "standing__tag", t("records.assisted"));
  const results = standing.recent.map((record) => ({ game, standing, record }));
  return el(
    "section",
    "standing",
    el("h2", "section__title", groupName(standing), tag),
    figureList(figures(game, standing)),
    ...trendsOf(game, standing),
    results.length > 0 && recordList(results, FIRST_LINES, recordLine),
  );
}
