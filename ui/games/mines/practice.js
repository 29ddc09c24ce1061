// The course in patterns, and its drills. They have a seat of their own, so they leave the game in progress alone.

import { dealAndShow } from "../../play/dealing.js";
import { nextAction, solvedCategories } from "../../play/result.js";
import { action, button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { goUpTo } from "../../shell/router.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { marked } from "./advice.js";
import { howToFlag } from "./hands.js";

/** @import { MinesDrill, MinesPattern } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** In the order of the course, which Rust numbers from 1. @type {MinesPattern[]} */
const PATTERNS = ["full", "met", "oneOne", "oneTwo", "oneTwoOne", "oneTwoTwoOne", "total"];

/** @type {(pattern: MinesPattern, isLesson: boolean) => Promise<void>} */
const start = (pattern, isLesson) => dealAndShow("mines", { request: { drill: { pattern, isLesson } } }, "practice");

export async function openCourse() {
  const solved = await solvedCategories("mines");
  /** @type {(pattern: MinesPattern, index: number) => HTMLElement} */
  const row = (pattern, index) => {
    const isDone = solved.some((category) => category.type === "lesson" && category.number === index + 1);
    const open = (/** @type {boolean} */ isLesson) => () => sheet.close().then(() => start(pattern, isLesson));
    const lesson = button(t(`pattern.${pattern}.name`), open(true), { action: `lesson-${pattern}` });
    if (isDone) lesson.append(icon("check"), el("span", "unseen", t("picker.done")));
    const drill = button(t("mines.drill"), open(false), { look: "quiet", action: `drill-${pattern}` });
    drill.ariaLabel = practiceTitle({ pattern, isLesson: false });
    return el("li", "course__row", lesson, drill);
  };
  const sheet = openSheet(t("play.learn"), [
    el("p", "quiet", t("mines.course")),
    el("ol", "course", ...PATTERNS.map(row)),
  ]);
}

/** @param {Omit<MinesDrill, "numbers">} drill */
export function practiceTitle({ pattern, isLesson }) {
  const name = t(`pattern.${pattern}.name`);
  const number = PATTERNS.indexOf(pattern) + 1;
  return `${isLesson ? t("play.lesson", { number, total: PATTERNS.length }) : t("mines.drill")} · ${name}`;
}

/** A lesson lights its pattern from the start, and a drill only with its answer. @type {(stage: Stage<"mines">, drill: MinesDrill) => [number, string][]} */
export function practiceMarks({ view: { answer } }, { isLesson, numbers }) {
  const lit = marked(isLesson || answer ? numbers : [], "number");
  return answer ? [...lit, ...marked(answer.safe, "safe"), ...marked(answer.mines, "mine")] : lit;
}

/** @type {(stage: Stage<"mines">, drill: MinesDrill) => Note} */
export function practiceNote({ status: { outcome }, view: { answer, last } }, { pattern, isLesson }) {
  const task = pattern === "full" ? `${t("mines.task.flag")} ${howToFlag()}` : t("mines.task.open");
  // Only in a lesson do the numbers of a run read as its pattern does.
  const rule = [t(`pattern.${pattern}.rule`), !isLesson && pattern.startsWith("one") && t("mines.lessFlags")]
    .filter(Boolean)
    .join(" ");
  if (!outcome) return { text: isLesson ? `${rule} ${task}` : task };
  const another = () => start(pattern, isLesson);
  const openedTheMine = pattern === "full" && last !== null && answer?.mines.includes(last);
  if (outcome === "lost")
    return {
      title: t("play.notQuite"),
      text: openedTheMine ? `${t("mines.rightCell")} ${howToFlag()}` : `${t("mines.notCertain")} ${rule}`,
      actions: [nextAction(t("mines.another"), another)],
    };
  if (!isLesson) return { title: t("play.wellDone"), actions: [nextAction(t("play.next"), another)] };
  const next = PATTERNS[PATTERNS.indexOf(pattern) + 1];
  const onwards = next
    ? nextAction(t("play.next"), () => start(next, true))
    : nextAction(t("play.playGame"), () => goUpTo("play/mines"));
  const drill = action("drill", t("mines.drill"), () => start(pattern, false), { look: "quiet" });
  return { title: t("play.wellDone"), actions: [onwards, drill] };
}
