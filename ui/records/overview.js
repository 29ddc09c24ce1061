// The overview of all games: the latest results, and a trend for each game that has been played.

import { gameArt } from "../games/list.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { section } from "../shell/page.js";
import { formatMoment, t } from "../shell/text.js";
import { recordList, replayButton } from "./list.js";
import { trendsOf } from "./trends.js";
import { describeResult, groupName } from "./words.js";

/** @import { GameRecord, Kind, Standing } from "#rust" */
/** @import { GameTraits, Result } from "./words.js" */
/** @typedef {{ game: GameTraits, standings: Standing[] }} GameStandings */

/** Above the trends, few enough to leave the first one in view. Beside them there is room for more. */
const firstLines = () => (matchMedia("(min-width: 760px)").matches ? 8 : 4);

/** Merged records have later ids than their dates, so the id only breaks ties. @type {(a: GameRecord, b: GameRecord) => number} */
const newestFirst = (a, b) => b.finishedAt - a.finishedAt || b.id - a.id;

/** @param {GameStandings[]} games */
function allResults(games) {
  const results = games.flatMap(({ game, standings }) =>
    standings.flatMap((standing) => standing.recent.map((record) => ({ game, standing, record }))),
  );
  return results.sort((a, b) => newestFirst(a.record, b.record));
}

/** A standing lists only its last few games. Past the first one that runs out, the list would have holes. @param {Result[]} results */
function unbroken(results) {
  const last = results.findIndex(
    ({ standing, record }) => standing.played > standing.recent.length && record === standing.recent.at(-1),
  );
  return last === -1 ? results : results.slice(0, last + 1);
}

/** @type {(name: string, standing: Standing) => string} */
const noteHelp = (name, { assisted }) => (assisted ? `${name} · ${t("records.assisted")}` : name);

/** @param {Result} result */
function resultLine(result) {
  const { game, standing, record } = result;
  const board = standing.group === "dailies" ? t("records.daily") : groupName(game, standing);
  const head = el(
    "span",
    "overview__head",
    el("span", "overview__name", t(`${game.kind}.name`)),
    el("span", "row__detail", noteHelp(board, standing)),
  );
  return el(
    "li",
    { class: "row", "data-accent": game.kind },
    gameArt(game.kind, "overview__art"),
    el(
      "span",
      "row__words",
      head,
      describeResult(game, record),
      el("span", "row__detail", formatMoment(record.finishedAt)),
    ),
    replayButton(result),
  );
}

/** @param {Standing[]} standings */
function describeTotals(standings) {
  const played = standings.reduce((sum, standing) => sum + standing.played, 0);
  const unfinished = standings.reduce((sum, standing) => sum + standing.unfinished, 0);
  const parts = [];
  if (played > 0) parts.push(t("records.playedCount", { count: played }));
  if (unfinished > 0) parts.push(t("records.unfinishedCount", { count: unfinished }));
  return parts.join(" · ");
}

/** The trend of the standing that was played last, of those that have one. @param {GameStandings} played */
function latestTrend(played) {
  const byRecency = new Set(allResults([played]).map(({ standing }) => standing));
  for (const standing of byRecency) {
    const [chart] = trendsOf(played.game, standing);
    if (chart)
      return el("div", "summary__trend", el("p", {}, noteHelp(groupName(played.game, standing), standing)), chart);
  }
  return null;
}

/** @type {(played: GameStandings, openTab: (kind: Kind) => unknown) => HTMLElement} */
function gameSummary(played, openTab) {
  const { kind } = played.game;
  const name = el("span", "overview__name", t(`${kind}.name`));
  const opener = el(
    "button",
    { type: "button", class: "summary__game", "data-records": kind },
    gameArt(kind, "overview__art"),
    el("span", "row__words", name, el("span", "row__detail", describeTotals(played.standings))),
    icon("forward"),
  );
  opener.addEventListener("click", () => openTab(kind));
  return el("div", { class: "summary", "data-accent": kind }, opener, latestTrend(played));
}

/**
 * @param {GameStandings[]} games Each has a standing.
 * @param {(kind: Kind) => unknown} openTab
 */
export function overview(games, openTab) {
  const results = allResults(games);
  // A game that has only been left unfinished has no result, and comes last.
  const traitsByRecency = [...new Set([...results, ...games].map(({ game }) => game))];
  const byRecency = [...games].sort((a, b) => traitsByRecency.indexOf(a.game) - traitsByRecency.indexOf(b.game));
  const trends = section(t("records.trends"), ...byRecency.map((played) => gameSummary(played, openTab)));
  if (!trends.querySelector(".chart")) trends.append(el("p", "quiet", t("records.noTrend")));
  const latest =
    results.length > 0 && section(t("records.latest"), recordList(unbroken(results), firstLines(), resultLine));
  return el("div", "overview", latest, trends);
}
