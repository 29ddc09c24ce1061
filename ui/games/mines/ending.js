// What is said and offered when a game of Mines has ended.

import { figuresAction, nextAction, reviewAction } from "../../play/result.js";
import { action, buttonFor } from "../../shell/controls.js";
import { formatDay } from "../../shell/days.js";
import { formatTime, t } from "../../shell/text.js";
import { copyText } from "../../shell/toast.js";
import { openFigures, resultAsText } from "./figures.js";

/** @import { Slot } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** What a day's second board is called, or null in any other slot. @param {Slot} slot */
export const expertName = (slot) =>
  typeof slot === "object" && "extra" in slot ? `${t("daily.expert")} · ${formatDay(slot.extra)}` : null;

/** Null during a game, and on a board too large for figures. @param {Stage<"mines">} stage */
function endingOf({ view: { play }, status: { outcome, elapsedMs } }) {
  return play && outcome && { play, outcome, elapsedMs };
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
    actions.push(action("again", t("mines.again"), again, { look: actions.length > 0 ? "quiet" : "primary" }));
  }
  if (ending) actions.push(figuresAction(() => openFigures(ending, [buttonFor(reviewAction(seat))])));
  const text = isLost ? lossReview : t("mines.wonIn", { time: formatTime(status.elapsedMs) });
  return { title: t(isLost ? "mines.lost" : "mines.won"), text, actions };
}
