// More: the sheet of all that the frame does not show.

import { el, setAttributes } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

/** @param {Element[]} groups Each holds buttons that are out of sight. */
export function openMore(groups) {
  /** A copy that closes the sheet, and then presses the control itself. @param {HTMLElement} control */
  const standIn = (control) => {
    const copy = /** @type {HTMLElement} */ (control.cloneNode(true));
    setAttributes(copy, { class: "button more__control", title: null });
    const press = async () => {
      if (copy.hasAttribute("aria-disabled")) return;
      await sheet.close();
      control.click();
    };
    copy.addEventListener("click", press, { once: !copy.hasAttribute("aria-disabled") });
    return copy;
  };
  const lists = groups.map((group) => el("div", "more", ...[...group.querySelectorAll("button")].map(standIn)));
  const sheet = openSheet(t("play.more"), lists);
}
