// The card of one standing: its figures, its trends, and its recent games.

import { el } from "../shell/dom.js";
import { formatNumber, formatTime, t } from "../shell/text.js";
import { recordLine, recordList } from "./list.js";
import { trendsOf } from "./trends.js";
import { groupName, isTwoPlayers } from "./words.js";

/** @import { Standing } from "#rust" */
/** @import { GameTraits } from "./words.js" */

/** How many recent games are listed before "Show more". */
const FIRST_LINES = 3;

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

/** @type {(game: GameTraits, standing: Standing) => HTMLElement} */
export function standingCard(game, standing) {
  const tag = standing.assisted && el("span", "standing__tag", t("records.assisted"));
  const results = standing.recent.map((record) => ({ game, standing, record }));
  return el(
    "section",
    "standing",
    el("h2", "section__title", groupName(standing), tag),
    el("dl", "standing__figures", ...figures(game, standing)),
    ...trendsOf(game, standing),
    results.length > 0 && recordList(results, FIRST_LINES, recordLine),
  );
}
