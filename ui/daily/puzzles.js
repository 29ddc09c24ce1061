// The five puzzles of one day. The buttons stay when the day changes, so that none loses the focus.

import { gameArt, THE_FIVE } from "../games/list.js";
import { formatDay } from "../shell/days.js";
import { el, fill, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { DailyKind } from "#ui" */

/** @type {(kind: DailyKind, play: (kind: Kind) => unknown) => { element: HTMLElement, show: (solved: Kind[]) => void }} */
function puzzleButton(kind, play) {
  const line = el("span", "card__line");
  const mark = el("span", "daily__mark");
  const element = el(
    "button",
    { type: "button", class: "daily__puzzle", "data-daily": kind, "data-accent": kind },
    gameArt(kind, "daily__art"),
    el("span", "card__words", el("span", "card__name", t(`${kind}.name`)), line),
    mark,
  );
  element.addEventListener("click", () => play(kind));
  return {
    element,
    show(solved) {
      const done = solved.includes(kind);
      setText(line, t(done ? "daily.solved" : `${kind}.daily`));
      fill(mark, icon(done ? "check" : "forward"));
    },
  };
}

/** @param {(kind: Kind) => unknown} play */
export function makePuzzleList(play) {
  const heading = el("h2", "section__title");
  const puzzles = THE_FIVE.map((kind) => puzzleButton(kind, play));
  return {
    element: el("section", "daily__puzzles", heading, ...puzzles.map(({ element }) => element)),
    /** @type {(day: number, solved: Kind[]) => void} */
    show(day, solved) {
      setText(heading, formatDay(day, { weekday: "long", month: "long", day: "numeric" }));
      for (const puzzle of puzzles) puzzle.show(solved);
    },
  };
}
