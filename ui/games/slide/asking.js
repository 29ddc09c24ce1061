// Rust's answers that are a way for the tiles to go.

/** @import { SlideAsk, SlideHint } from "#rust" */
/** @import { Stage } from "#ui" */

/** Null if the board moved on first. @type {(stage: Stage<"slide">, ask: SlideAsk) => Promise<SlideHint | null>} */
export const askWay = async (stage, ask) => /** @type {SlideHint | null} */ (await stage.ask(ask));
