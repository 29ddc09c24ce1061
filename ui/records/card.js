// The card of one standing: its figures, a chart, and its recent games.

import { categoryName } from "../games/categories.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, setVars } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { formatDate, formatNumber, formatTime, t } from "../shell/text.js";

/** @import { GameRecord, Kind, Standing } from "#rust" */
/** @import { Game } from "#ui" */
/** @typedef {Pick<Game<Kind>, "kind" | "hidesClock" | "canBeLost">} GameTraits */

/** How many recent games are listed before "Show more". */
const FIRST_LINES = 3;

/** @param {Standing} standing */
const groupName = ({ group }) => (typeof group === "string" ? t(`records.${group}`) : categoryName(group.category));

/** @param {Standing} standing */
const isTwoPlayers = ({ group }) => typeof group !== "string" && group.category.type === "twoPlayers";

/** @type {(label: string, value: string) => HTMLElement} */
const figure = (label, value) => el("div", "standing__figure", el("dt", "row__detail", label), el("dd", {}, value));

/** @type {(game: GameTraits, standing: Standing) => HTMLElement[]} */
function figures({ hidesClock, canBeLost }, standing) {
  const { played, won, unfinished, winners, bestMs } = standing;
  const shown = [figure(t("records.played"), formatNumber(played))];
  if (isTwoPlayers(standing)) {
    shown.push(figure(t("records.winsOf", { side: t("flying.white") }), formatNumber(winners.white)));
    shown.push(figure(t("records.winsOf", { side: t("flying.black") }), formatNumber(winners.black)));
  } else {
    shown.push(figure(t("records.won"), formatNumber(won)));
  }
  if (unfinished > 0) shown.push(figure(t("records.unfinished"), formatNumber(unfinished)));
  if (canBeLost && !isTwoPlayers(standing)) {
    const percent = Math.round((100 * won) / (played + unfinished));
    shown.push(figure(t("records.winRate"), t("records.percent", { percent })));
  }
  if (!hidesClock && bestMs !== null) shown.push(figure(t("records.best"), formatTime(bestMs)));
  return shown;
}

/** The recent wins, oldest first. Bars are times or, where there is a par, moves with the par's share in a deeper tone. @param {GameRecord[]} wins */
function chart(wins) {
  const byMoves = wins.every((win) => win.par !== null);
  const size = (/** @type {GameRecord} */ win) => (byMoves ? win.moves : win.elapsedMs);
  const tallest = Math.max(1, ...wins.map(size));
  const bars = [...wins]
    .reverse()
    .map((win) =>
      setVars(el("span", "chart__bar"), { height: size(win) / tallest, par: byMoves ? (win.par ?? 0) / win.moves : 1 }),
    );
  return el(
    "figure",
    "chart",
    el("div", { class: "chart__bars", "aria-hidden": "true" }, ...bars),
    el("figcaption", "row__detail", t(byMoves ? "records.chartMoves" : "records.chartTime")),
  );
}

/** @type {(game: GameTraits, record: GameRecord) => string} */
function describeResult({ hidesClock }, { outcome, moves, par, elapsedMs, figures }) {
  const winner = figures?.type === "twoPlayers" && t(`flying.${figures.winner}`);
  const parts = [winner ? t("records.wonBy", { side: winner }) : t(`records.${outcome}`)];
  if (!hidesClock) parts.push(formatTime(elapsedMs));
  parts.push(par === null ? t("records.moves", { count: moves }) : t("records.movesPar", { count: moves, par }));
  if (figures?.type === "mines") parts.push(t("records.threeBv", { effort: figures.threeBv }));
  return parts.join(" · ");
}

/** @type {(game: GameTraits, record: GameRecord) => HTMLElement} */
function recordLine(game, record) {
  const watch = async () => {
    await call("open_replay", { game: game.kind, record: record.id });
    await navigate(`play/${game.kind}/replay`);
  };
  const date = formatDate(record.finishedAt * 1000, { dateStyle: "medium", timeStyle: "short" });
  return el(
    "li",
    "row",
    el("span", "row__words", describeResult(game, record), el("span", "row__detail", date)),
    record.hasReplay && button(t("replay.title"), watch, { icon: "play", look: "icon", action: "replay" }),
  );
}

/** @type {(game: GameTraits, standing: Standing) => HTMLElement} */
export function standingCard(game, standing) {
  const { assisted, recent } = standing;
  const list = (/** @type {GameRecord[]} */ records) => el("ul", {}, ...records.map((one) => recordLine(game, one)));
  const wins = isTwoPlayers(standing) ? [] : recent.filter((record) => record.outcome === "won");
  const more = button(t("records.more"), () => more.replaceWith(list(recent.slice(FIRST_LINES))), { look: "quiet" });
  return el(
    "section",
    "standing",
    el("h2", "section__title", groupName(standing), assisted && el("span", "standing__tag", t("records.assisted"))),
    el("dl", "standing__figures", ...figures(game, standing)),
    wins.length > 0 && chart(wins),
    list(recent.slice(0, FIRST_LINES)),
    recent.length > FIRST_LINES && more,
  );
}
