// What the recent games of one standing show. A trend never mixes standings, and every scale starts at zero.

import { formatNumber, formatTime, t } from "../shell/text.js";
import { bars, chartFigure, dots, line } from "./charts.js";

/** @import { GameRecord, Standing } from "#rust" */
/** @import { TextKey } from "#ui" */
/** @import { GameTraits } from "./words.js" */

/** One game is no trend. */
const FEWEST_GAMES = 2;
const OUTCOME_HEIGHTS = { won: 1, drawn: 0.5, lost: 0 };

/** @param {GameRecord[]} wins */
function timeTrend(wins) {
  const times = wins.map((win) => win.elapsedMs);
  const quickest = Math.min(...times);
  const slowest = Math.max(1, ...times);
  const points = times.map((time) => ({ height: time / slowest, filled: time === quickest }));
  return chartFigure({
    marks: [...line(points), ...dots(points)],
    top: formatTime(slowest),
    bottom: formatTime(0),
    caption: t("records.chartTime", { count: wins.length, time: formatTime(quickest) }),
    values: times.map(formatTime),
  });
}

/** @param {GameRecord[]} wins Each has a par. */
function movesTrend(wins) {
  const most = Math.max(1, ...wins.map((win) => win.moves));
  const moveHeights = wins.map(({ moves }) => moves / most);
  // A par that is not proven can be beaten.
  const parHeights = wins.map(({ moves, par }) => Math.min(moves, par ?? 0) / most);
  return chartFigure({
    marks: [...bars(moveHeights, "chart__bar"), ...bars(parHeights, "chart__par")],
    top: formatNumber(most),
    bottom: formatNumber(0),
    caption: t("records.chartMoves", { count: wins.length }),
    values: wins.map(({ moves, par }) => t("records.movesPar", { count: moves, par: par ?? 0 })),
  });
}

/** A game's own measure. @type {(values: number[], caption: TextKey) => HTMLElement} */
function ownTrend(values, caption) {
  const best = Math.max(...values);
  const points = values.map((value) => ({ height: value / best, filled: value === best }));
  return chartFigure({
    marks: [...line(points), ...dots(points)],
    top: formatNumber(best),
    bottom: formatNumber(0),
    caption: t(caption, { count: values.length }),
    values: values.map(formatNumber),
  });
}

/** @param {GameRecord[]} games */
function outcomeTrend(games) {
  const points = games.map(({ outcome }) => ({ height: OUTCOME_HEIGHTS[outcome], filled: outcome === "won" }));
  const won = games.filter(({ outcome }) => outcome === "won").length;
  return chartFigure({
    marks: [...line(points), ...dots(points)],
    top: t("records.won"),
    bottom: t("records.lost"),
    caption: t("records.chartResults", { won, count: games.length }),
    values: games.map(({ outcome }) => t(`records.${outcome}`)),
  });
}

/** The charts that a standing has enough games for, the most telling first. @type {(game: GameTraits, standing: Standing) => HTMLElement[]} */
export function trendsOf(game, standing) {
  const { sides, trend, ignoresTime } = game.own;
  if (sides?.(standing)) return [];
  const games = [...standing.recent].reverse();
  const wins = games.filter(({ outcome }) => outcome === "won");
  const winsWithPar = wins.filter(({ par }) => par !== null);
  const isRace = !game.hidesClock && !ignoresTime;

  const charts = [];
  if (isRace && wins.length >= FEWEST_GAMES) charts.push(timeTrend(wins));
  if (wins.length >= FEWEST_GAMES && winsWithPar.length === wins.length) charts.push(movesTrend(wins));
  const measures = wins.flatMap((win) => trend?.of(win) ?? []);
  if (trend && measures.length >= FEWEST_GAMES) charts.push(ownTrend(measures, trend.caption));
  if (game.canBeLost && games.length >= FEWEST_GAMES) charts.push(outcomeTrend(games));
  return charts;
}
