// Rust's answers that are a way for the tiles to go.

import { button } from "../../shell/controls.js";
import { t } from "../../shell/text.js";

/** @import { SlideAsk, SlideHint } from "#rust" */
/** @import { Suggestion } from "../../board/guide.js" */
/** @import { Tutor } from "./tutor.js" */
/** @import { Stage } from "#ui" */

/** Null if the board moved on first. @type {(stage: Stage<"slide">, ask: SlideAsk) => Promise<SlideHint | null>} */
export const askWay = async (stage, ask) => /** @type {SlideHint | null} */ (await stage.ask(ask));

/** The next move, which follows the method while the tutor is on. @type {(stage: Stage<"slide">, tutor: Tutor) => Promise<Suggestion | null>} */
export async function suggest(stage, tutor) {
  const hint = await askWay(stage, tutor.isOn ? "method" : "nextMove");
  if (!hint?.cells.length) return null;
  const [cell] = hint.cells;
  const teachMe = () =>
    button(t("slide.teach"), () => tutor.turn(true), { icon: "learn", look: "icon", action: "teach-me" });
  return {
    cells: [cell],
    text: t("slide.hint"),
    left: hint.cells.length,
    proven: hint.proven,
    isPart: tutor.isOn,
    actions: tutor.isOn ? [] : [teachMe()],
    play: () => stage.play({ tile: cell }),
  };
}
