// A hint in Slide.

import { t } from "../../shell/text.js";

/** @import { Suggestion } from "../../board/guide.js" */
/** @import { Tutor } from "./tutor.js" */
/** @import { Stage } from "#ui" */

/** The next move, which follows the method while the tutor is on. @type {(stage: Stage<"slide">, tutor: Tutor) => Promise<Suggestion | null>} */
export async function suggest(stage, tutor) {
  const hint = await stage.help(tutor.isOn ? "method" : "nextMove");
  if (!hint?.cells.length) return null;
  const [cell] = hint.cells;
  return {
    cells: [cell],
    text: t("slide.hint"),
    left: hint.cells.length,
    proven: hint.proven,
    isPart: tutor.isOn,
    play: () => stage.play({ tile: cell }),
  };
}
