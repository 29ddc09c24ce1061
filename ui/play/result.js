// What the panel says when a puzzle is solved.

import { button } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
export const nextButton = (label, run) => button(label, run, { look: "primary", action: "next" });

/**
 * @param {Pick<Stage<Kind>, "status">} stage
 * @param {HTMLElement[]} actions
 * @returns {Note}
 */
export function solvedNote({ status }, ...actions) {
  return { title: t("result.solved"), text: t("result.moves", { count: status.moves }), actions };
}
