// The sheet of the controls that the frame has no room for, or has cleared away after a win.

import { el, setAttributes } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

const CONTROLS =
  ".frame__tools .button, .frame__actions .button:not([data-action='more']), .bar__actions .button, .frame__focus";

/** @param {HTMLElement} control */
const isOutOfSight = (control) => control.offsetParent === null || getComputedStyle(control).visibility === "hidden";

/** @param {HTMLElement} frame */
export function openMore(frame) {
  /** A copy that closes the sheet, and then presses the control itself. @param {HTMLElement} control */
  const standIn = (control) => {
    const copy = /** @type {HTMLElement} */ (control.cloneNode(true));
    setAttributes(copy, { class: "button more__control", title: null, "data-pinned": null });
    copy.querySelector(".unseen")?.setAttribute("class", "button__label");
    const press = async () => {
      if (copy.hasAttribute("aria-disabled")) return;
      await sheet.close();
      control.click();
    };
    copy.addEventListener("click", press, { once: !copy.hasAttribute("aria-disabled") });
    return copy;
  };
  const controls = /** @type {HTMLElement[]} */ ([...frame.querySelectorAll(CONTROLS)]);
  const missing = controls.filter((control) => !control.hidden && isOutOfSight(control));
  const sheet = openSheet(t("play.more"), [el("div", "more", ...missing.map(standIn))]);
}
