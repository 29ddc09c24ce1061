// Results for each game and size: `records` or `records/KIND`.

import { GAMES, KINDS } from "../games/list.js";
import { call, makeQueue } from "../shell/backend.js";
import { button, choice } from "../shell/controls.js";
import { el, fill, loadStyles, setVars } from "../shell/dom.js";
import { page, topBar } from "../shell/page.js";
import { navigate, renameRoute } from "../shell/router.js";
import { formatDate, formatNumber, formatTime, isTextKey, t } from "../shell/text.js";

/** @import { GameRecord, Kind, Standing } from "#rust" */
/** @import { Game, Screen } from "#ui" */

/** A category is a size and some words, such as `30x16/99 fair`. @type {(kind: Kind, category: string) => string} */
function categoryName(kind, category) {
  /** @param {string} word */
  const name = (word) => {
    const [, width, height, mines] = word.match(/^(\d+)x(\d+)(?:\/(\d+))?$/)?.map(Number) ?? [];
    if (width) return mines ? t("mines.board", { width, height, count: mines }) : t("board.size", { width, height });
    const key = [`records.${word}`, `${kind}.${word}`].find(isTextKey);
    return key ? t(key) : word;
  };
  return category === "two players" ? t("flying.twoPlayers") : category.split(" ").map(name).join(" · ");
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

/** @type {(game: Pick<Game<Kind>, "kind" | "hidesClock">, standing: Standing) => HTMLElement} */
function card({ kind, hidesClock }, { category, assisted, played, won, bestMs, recent }) {
  const timed = !hidesClock;
  /** @type {(label: string, value: string) => HTMLElement} */
  const figure = (label, value) => el("div", "standing__figure", el("dt", "row__detail", label), el("dd", {}, value));
  /** @param {GameRecord} record */
  const line = ({ id, outcome, moves, par, elapsedMs, finishedAt, hasReplay }) => {
    const watch = () => call("open_replay", { game: kind, record: id }).then(() => navigate(`play/${kind}/replay`));
    const result = [
      t(`records.${outcome}`),
      timed && formatTime(elapsedMs),
      t(par === null ? "records.moves" : "records.movesPar", { count: moves, par: par ?? 0 }),
    ];
    const words = el(
      "span",
      "row__words",
      result.filter(Boolean).join(" · "),
      el("span", "row__detail", formatDate(finishedAt * 1000, { dateStyle: "medium", timeStyle: "short" })),
    );
    return el(
      "li",
      "row",
      words,
      hasReplay && button(t("replay.title"), watch, { icon: "play", look: "icon", action: "replay" }),
    );
  };
  const wins = recent.filter((record) => record.outcome === "won");
  const lines = el("ul", {}, ...recent.slice(0, 3).map(line));
  const more = button(t("records.more"), () => more.replaceWith(el("ul", {}, ...recent.slice(3).map(line))), {
    look: "quiet",
  });
  return el(
    "section",
    "standing",
    el(
      "h2",
      "section__title",
      categoryName(kind, category),
      assisted && el("span", "standing__tag", t("records.assisted")),
    ),
    el(
      "dl",
      "standing__figures",
      figure(t("records.played"), formatNumber(played)),
      figure(t("records.won"), formatNumber(won)),
      timed && bestMs !== null && figure(t("records.best"), formatTime(bestMs)),
    ),
    wins.length > 0 && chart(wins),
    lines,
    recent.length > 3 && more,
  );
}

/** @type {Screen} */
export async function recordsScreen(root, [name], signal) {
  await loadStyles("records/records.css");
  if (signal.aborted) return;
  const [cards, enqueue] = [el("div", "standings"), makeQueue()];
  /** @param {Kind} kind */
  const show = async (kind) => {
    renameRoute(`records/${kind}`);
    const [standings, { game }] = await enqueue(() => Promise.all([call("standings", { game: kind }), GAMES[kind]()]));
    root.dataset.accent = kind;
    fill(
      cards,
      ...standings.map((standing) => card(game, standing)),
      standings.length === 0 && el("p", "standings__none", t("records.none")),
    );
  };
  const first = KINDS.find((kind) => kind === name) ?? KINDS[0];
  page(
    root,
    topBar(t("records.title")),
    choice(
      t("records.game"),
      KINDS.map((value) => ({ value, label: t(`${value}.name`) })),
      first,
      show,
    ),
    cards,
  );
  await show(first);
}
