// What the frame says when a puzzle is solved.

import { call } from "../shell/backend.js";
import { action } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Games, Kind, Par, Seat } from "#rust" */
/** @import { Action, Note, Stage } from "#ui" */

/** @type {(label: string, run: () => unknown) => Action} */
export const nextAction = (label, run) => action("next", label, run, { look: "primary" });

/** Opens the game that has ended on a seat as a replay, with whatever its game has to say of it. @param {Seat} seat */
export function reviewAction(seat) {
  const open = () => call("replay_game", { seat }).then(() => navigate(`play/${seat.game}/replay`));
  return action("review", t("review.title"), open, { icon: "peek" });
}

/** @param {() => unknown} open */
export const figuresAction = (open) => action("figures", t("play.figures"), open, { icon: "records", look: "icon" });

/**
 * The lessons, rounds and the like that have been won.
 * @template {Kind} K
 * @param {K} game
 */
export const solvedCategories = async (game) =>
  /** @type {Games[K]["category"][]} */ (await call("progress", { game }));

/** @type {(moves: number, par: Par | null) => string} */
function againstPar(moves, par) {
  if (!par) return t("result.moves", { count: moves });
  if (moves > par.moves) return t("result.overPar", { count: moves, par: par.moves });
  if (par.proven) return t("result.fewest", { count: moves });
  return t(moves < par.moves ? "result.underPar" : "result.par", { count: moves });
}

/**
 * @param {Pick<Stage<Kind>, "status" | "par">} stage
 * @param {Action[]} actions
 * @returns {Note}
 */
export function solvedNote({ status, par }, ...actions) {
  const text = status.assisted ? t("result.assisted", { count: status.moves }) : againstPar(status.moves, par);
  return { title: t("result.solved"), text, actions };
}
