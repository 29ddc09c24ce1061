// The sheet that sends a puzzle to a friend, as a file.

import { call } from "../shell/backend.js";
import { toggle } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { Form } from "../shell/form.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { wayButtons } from "./ways.js";

/** @import { Seat, SendOptions, Sent } from "#rust" */
/** @import { Child } from "../shell/dom.js" */

/** What the sender writes and chooses, and the controls for it. */
export class Envelope {
  /** @type {SendOptions} */
  options = { to: "", from: "", message: "", hidesPicture: false, withResult: false, withProgress: false };

  /** @param {"to" | "from" | "message"} name */
  field(name) {
    const attributes = { class: "text-input", name, dir: "auto", placeholder: t("send.optional") };
    const input =
      name === "message" ? el("textarea", { ...attributes, rows: 2 }) : el("input", { ...attributes, type: "text" });
    input.addEventListener("input", () => Object.assign(this.options, { [name]: input.value }));
    return el("label", "send__message", el("span", "field__label", t(`send.${name}`)), input);
  }

  /** @type {(name: "hidesPicture" | "withResult" | "withProgress", isOn: boolean) => HTMLElement} */
  choice(name, isOn) {
    const choose = (/** @type {boolean} */ on) => Object.assign(this.options, { [name]: on });
    const control = toggle(t(`send.${name}`), t(`send.${name}Detail`), isOn, choose);
    control.dataset.choice = name;
    choose(isOn);
    return control;
  }

  /** @type {(title: string, body: Child[], sent: () => Sent) => Promise<void>} */
  async open(title, body, sent) {
    await loadStyles("sending/sending.css");
    const form = new Form();
    /** @param {"save" | "share"} way */
    const send = (way) =>
      form.submit(async () => {
        if (!(await call("send_puzzle", { sent: sent(), options: this.options, way, title }))) return;
        await sheet.close();
        if (way === "save") toast(t("send.saved"));
      });
    const sheet = openSheet(title, [form.problem, ...body], wayButtons(t("send.save"), send));
  }
}

/**
 * @param {Seat} seat
 * @param {{ hasPicture: boolean, hasEnded: boolean, hasProgress: boolean }} game
 */
export function openSend(seat, { hasPicture, hasEnded, hasProgress }) {
  const envelope = new Envelope();
  const body = [
    el("p", "quiet", t(hasPicture ? "send.aboutPicture" : "send.about")),
    envelope.field("message"),
    hasPicture && envelope.choice("hidesPicture", false),
    hasEnded && envelope.choice("withResult", true),
    hasProgress && envelope.choice("withProgress", false),
  ];
  return envelope.open(t("send.title"), body, () => ({ seated: seat }));
}
