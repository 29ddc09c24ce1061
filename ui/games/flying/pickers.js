// The sheets that pick a lesson or a challenge.

import { solvedCategories } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { button, choice } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { openSheet } from "../../shell/sheet.js";
import { formatNumber, t } from "../../shell/text.js";
import { startPractice, unfinishedChallenge } from "./practice.js";
import { smallBoard } from "./small-board.js";

/** @import { FlyingSetup } from "#rust" */

/** How many boards are listed before "Show more". */
const PAGE = 24;

/** @param {"lesson" | "challenge"} type */
async function solvedNumbers(type) {
  const solved = await solvedCategories("flying");
  return new Set(solved.flatMap((category) => (category.type === type ? category.number : [])));
}

/** @type {(element: HTMLElement, isSolved: boolean) => HTMLElement} */
function ticked(element, isSolved) {
  element.classList.toggle("picker__done", isSolved);
  if (isSolved) element.append(icon("check"), el("span", "unseen", t("picker.done")));
  return element;
}

/** @param {FlyingSetup} setup */
export async function openLessons({ course }) {
  const solved = await solvedNumbers("lesson");
  const start = (/** @type {number} */ index) => () =>
    sheet.close().then(() => startPractice({ lesson: course[index] }));
  const entries = course.map((lesson, index) => {
    const entry = button(`${index + 1}. ${t(`lesson.${lesson}.title`)}`, start(index), { action: `lesson-${lesson}` });
    return ticked(entry, solved.has(index + 1));
  });
  const firstUnsolved = course.findIndex((_, index) => !solved.has(index + 1));
  const next = Math.max(0, firstUnsolved);
  const onwards = button(t("play.lesson", { number: next + 1, total: course.length }), start(next), {
    icon: "play",
    look: "primary",
    action: "continue",
  });
  const sheet = openSheet(t("play.learn"), [el("div", "picker picker--lessons", ...entries)], [onwards]);
}

export async function openChallenges() {
  const [challenges, coaching, solved, unfinished] = await Promise.all([
    call("flying_challenges", {}),
    call("flying_coaching", {}),
    solvedNumbers("challenge"),
    unfinishedChallenge(),
  ]);
  const start = (/** @type {number} */ challenge) => () => sheet.close().then(() => startPractice({ challenge }));
  const numbered = challenges.map((challenge, index) => ({ ...challenge, number: index + 1 }));
  const boards = el("div", "picker picker--boards");
  let waiting = numbered;

  function showMore() {
    for (const { number, board, rating } of waiting.splice(0, PAGE)) {
      const entry = button(String(number), start(number), { action: `challenge-${number}` });
      entry.title = t("flying.rated", { rating });
      entry.prepend(smallBoard(board));
      boards.append(ticked(entry, solved.has(number)));
    }
    more.hidden = waiting.length === 0;
  }

  /** @param {number | null} turns */
  function showKind(turns) {
    waiting = numbered.filter((challenge) => challenge.turns === turns);
    fill(boards);
    showMore();
  }

  const more = button(t("records.more"), showMore, { look: "quiet", action: "more-challenges" });
  const kinds = [...new Set(challenges.map(({ turns }) => turns))].map((turns) => ({
    value: turns,
    label: turns === null ? t("flying.hold") : t("flying.winIn", { count: turns }),
  }));
  const next = unfinished ?? coaching.nextChallenge;
  const tabs = choice(t("flying.yourRating", { rating: formatNumber(coaching.challengeRating) }), kinds, 1, showKind);
  tabs.classList.add("field--tabs");
  showKind(1);
  const label = unfinished
    ? t("home.continue", { game: t("flying.challenge", { number: next }) })
    : t("flying.nextForYou");
  const sheet = openSheet(
    t("flying.challenges"),
    [tabs, boards, more],
    [button(label, start(next), { look: "primary", action: "continue" })],
  );
}
