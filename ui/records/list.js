// A list of finished games that begins short, each with its replay.

import { figuresAction } from "../play/result.js";
import { call, tileUrl } from "../shell/backend.js";
import { button, buttonFor } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { isShowing, navigate } from "../shell/router.js";
import { formatMoment, t } from "../shell/text.js";
import { describeResult } from "./words.js";

/** @import { Result } from "./words.js" */

/** How many lines each press of "Show more" adds. */
const MORE_LINES = 12;

/** The record whose replay was opened last. A list opens far enough to show it, so that Back finds its button. */
let watched = -1;

/** @param {Result} result */
export function replayButton({ game, record }) {
  if (!record.hasReplay) return null;
  const watch = async () => {
    await call("open_replay", { game: game.kind, record: record.id });
    if (!isShowing("records")) return;
    watched = record.id;
    await navigate(`play/${game.kind}/replay`);
  };
  const element = button(t("replay.title"), watch, { icon: "play", look: "icon", action: "replay" });
  element.dataset.record = String(record.id);
  return element;
}

/** @param {Result} result */
export function recordLine(result) {
  const { game, record } = result;
  const words = el(
    "span",
    "row__words",
    describeResult(game, record),
    el("span", "row__detail", formatMoment(record.finishedAt)),
  );
  const open = game.own.details?.(record);
  const details = open && buttonFor(figuresAction(open));
  const picture =
    record.thumbnail &&
    el("img", { class: "record__picture", alt: "", loading: "lazy", src: tileUrl(record.thumbnail) });
  if (picture) picture.addEventListener("error", () => picture.remove());
  return el("li", "row", picture, words, el("span", "bar__actions", details, replayButton(result)));
}

/**
 * @param {Result[]} results
 * @param {number} firstLines How many are listed before "Show more".
 * @param {(result: Result) => HTMLElement} makeLine
 */
export function recordList(results, firstLines, makeLine) {
  const list = el("ul");
  const more = button(t("records.more"), showMore, { look: "quiet", action: "more" });

  /** @param {number} count */
  function addLines(count) {
    const shown = list.childElementCount;
    const lines = results.slice(shown, shown + count).map(makeLine);
    list.append(...lines);
    more.hidden = list.childElementCount === results.length;
    return lines;
  }

  /** The focus goes to the first new line, since the button may be gone. */
  function showMore() {
    const [first] = addLines(MORE_LINES);
    first.tabIndex = -1;
    first.focus();
  }

  const watchedPlace = results.findIndex(({ record }) => record.id === watched);
  addLines(Math.max(firstLines, watchedPlace + 1));
  return el("div", "results", list, more);
}
