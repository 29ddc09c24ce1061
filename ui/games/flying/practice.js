// The tutorial and the challenges. They have a seat of their own, so they leave the game in progress alone.

import { dealAndShow, dealGame } from "../../play/dealing.js";
import { nextButton } from "../../play/result.js";
import { enqueue } from "../../play/session.js";
import { call } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { el, range } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { section } from "../../shell/page.js";
import { goUpTo } from "../../shell/router.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";

/** @import { FlyingGoal, FlyingPractice, FlyingSetup } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** @param {FlyingPractice} practice */
export const startPractice = (practice) => dealAndShow("flying", { practice }, "practice");

/** Goes on with the game in progress, or deals one if that is over. */
async function playGame() {
  const seat = /** @type {const} */ ({ game: "flying", slot: "main" });
  const inProgress = await enqueue(() => call("open_game", { seat }));
  if (inProgress?.status.outcome) await enqueue(() => dealGame(seat));
  goUpTo("play/flying");
}

/** @param {FlyingSetup} setup */
export async function openChallenges({ challenges }) {
  const progress = await call("progress", { game: "flying" });
  const won = new Set(progress.solved.flatMap((category) => (category.type === "challenge" ? category.number : [])));
  /** @param {number} index */
  const entry = (index) => {
    const solved = won.has(index + 1);
    const element = button(String(index + 1), () => sheet.close().then(() => startPractice({ challenge: index + 1 })), {
      action: `challenge-${index + 1}`,
    });
    element.classList.toggle("picker__done", solved);
    if (solved) element.append(icon("check"), el("span", "unseen", t("picker.done")));
    return element;
  };
  const group = (/** @type {number} */ turns) =>
    section(
      t("flying.winIn", { count: turns }),
      el(
        "div",
        "picker",
        ...range(challenges.length)
          .filter((index) => challenges[index] === turns)
          .map(entry),
      ),
    );
  const sheet = openSheet(t("flying.challenges"), [...new Set(challenges)].map(group));
}

/** @type {(goal: FlyingGoal, setup: FlyingSetup) => string} */
export function practiceTitle(goal, { lessons }) {
  if ("lesson" in goal) return t("play.lesson", { number: lessons.indexOf(goal.lesson) + 1, total: lessons.length });
  return goal.challenge.number > 0 ? t("flying.challenge", { number: goal.challenge.number }) : t("records.shared");
}

/** @type {(stage: Stage<"flying">, goal: FlyingGoal) => Note} */
export function practiceNote(stage, goal) {
  const { outcome, moves } = stage.status;
  const retry = button(t("flying.retry"), () => stage.restart(), { look: "primary", action: "retry" });
  const play = nextButton(t("flying.playGame"), playGame);
  if ("lesson" in goal) {
    const { lesson } = goal;
    const next = stage.setup.lessons[stage.setup.lessons.indexOf(lesson) + 1];
    if (outcome === "lost") return { title: t("play.notQuite"), text: t(`lesson.${lesson}.task`), actions: [retry] };
    if (!outcome)
      return {
        title: t(`lesson.${lesson}.title`),
        text: t(stage.view.choices.length > 0 ? "flying.choose" : `lesson.${lesson}.task`),
      };
    return {
      title: t("play.wellDone"),
      text: t(`lesson.${lesson}.done`),
      actions: [next ? nextButton(t("play.next"), () => startPractice({ lesson: next })) : play],
    };
  }
  const { number, turns } = goal.challenge;
  if (outcome === "won") {
    const next = nextButton(t("play.next"), () => startPractice({ challenge: number + 1 }));
    const another = stage.seat.slot === "main" ? nextButton(t("play.newGame"), () => stage.deal()) : play;
    const actions = [number > 0 && number < stage.setup.challenges.length ? next : another];
    return {
      title: t("flying.solved"),
      text: t(stage.view.ending?.reason === "blocked" ? "flying.reason.blocked" : "flying.reason.noPieces", {
        side: t("flying.black"),
      }),
      actions,
    };
  }
  if (outcome) return { title: t("play.notQuite"), text: t("flying.survived"), actions: [retry] };
  const text =
    stage.view.choices.length > 0
      ? t("flying.choose")
      : t(moves > 0 ? "flying.turnsLeft" : "flying.challengeTask", { count: stage.view.turnsLeft ?? turns });
  return { title: t("flying.winIn", { count: turns }), text };
}
