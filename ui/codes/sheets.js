// The sheet that shares the board in play: as a file, or as a code to copy.

import { openSend } from "../sending/send.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { describeError, t } from "../shell/text.js";
import { copyText } from "../shell/toast.js";
import { enterCode } from "./enter.js";

/** @import { Seat } from "#rust" */

/**
 * @param {Seat} seat
 * @param {Parameters<typeof openSend>[1]} game
 * @param {HTMLElement[]} ownControls The game's own ways to share, for other programs.
 */
export async function shareGame(seat, game, ownControls) {
  const openFileSheet = () => sheet.close().then(() => openSend(seat, game));
  const send = button(t("send.title"), openFileSheet, { icon: "share", look: "primary", action: "send" });
  const enter = button(t("code.enter"), () => sheet.close().then(enterCode), { action: "enter-code" });
  /** @param {string} code */
  const offer = (code) => {
    const text = el(
      "textarea",
      { class: "text-input code", rows: 4, readonly: true, "aria-label": t("code.title") },
      code,
    );
    const copy = () => {
      text.select();
      return copyText(code);
    };
    return {
      body: [send, el("p", "quiet", t(game.hasPicture ? "code.sharePicture" : "code.share")), text],
      actions: [button(t("code.copy"), copy, { action: "copy" })],
    };
  };
  const { body, actions } = await call("puzzle_code", { seat }).then(offer, (error) => ({
    body: [el("p", {}, describeError(error))],
    actions: [],
  }));
  // A control that leads elsewhere says so, and this sheet then must not stay in front of the board.
  for (const control of ownControls.filter(({ dataset }) => "leaves" in dataset))
    control.addEventListener("click", () => sheet.close());
  const sheet = openSheet(t("send.sheet"), [...body, ...ownControls], [...actions, enter]);
}
