// Short messages that do not stop play.

import { button } from "./controls.js";
import { el } from "./dom.js";
import { describeError, t } from "./text.js";

/**
 * @param {string} text
 * @param {{ label: string, action: string, run: () => unknown }} [offer]
 */
export function toast(text, offer) {
  /** @type {() => void} */
  const dismiss = () => element.remove();
  const take = () => {
    dismiss();
    return offer?.run();
  };
  const element = el(
    "div",
    "toast",
    el("p", "toast__text", text),
    offer && button(offer.label, take, { look: "quiet", action: offer.action }),
    button(t("action.close"), dismiss, { icon: "close", look: "icon" }),
  );
  document.querySelector(".toast")?.remove();
  // A modal dialog makes the rest of the page inert, so the message goes inside it.
  (document.querySelector("dialog[open]:last-of-type") ?? document.getElementById("toasts"))?.append(element);
  setTimeout(dismiss, 4000 + 60 * text.length + (offer ? 4000 : 0));
}

/** @param {unknown} error */
export const showError = (error) => toast(describeError(error));
