// What a daily adds to its board.

import { nextAction } from "../play/result.js";
import { dailyName } from "../shell/days.js";
import { goUpTo } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Board, Stage } from "#ui" */

/**
 * The same board, named by its date. After a win, what comes next is the day's other puzzles.
 * @type {(stage: Stage<Kind>, board: Board, day: number) => Board}
 */
export function asDaily(stage, board, day) {
  const others = nextAction(t("play.otherDailies"), () => goUpTo(`daily/${day}`));
  return {
    ...board,
    subtitle: dailyName(day),
    note: () => (stage.status.outcome === "won" ? { ...board.note(), actions: [others] } : board.note()),
  };
}
