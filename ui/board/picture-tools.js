// The buttons that the picture games share.

import { onPicture } from "../play/dealing.js";
import { nextAction } from "../play/result.js";
import { call } from "../shell/backend.js";
import { isPressed, setPressed, toggleButton } from "../shell/controls.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";

/** @import { PictureKind, Stage } from "#ui" */
/** @import { Grid } from "./grid.js" */

/**
 * Shows the finished board until the button or the board is pressed, or the board has something new to show.
 * @param {Grid} grid
 * @param {() => Promise<unknown>} [askFirst] For a game in which the finished board is the answer. Resolves to null for no.
 */
export function peekButton({ element: board, signal }, askFirst) {
  const show = (/** @type {boolean} */ peeking) => {
    setPressed(peek, peeking);
    board.classList.toggle("board--peeking", peeking);
    if (peeking) addEventListener("keydown", endByKey, { capture: true, signal });
    else removeEventListener("keydown", endByKey, true);
  };
  const toggle = async (/** @type {boolean} */ peeking) => {
    const mayShow = !peeking || !askFirst || (await askFirst()) !== null;
    show(mayShow && isPressed(peek));
  };
  const peek = toggleButton(t("picture.peek"), { icon: "peek", action: "peek" }, toggle);
  board.addEventListener("redrawn", () => show(false));
  /** @param {Event} event */
  const end = (event) => {
    if (!board.matches(".board--peeking")) return;
    // The player could not see what this press was aimed at.
    event.stopPropagation();
    if (event.type !== "pointerdown") show(false);
  };
  /** Wherever the focus is, no key may move a tile that cannot be seen. @param {KeyboardEvent} event */
  const endByKey = (event) => {
    const isForButtons =
      ["Tab", "Shift"].includes(event.key) || (["Enter", " "].includes(event.key) && event.target === peek);
    if (!isForButtons) end(event);
  };
  for (const type of ["pointerdown", "click"]) board.addEventListener(type, end, { capture: true });
  return peek;
}

/**
 * @param {Grid} grid
 * @param {{ hasPicture: boolean, hidesPicture: boolean }} picture
 * @param {HTMLElement[]} helpers Show me, and the like.
 */
export function pictureTools(grid, { hasPicture, hidesPicture }, ...helpers) {
  const showNumbers = (/** @type {boolean} */ on) => grid.element.classList.toggle("board--numbered", on);
  showNumbers(setting("tileNumbers"));
  const numbers = toggleButton(
    t("picture.numbers"),
    { icon: "numbers", action: "numbers", pressed: setting("tileNumbers") },
    (on) => {
      showNumbers(on);
      return changeSetting("tileNumbers", on);
    },
  );
  if (!hasPicture) return { moreTools: helpers };
  return { tools: hidesPicture ? [] : [peekButton(grid)], moreTools: [numbers, ...helpers] };
}

/**
 * @param {Stage<PictureKind>} stage
 * @param {number} [pieces] A photo with too few pixels for this many is passed over.
 */
export function nextPictureAction(stage, pieces = 0) {
  const id = stage.setup.artwork?.picture;
  if (!id) return nextAction(t("play.newGame"), () => stage.deal());
  const dealNext = async () => stage.deal(onPicture(await call("next_photo", { id, pieces })));
  return nextAction(t("picture.next"), dealNext);
}
