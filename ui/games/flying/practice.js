// Lessons and challenges in play. They have a seat of their own, so they leave the game in progress alone.

import { dealAndShow, dealGame } from "../../play/dealing.js";
import { nextAction } from "../../play/result.js";
import { findBegun, routeTo, showSeat } from "../../play/seats.js";
import { enqueue } from "../../play/session.js";
import { call } from "../../shell/backend.js";
import { action } from "../../shell/controls.js";
import { goUpTo, isShowing } from "../../shell/router.js";
import { t } from "../../shell/text.js";

/** @import { FlyingGoal, FlyingLesson, FlyingPractice, FlyingSetup } from "#rust" */
/** @import { Action, Note, Stage } from "#ui" */

export const PRACTICE = /** @type {const} */ ({ game: "flying", slot: "practice" });

/** Zero for a daily or a shared one, and for a lesson. @param {FlyingGoal} goal */
export function numberOf(goal) {
  if ("challenge" in goal) return goal.challenge.number;
  return "defence" in goal ? goal.defence.number : 0;
}

/** The number of the challenge that was left on the practice seat, if one was. */
export async function unfinishedChallenge() {
  const game = await enqueue(() => call("open_game", { seat: PRACTICE }));
  if (!game || game.status.outcome) return null;
  const { goal } = /** @type {FlyingSetup} */ (game.setup);
  return goal && numberOf(goal) > 0 ? numberOf(goal) : null;
}

/** A challenge that was begun goes on where it was left, on its seat or from the shelf. @param {FlyingPractice} practice */
export async function startPractice(practice) {
  const begun = "challenge" in practice && (await findChallenge(practice.challenge));
  const isOnTheBoard = begun === PRACTICE && isShowing(routeTo(PRACTICE));
  if (isOnTheBoard) return;
  await (begun ? showSeat(begun) : dealAndShow("flying", { request: { practice } }, "practice"));
}

/** @param {number} number */
function findChallenge(number) {
  return findBegun(
    PRACTICE,
    ({ setup: { goal } }) => goal !== null && numberOf(goal) === number,
    ({ category }) => category?.type === "challenge" && category.number === number,
  );
}

/** Goes on with the game in progress, or deals one if that is over. */
async function playGame() {
  const seat = /** @type {const} */ ({ game: "flying", slot: "main" });
  const inProgress = await enqueue(() => call("open_game", { seat }));
  if (inProgress?.status.outcome) await enqueue(() => dealGame(seat));
  goUpTo("play/flying");
}

/** @type {(goal: FlyingGoal, setup: FlyingSetup) => string} */
export function practiceTitle(goal, { course }) {
  if ("lesson" in goal) return t("play.lesson", { number: course.indexOf(goal.lesson) + 1, total: course.length });
  return numberOf(goal) > 0 ? t("flying.challenge", { number: numberOf(goal) }) : t("records.shared");
}

/** @param {Stage<"flying">} stage */
const retryAction = (stage) => action("retry", t("flying.retry"), () => stage.restart(), { look: "primary" });

/** @type {(stage: Stage<"flying">, lesson: FlyingLesson) => Note} */
function lessonNote(stage, lesson) {
  const { course, lessons } = stage.setup;
  const task = t(`lesson.${lesson}.task`);
  if (stage.status.outcome === "lost") return { title: t("play.notQuite"), text: task, actions: [retryAction(stage)] };
  if (!stage.status.outcome)
    return { title: t(`lesson.${lesson}.title`), text: stage.view.choices.length > 0 ? t("flying.choose") : task };
  const next = course[course.indexOf(lesson) + 1];
  const actions = [
    next
      ? nextAction(t("play.next"), () => startPractice({ lesson: next }))
      : nextAction(t("flying.playGame"), playGame),
  ];
  // The rules are all that a first game needs.
  if (lesson === lessons.at(-1)) actions.push(action("play-game", t("flying.playGame"), playGame, { look: "quiet" }));
  return { title: t("play.wellDone"), text: t(`lesson.${lesson}.done`), actions };
}

/** The way on from a challenge that is solved. @type {(stage: Stage<"flying">, goal: FlyingGoal) => Action} */
function onwardsAction(stage, goal) {
  const startNext = async () => {
    const { nextChallenge } = await call("flying_coaching", {});
    return startPractice({ challenge: nextChallenge });
  };
  if (numberOf(goal) > 0) return nextAction(t("play.next"), startNext);
  if (stage.seat.slot === "main") return nextAction(t("play.newGame"), () => stage.deal());
  return nextAction(t("flying.playGame"), playGame);
}

/** @type {(stage: Stage<"flying">, goal: FlyingGoal) => Note} */
export function practiceNote(stage, goal) {
  if ("lesson" in goal) return lessonNote(stage, goal.lesson);
  const { outcome, moves } = stage.status;
  const { choices, ending, turnsLeft } = stage.view;
  const isDefence = "defence" in goal;
  if (outcome === "won") {
    const reason = ending?.reason === "blocked" ? "flying.reason.blocked" : "flying.reason.noPieces";
    const text = isDefence ? t("flying.held") : t(reason, { side: t("flying.black") });
    return { title: t("flying.solved"), text, actions: [onwardsAction(stage, goal)] };
  }
  if (outcome)
    return {
      title: t("play.notQuite"),
      text: t(isDefence ? "flying.notHeld" : "flying.survived"),
      actions: [retryAction(stage)],
    };
  if (isDefence) return { title: t("flying.hold"), text: t(choices.length > 0 ? "flying.choose" : "flying.holdTask") };
  const task = t(moves > 0 ? "flying.turnsLeft" : "flying.challengeTask", { count: turnsLeft ?? goal.challenge.turns });
  return {
    title: t("flying.winIn", { count: goal.challenge.turns }),
    text: choices.length > 0 ? t("flying.choose") : task,
  };
}
