// What a friend's letter adds to a board's note, at the start and at the end.

import { findPicture, setDeleted } from "../library/changes.js";
import { cardText, describeResult, watchAction } from "../sending/letter.js";
import { action } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind, Letter } from "#rust" */
/** @import { Board, Stage } from "#ui" */

/** @type {(stage: Stage<Kind>, board: Board, letter: Letter, picture: string | undefined) => Board} */
export function withLetter(stage, board, letter, picture) {
  const { result, hidesPicture } = letter;
  const kind = stage.seat.game;
  /** A friend's picture joins the library only if the player wants it. */
  let canKeep = false;

  async function lookInLibrary() {
    canKeep = !(await findPicture(picture ?? ""));
    if (stage.status.outcome) stage.say(null);
  }

  function note() {
    const own = board.note();
    const { outcome, played } = stage.status;
    const isWon = outcome === "won";
    let actions = [...(own.actions ?? [])];
    // Before the end, the board's own buttons leave no room for another.
    const canWatch = result && (isWon || !hidesPicture) && (outcome || actions.length === 0);
    if (canWatch) actions.push(watchAction(kind, stage.game.id, { look: "quiet" }));
    if (!outcome) return result && played === 0 ? { ...own, text: describeResult(kind, result), actions } : own;
    if (isWon && picture && canKeep) {
      const keep = () => setDeleted([picture], false).then(lookInLibrary);
      const others = actions.map((other) => (other.id === "next" ? { ...other, look: undefined } : other));
      actions = [action("keep-picture", t("received.keep"), keep, { look: "primary" }), ...others];
    }
    const text = [own.text, result && describeResult(kind, result)].filter(Boolean).join(" ");
    return { ...own, text, quote: isWon ? cardText(letter) : undefined, actions };
  }

  if (picture) lookInLibrary();
  return { ...board, note };
}
