// The sheet that sends the game in play to a friend, as a file.

import { call } from "../shell/backend.js";
import { button, toggle } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { Form } from "../shell/form.js";
import { isTouchDevice } from "../shell/phone.js";
import { hasShareSheet } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";

/** @import { Seat, SendOptions } from "#rust" */

/**
 * @param {Seat} seat
 * @param {{ hasPicture: boolean, hasEnded: boolean }} game
 */
export async function openSend(seat, { hasPicture, hasEnded }) {
  await loadStyles("sending/sending.css");
  const form = new Form();
  const message = el("textarea", { class: "text-input", rows: 2, placeholder: t("send.optional") });
  /** @type {Omit<SendOptions, "message">} */
  const choices = { hidesPicture: false, withResult: hasEnded };
  /** @param {keyof typeof choices} name */
  const choose = (name) => {
    const control = toggle(t(`send.${name}`), t(`send.${name}Detail`), choices[name], (on) =>
      Object.assign(choices, { [name]: on }),
    );
    control.dataset.choice = name;
    return control;
  };

  /** @param {"save_puzzle" | "share_puzzle"} command */
  const send = (command) =>
    form.submit(async () => {
      const options = { ...choices, message: message.value };
      if (!(await call(command, { seat, options, title: t("send.title") }))) return;
      await sheet.close();
      if (command === "save_puzzle") toast(t("send.saved"));
    });
  const share = button(t("send.share"), () => send("share_puzzle"), {
    icon: "share",
    look: "primary",
    action: "share-file",
  });
  const save = button(t("send.save"), () => send("save_puzzle"), {
    look: hasShareSheet() ? undefined : "primary",
    action: "save-file",
  });
  // A phone's share sheet can save a file too, and a desktop's cannot.
  const withShareSheet = isTouchDevice() ? [share] : [save, share];
  const buttons = hasShareSheet() ? withShareSheet : [save];

  const sheet = openSheet(
    t("send.title"),
    [
      form.problem,
      el("p", "quiet", t(hasPicture ? "send.aboutPicture" : "send.about")),
      el("label", "send__message", el("span", "field__label", t("send.message")), message),
      hasPicture && choose("hidesPicture"),
      hasEnded && choose("withResult"),
    ],
    buttons,
  );
}
