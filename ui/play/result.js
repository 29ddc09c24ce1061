// What the panel says when a puzzle is solved.

import { button } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind, Par } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
export const nextButton = (label, run) => button(label, run, { look: "primary", action: "next" });

/** @type {(moves: number, par: Par) => string} */
function againstPar(moves, { moves: par, proven }) {
  if (moves > par) return t(proven ? "result.overFewest" : "result.overBest", { count: moves - par });
  return t(proven ? "result.fewest" : moves < par ? "result.underBest" : "result.best");
}

/**
 * @param {Pick<Stage<Kind>, "status" | "par">} stage
 * @param {HTMLElement[]} actions
 * @returns {Note}
 */
export function solvedNote({ status, par }, ...actions) {
  const solved = t(status.assisted ? "result.assisted" : "result.moves", { count: status.moves });
  return { title: t("result.solved"), text: par ? `${solved} ${againstPar(status.moves, par)}` : solved, actions };
}
