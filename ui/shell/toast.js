// Short messages that do not stop play. One with an offer stays until its time is up, whatever comes after it.

import { button } from "./controls.js";
import { el } from "./dom.js";
import { focusHeading } from "./focus.js";
import { describeError, t } from "./text.js";

/** @import { AppError } from "#rust" */
/** @typedef {{ label: string, action: string, run: () => unknown }} Offer */

/** How long a message stays: time to notice it, to read each character, and to weigh an offer. */
const MILLIS = { notice: 4000, character: 60, offer: 6000 };

/** A modal dialog makes the rest of the page inert, so a message goes inside it. */
function place() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return dialog?.querySelector(".toasts") ?? document.getElementById("toasts");
}

/** @type {(action: string, run: () => unknown) => Offer} */
export const undoOffer = (action, run) => ({ label: t("action.undo"), action, run });

/**
 * @param {string} text
 * @param {Offer} [offer]
 */
export function toast(text, offer) {
  const dismiss = () => {
    const hadFocus = element.contains(document.activeElement);
    element.remove();
    if (hadFocus) focusHeading();
  };
  const take = () => {
    dismiss();
    return offer?.run();
  };
  /** @type {HTMLElement} */
  const element = el(
    "div",
    offer ? "toast" : "toast toast--plain",
    el("p", "toast__text", text),
    offer && button(offer.label, take, { look: "quiet", action: offer.action }),
    button(t("action.close"), dismiss, { icon: "close", look: "icon" }),
  );
  document.querySelector(".toast--plain")?.remove();
  place()?.prepend(element);
  setTimeout(dismiss, MILLIS.notice + MILLIS.character * text.length + (offer ? MILLIS.offer : 0));
  return element;
}

/** @param {unknown} error */
export function showError(error) {
  toast(describeError(error)).dataset.error = /** @type {AppError} */ (error)?.code ?? "internal";
}

/** WebKit allows this only during a press, so have the text at hand and await nothing first. @param {string} text */
export const copyText = (text) => navigator.clipboard.writeText(text).then(() => toast(t("code.copied")));
