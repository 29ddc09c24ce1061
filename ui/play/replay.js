// Plays a recorded game at the pace it was played. Its moves wait to be redone, so a replay is just undo and redo.

import { action } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Board, Stage } from "#ui" */

/** The wait before a move that was stored without its time, and the look at the start when a replay begins again. */
const FIXED_WAIT = 550;

/** The same board, with the replay's note and tools in place of its own. @type {<K extends Kind>(stage: Stage<K>, board: Board<K>) => Board<K>} */
export function asReplay(stage, board) {
  let playing = false;
  let timer = 0;
  /** Counts the stops, so that a move that waited behind a sheet is not made after one. */
  let runs = 0;
  /** When the redo that is on its way was sent. Its round trip counts towards the next wait. @type {number | null} */
  let sentAt = null;

  function stop() {
    clearTimeout(timer);
    runs++;
    playing = false;
  }

  async function redo() {
    const run = runs;
    await stage.uncovered();
    if (run !== runs) return;
    sentAt = performance.now();
    const error = await stage.redo();
    sentAt = null;
    if (error) stop();
  }

  function scheduleRedo() {
    const atStart = stage.status.played === 0;
    const wait = atStart ? FIXED_WAIT : (stage.redoWaitMs ?? FIXED_WAIT);
    const waited = sentAt === null ? 0 : performance.now() - sentAt;
    clearTimeout(timer);
    timer = setTimeout(redo, wait - waited);
  }

  function start() {
    playing = true;
    if (stage.status.canRedo) redo();
    else stage.restart();
  }

  function toggle() {
    if (playing) stop();
    else start();
    stage.say(null);
  }

  stage.signal.addEventListener("abort", stop);
  return {
    ...board,
    subtitle: `${t("replay.title")} · ${board.subtitle}`,
    tools: board.review?.tools ?? [],
    moreTools: [],
    hint: undefined,
    render(cause) {
      if (!stage.status.canRedo || cause === "undo" || cause === "seek") stop();
      if (playing && cause !== "view") scheduleRedo();
      board.render(cause);
    },
    note: () => ({
      text: board.review?.text() ?? t(stage.status.canRedo ? "replay.prompt" : "replay.end"),
      actions: [
        ...(board.review?.actions?.() ?? []),
        action(playing ? "pause" : "resume", t(playing ? "guide.pause" : "guide.resume"), toggle, {
          icon: playing ? "pause" : "play",
          look: "primary",
        }),
      ],
    }),
  };
}
