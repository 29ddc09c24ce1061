// What is said and offered when a game of Mines has ended.

import { figuresAction, nextAction, reviewAction } from "../../play/result.js";
import { action, buttonFor } from "../../shell/controls.js";
import { formatDay } from "../../shell/days.js";
import { formatNumber, formatTime, t } from "../../shell/text.js";
import { copyText } from "../../shell/toast.js";
import { headingFor, openFigures, resultAsText, speedOf } from "./figures.js";

/** @import { Slot } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** What a day's second board is called, or null in any other slot. @param {Slot} slot */
export const expertName = (slot) =>
  typeof slot === "object" && "extra" in slot ? `${t("daily.expert")} · ${formatDay(slot.extra)}` : null;

/** Null during a game, and on a board too large for figures. @param {Stage<"mines">} stage */
function endingOf({ view: { play }, status: { outcome, elapsedMs } }) {
  return play && outcome && { play, outcome, elapsedMs };
}

/** At the end, the mines that are left give way to the board's 3BV, or to the pace. @type {(stage: Stage<"mines">) => [string, string][]} */
export function figuresOf(stage) {
  const { view, status, seat } = stage;
  // A replay's clock is not the game's.
  const ending = seat.slot === "replay" ? null : endingOf(stage);
  const pace = ending && headingFor(ending);
  if (pace) return [[t("mines.headingFor"), pace]];
  if (status.outcome !== "won" || view.threeBv === null) return [[t("mines.left"), formatNumber(view.minesLeft)]];
  /** @type {[string, string]} */
  const effort = [t("mines.threeBv"), formatNumber(view.threeBv)];
  return ending ? [effort, [t("mines.threeBvRate"), formatNumber(speedOf(ending))]] : [effort];
}

/** @type {(stage: Stage<"mines">, lossReview: string) => Note} */
export function endingNote(stage, lossReview) {
  const { seat, status } = stage;
  const ending = endingOf(stage);
  const isLost = status.outcome === "lost";
  const actions = [];
  if (seat.slot === "main") actions.push(nextAction(t("mines.next"), () => stage.deal()));
  const expert = expertName(seat.slot);
  if (ending && expert) {
    const text = resultAsText(expert, ending, status.assisted);
    actions.push(action("copy", t("mines.copyResult"), () => copyText(text), { look: "primary" }));
  }
  if (isLost) {
    const again = () => stage.restart();
    const spare = action("again", t("mines.again"), again, { icon: "restart", look: "spare" });
    actions.push(actions.length > 0 ? spare : nextAction(t("mines.again"), again));
  }
  if (ending) actions.push(figuresAction(() => openFigures(ending, [buttonFor(reviewAction(seat))])));
  const text = isLost ? lossReview : t("mines.wonIn", { time: formatTime(status.elapsedMs) });
  return { title: t(isLost ? "mines.lost" : "mines.won"), text, actions };
}
