// Plays the solve of a finished jigsaw again on its own table, in a few seconds.

import { clamp, pause } from "../../shell/dom.js";

/** @import { JigsawBoard } from "./board.js" */

/** How long the whole of it should take, and the limits for one step. All are in milliseconds. */
const DURATION = 10_000;
const SHORTEST_STEP = 60;
const LONGEST_STEP = 320;
/** The look at the table as it was dealt. */
const OPENING = 700;

/** Resolves when it has ended, or `signal` has stopped it. @type {(board: JigsawBoard, signal: AbortSignal) => Promise<void>} */
export async function playTimeLapse(board, signal) {
  const { stage, camera } = board;
  const views = await stage.query("timeLapse");
  if (!views || signal.aborted) return;
  const [dealt, ...steps] = views;
  const stepTime = clamp(DURATION / steps.length, SHORTEST_STEP, LONGEST_STEP);
  board.setSeamless(false);
  board.showEarlier(dealt, 0);
  camera.fit();
  await pause(OPENING);
  for (const view of steps) {
    await stage.uncovered();
    if (signal.aborted) return;
    board.showEarlier(view, stepTime);
    await pause(stepTime);
  }
}
