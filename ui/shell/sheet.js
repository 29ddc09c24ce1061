// A modal dialog: a card on a wide window, a sheet from the bottom on a phone.
// The window is sent `sheets-changed` when one opens or closes.

import { button } from "./controls.js";
import { el } from "./dom.js";
import { focusHeading } from "./focus.js";
import { pushLayer } from "./router.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {HTMLElement[]} [actions]
 * @param {{ showsBoard?: boolean, accent?: string }} [how] With `showsBoard` it is small, dims nothing, and play goes on behind it.
 * @returns {{ close: () => Promise<void>, closed: Promise<void> }}
 */
export function openSheet(title, body, actions = [], { showsBoard = false, accent } = {}) {
  const close = () => {
    leave();
    return closed;
  };
  const dialog = el(
    "dialog",
    {
      class: showsBoard ? "sheet sheet--aside" : "sheet",
      "aria-label": title,
      "data-accent": accent ?? document.querySelector(".screen")?.getAttribute("data-accent"),
    },
    el(
      "div",
      "sheet__head",
      el("h2", { class: "sheet__title", dir: "auto" }, title),
      button(t("action.close"), close, { icon: "close", look: "icon", action: "close" }),
    ),
    el("div", { class: "sheet__body", tabindex: 0, role: "group", "aria-label": title, autofocus: true }, ...body),
    el("div", { class: "toasts", role: "status" }),
    actions.length > 0 && el("div", "sheet__actions", ...actions),
  );
  let markClosed = () => {};
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    markClosed = resolve;
  });
  const leave = pushLayer(() => {
    dialog.close();
    dialog.remove();
    // What had the focus before may have gone meanwhile.
    if (document.activeElement === document.body) focusHeading();
    dispatchEvent(new Event("sheets-changed"));
    markClosed();
  });
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  dialog.addEventListener("close", close);
  dialog.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === dialog;
    if (isOnBackdrop) close();
  });
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("sheets-changed"));
  return { close, closed };
}

export const isSheetOpen = () => document.querySelector("dialog[open]") !== null;

export const isBoardUnderSheet = () => document.querySelector("dialog[open]:not(.sheet--aside)") !== null;
