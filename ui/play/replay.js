// Steps through a recorded game. Its moves wait to be redone, so a replay is just undo and redo.

import { button } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Board, Stage } from "#ui" */

const STEP_MILLIS = 550;

/** The same board, with the replay's note in place of its own and no tools. @type {(stage: Stage<Kind>, board: Board) => Board} */
export function asReplay(stage, board) {
  let timer = 0;
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };
  stage.signal.addEventListener("abort", stop);
  const toggle = () => {
    if (timer) stop();
    else {
      if (!stage.status.canRedo) stage.retrace("restart");
      timer = setInterval(() => stage.retrace("redo"), STEP_MILLIS);
    }
    stage.say(null);
  };
  return {
    ...board,
    tools: [],
    hint: undefined,
    render(cause) {
      if (!stage.status.canRedo || cause === "undo") stop();
      board.render(cause);
    },
    note: () => ({
      title: t("replay.title"),
      text: t(stage.status.canRedo ? "replay.prompt" : "replay.end"),
      actions: [
        button(t(timer ? "guide.pause" : "guide.resume"), toggle, {
          icon: timer ? "pause" : "play",
          look: "primary",
          action: timer ? "pause" : "resume",
        }),
      ],
    }),
  };
}
