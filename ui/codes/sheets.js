// Puzzle codes: copying the one of the board in play, and playing a friend's.

import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { describeError, t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { enterCode } from "./enter.js";

/** @import { Seat } from "#rust" */

export { enterCode };

/** @param {Seat} seat */
export async function shareCode(seat) {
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
      return navigator.clipboard.writeText(code).then(() => toast(t("code.copied")));
    };
    return {
      body: [el("p", "quiet", t("code.share")), text],
      actions: [button(t("code.copy"), copy, { look: "primary", action: "copy" })],
    };
  };
  const { body, actions } = await call("puzzle_code", { seat }).then(offer, (error) => ({
    body: [el("p", {}, describeError(error))],
    actions: [],
  }));
  const sheet = openSheet(t("code.title"), body, [...actions, enter]);
}
