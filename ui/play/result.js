// What the frame says when a puzzle is solved.

import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Kind, Par, Seat } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
export const nextButton = (label, run) => button(label, run, { look: "primary", action: "next" });

/** Opens the game that has ended on a seat as a replay, with whatever its game has to say of it. @param {Seat} seat */
export function reviewButton(seat) {
  const open = () => call("replay_game", { seat }).then(() => navigate(`play/${seat.game}/replay`));
  return button(t("review.title"), open, { icon: "peek", action: "review" });
}

/** @param {() => unknown} open */
export const figuresButton = (open) =>
  button(t("play.figures"), open, { icon: "records", look: "icon", action: "figures" });

/** @param {Par} par */
export const parLabel = (par) => t(par.proven ? "play.fewest" : "play.bestFound");

/** @type {(moves: number, par: Par | null) => string} */
function againstPar(moves, par) {
  if (!par) return t("result.moves", { count: moves });
  if (moves > par.moves)
    return t(par.proven ? "result.overFewest" : "result.overBest", { count: moves, par: par.moves });
  if (par.proven) return t("result.fewest", { count: moves });
  return t(moves < par.moves ? "result.underBest" : "result.best", { count: moves });
}

/**
 * @param {Pick<Stage<Kind>, "status" | "par">} stage
 * @param {HTMLElement[]} actions
 * @returns {Note}
 */
export function solvedNote({ status, par }, ...actions) {
  const text = status.assisted ? t("result.assisted", { count: status.moves }) : againstPar(status.moves, par);
  return { title: t("result.solved"), text, actions };
}
