// The buttons that the picture games share.

import { onPicture } from "../play/dealing.js";
import { nextAction } from "../play/result.js";
import { call } from "../shell/backend.js";
import { button, isPressed, setPressed, toggleButton } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";

/** @import { PictureKind, Stage } from "#ui" */

/**
 * Shows the finished board until the button or the board is pressed, or the board has something new to show.
 * @param {HTMLElement} board
 * @param {() => Promise<unknown>} [askFirst] For a game in which the finished board is the answer. Resolves to null for no.
 */
export function peekButton(board, askFirst) {
  const show = (/** @type {boolean} */ peeking) => {
    setPressed(peek, peeking);
    board.classList.toggle("board--peeking", peeking);
  };
  const toggle = async (/** @type {boolean} */ peeking) => {
    const mayShow = !peeking || !askFirst || (await askFirst()) !== null;
    show(mayShow && isPressed(peek));
  };
  const peek = toggleButton(t("picture.peek"), { icon: "peek", action: "peek", assists: Boolean(askFirst) }, toggle);
  peek.toggleAttribute("data-pinned", !askFirst);
  board.addEventListener("redrawn", () => show(false));
  /** @param {Event} event */
  const end = (event) => {
    if (!board.matches(".board--peeking")) return;
    // The player could not see what this press was aimed at.
    event.stopPropagation();
    if (event.type !== "pointerdown") show(false);
  };
  for (const type of ["pointerdown", "click", "keydown"]) board.addEventListener(type, end, { capture: true });
  return peek;
}

/**
 * @param {HTMLElement} board
 * @param {{ hasPicture: boolean, hidesPicture: boolean }} picture
 * @param {HTMLElement[]} helpers Show me, and the like.
 */
export function pictureTools(board, { hasPicture, hidesPicture }, ...helpers) {
  const showNumbers = (/** @type {boolean} */ on) => board.classList.toggle("board--numbered", on);
  showNumbers(setting("tileNumbers"));
  const numbers = toggleButton(
    t("picture.numbers"),
    { icon: "numbers", action: "numbers", pressed: setting("tileNumbers") },
    (on) => {
      showNumbers(on);
      return changeSetting("tileNumbers", on);
    },
  );
  const library = button(t("library.title"), () => navigate("library"), {
    icon: "picture",
    look: "tool",
    action: "library",
  });
  if (!hasPicture) return [...helpers, library];
  if (hidesPicture) return [numbers, ...helpers, library];
  return [peekButton(board), numbers, ...helpers, library];
}

/**
 * @param {Stage<PictureKind>} stage
 * @param {[number, number] | null} [size] For the next board, in place of the remembered one.
 */
export function nextPictureAction(stage, size) {
  const id = stage.setup.artwork?.picture;
  if (!id) return nextAction(t("play.newGame"), () => stage.deal());
  const dealNext = async () => stage.deal(onPicture(await call("next_photo", { id }), size));
  return nextAction(t("picture.next"), dealNext);
}
