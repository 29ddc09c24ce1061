// Puzzle codes: copying the one of the board in play, and playing a friend's.

import { enqueue } from "../play/session.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { isShowing, navigate } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { describeError, t } from "../shell/text.js";
import { toast } from "../shell/toast.js";

/** @import { Seat } from "#rust" */

export function enterCode() {
  const plain = { autocapitalize: "characters", autocomplete: "off", spellcheck: "false" };
  const input = el("textarea", { class: "text-input code", rows: 4, "aria-label": t("code.title"), ...plain });
  const problem = el("p", { class: "problem", role: "alert" });
  const play = async () => {
    try {
      // A Chinese keyboard may give full-width letters.
      const kind = await enqueue(() => call("play_code", { text: input.value.normalize("NFKC") }));
      await sheet.close();
      await navigate(`play/${kind}`, { replace: isShowing("play") });
    } catch (error) {
      problem.textContent = describeError(error);
    }
  };
  const sheet = openSheet(
    t("code.enter"),
    [el("p", "quiet", t("code.paste")), input, problem],
    [button(t("code.play"), play, { look: "primary", action: "play-code" })],
  );
  input.focus();
}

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
