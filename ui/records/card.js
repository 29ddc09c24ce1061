// The card of one standing: its figures, its trends, and its recent games.

import { el } from "../shell/dom.js";
import { figureList } from "../shell/page.js";
import { formatExactTime, formatNumber, formatPercent, formatTime, t } from "../shell/text.js";
import { recordLine, recordList } from "./list.js";
import { trendsOf } from "./trends.js";
import { groupName } from "./words.js";

/** @import { Standing } from "#rust" */
/** @import { Figure } from "#ui" */
/** @import { GameTraits } from "./words.js" */

/** How many recent games are listed before "Show more". */
const FIRST_LINES = 3;

/** @type {(label: string, value: string, detail?: string) => Figure} */
const figure = (label, value, detail) => ({ label, value, detail });

/** @type {(game: GameTraits, standing: Standing) => Figure[]} */
function figures({ hidesClock, canBeLost, isLeisurely, own }, standing) {
  const { played, won, unfinished, bestMs, streak, bestStreak } = standing;
  const sides = own.sides?.(standing);
  const wins = sides ?? [figure(t("records.won"), formatNumber(won))];
  const shown = [figure(t("records.played"), formatNumber(played)), ...wins];
  if (unfinished > 0) shown.push(figure(t("records.unfinished"), formatNumber(unfinished)));
  if (canBeLost && !sides) {
    shown.push(figure(t("records.winRate"), formatPercent(won / (played + unfinished))));
    shown.push(figure(t("records.streak"), formatNumber(streak), t("records.longest", { count: bestStreak })));
  }
  const formatBest = isLeisurely ? formatTime : formatExactTime;
  if (!hidesClock && bestMs !== null) shown.push(figure(t("records.best"), formatBest(bestMs)));
  return [...shown, ...(own.figures?.(standing) ?? [])];
}

/** @type {(game: GameTraits, standing: Standing) => HTMLElement} */
export function standingCard(game, standing) {
  const tag = standing.assisted && el("span", "standing__tag", t("records.assisted"));
  const results = standing.recent.map((record) => ({ game, standing, record }));
  return el(
    "section",
    "standing",
    el("h2", "section__title", groupName(game, standing), tag),
    figureList(figures(game, standing)),
    ...trendsOf(game, standing),
    results.length > 0 && recordList(results, FIRST_LINES, recordLine),
  );
}
