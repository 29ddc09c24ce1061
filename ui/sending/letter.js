// What came with a friend's puzzle: the result to beat, the game to watch, and the message for the winner.

import { isLeisurely } from "../games/list.js";
import { enqueue } from "../play/session.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { formatTime, t } from "../shell/text.js";

/** @import { Kind, Letter, SendersResult, Status } from "#rust" */
/** @import { Note } from "#ui" */

/** @type {(kind: Kind, result: SendersResult) => string} */
export function describeResult(kind, { outcome, moves, elapsedMs, assisted }) {
  const figures = isLeisurely(kind) ? [] : [t("records.moves", { count: moves })];
  if (elapsedMs !== null) figures.push(formatTime(elapsedMs));
  if (assisted) figures.push(t("records.assisted"));
  return t(`received.${outcome}`, { figures: figures.join("\u00a0·\u00a0") });
}

/** @type {(game: { id: number, kind: Kind }) => Promise<void>} */
export async function watchSender({ id, kind }) {
  await enqueue(() => call("watch_sender", { id }));
  await navigate(`play/${kind}/replay`);
}

/**
 * A board's own note, with what the letter adds at the start and at the end.
 * @param {Note} note
 * @param {{ id: number, kind: Kind, letter: Letter, status: Status, keepPicture: (() => unknown) | null }} game
 * @returns {Note}
 */
export function withLetter(note, { letter, status, keepPicture, ...game }) {
  const { result, message } = letter;
  const isWon = status.outcome === "won";
  const canWatch = result !== null && (isWon || !letter.hidesPicture);
  const watch = button(t("received.watch"), () => watchSender(game), {
    look: "quiet",
    action: "watch",
    assists: !status.outcome,
  });
  if (status.outcome) {
    const actions = [...(note.actions ?? [])];
    if (canWatch) actions.push(watch);
    if (isWon && keepPicture)
      actions.push(button(t("received.keep"), keepPicture, { look: "quiet", action: "keep-picture" }));
    const text = [note.text, result && describeResult(game.kind, result)].filter(Boolean).join(" ");
    return { ...note, text, quote: isWon ? message : undefined, actions };
  }
  if (!result || status.played > 0) return note;
  // The board's own buttons come first, and leave no room for another.
  const actions = [...(note.actions ?? [])];
  if (canWatch && actions.length === 0) actions.push(watch);
  return { ...note, text: describeResult(game.kind, result), actions };
}
