// The short course on the method's two tricks. It has a seat of its own, so it leaves the game in progress alone.

import { dealAndShow } from "../../play/dealing.js";
import { nextAction } from "../../play/result.js";
import { goUpTo } from "../../shell/router.js";
import { t } from "../../shell/text.js";

/** @import { Note } from "#ui" */

const LESSONS = /** @type {const} */ (["rowEnd", "wrongWay", "columns"]);

/** @param {number} lesson From 1. */
export const startLesson = (lesson) => dealAndShow("slide", { request: { lesson } }, "practice");

/** @param {number} lesson */
export const lessonTitle = (lesson) => t("play.lesson", { number: lesson, total: LESSONS.length });

/** The trick, to be read before the first move. @param {number} lesson */
export const lessonTask = (lesson) => t(`slide.lesson.${LESSONS[lesson - 1]}`);

/** @type {(lesson: number) => Note} */
export function lessonEnding(lesson) {
  const next =
    lesson < LESSONS.length
      ? nextAction(t("play.next"), () => startLesson(lesson + 1))
      : nextAction(t("slide.backToGame"), () => goUpTo("play/slide"));
  return { title: t("play.wellDone"), actions: [next] };
}
