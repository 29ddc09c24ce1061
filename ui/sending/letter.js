// What came with a friend's puzzle: the result to beat, and the game to watch.

import { GAMES } from "../games/list.js";
import { enqueue } from "../play/session.js";
import { call } from "../shell/backend.js";
import { action } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { formatTime, t } from "../shell/text.js";

/** @import { Kind, Letter, SendersResult } from "#rust" */
/** @import { Action, ButtonOptions } from "../shell/controls.js" */

/** The message as it stands on its card. @param {Letter} letter */
export const cardText = ({ to, message, from }) =>
  [to && t("present.to", { name: to }), message, from && t("present.from", { name: from })].filter(Boolean).join("\n");

/** @type {(kind: Kind, result: SendersResult) => string} */
export function describeResult(kind, { outcome, moves, elapsedMs, assisted }) {
  const figures = GAMES[kind].isLeisurely ? [] : [t("records.moves", { count: moves })];
  if (elapsedMs !== null) figures.push(formatTime(elapsedMs));
  if (assisted) figures.push(t("records.assisted"));
  return t(`received.${outcome}`, { figures: figures.join("\u00a0·\u00a0") });
}

/**
 * The offer to watch the sender's game.
 * @type {(kind: Kind, id: number, options: ButtonOptions) => Action}
 */
export function watchAction(kind, id, options) {
  const watch = async () => {
    await enqueue(() => call("watch_sender", { id }));
    await navigate(`play/${kind}/replay`);
  };
  return action("watch", t("received.watch"), watch, options);
}
