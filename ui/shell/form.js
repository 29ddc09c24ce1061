// What the sheets that send something to Rust have in common: one try at a time, a refusal in view, and Enter.

import { el } from "./dom.js";
import { makeGuard } from "./guard.js";
import { describeError } from "./text.js";

/** Safari ends a composition before it reports the Enter that ended it, and marks that key only by this code. */
const COMPOSING_KEY_CODE = 229;

/** @import { Attributes } from "./dom.js" */

/** A field of notation, which is copied or replaced whole. @type {(attributes: Attributes, text: string) => HTMLTextAreaElement} */
export function notationField(attributes, text) {
  const plain = { class: "text-input code", spellcheck: "false", autocapitalize: "off" };
  const field = el("textarea", { ...plain, ...attributes }, text);
  field.addEventListener("focus", () => field.select());
  return field;
}

export class Form {
  /** Says why the last try was refused. It takes no room while it is empty. */
  problem = el("p", { class: "problem", role: "alert" });
  #unlessBusy = makeGuard();

  /** Does the work, unless an earlier try is still under way. @param {() => Promise<unknown>} work */
  submit(work) {
    return this.#unlessBusy(async () => {
      try {
        await work();
      } catch (error) {
        this.#showProblem(error);
      }
    });
  }

  /**
   * Enter in the field submits, and typing there clears the problem.
   * @param {HTMLElement} field
   * @param {() => Promise<unknown>} work
   */
  submitOnEnter(field, work) {
    field.addEventListener("input", () => this.problem.replaceChildren());
    field.addEventListener("keydown", (event) => {
      const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
      if (event.key !== "Enter" || event.shiftKey || composing) return;
      event.preventDefault();
      // An Enter that is still held from opening the sheet is no answer to it.
      if (!event.repeat) this.submit(work);
    });
  }

  /** @param {unknown} error */
  #showProblem(error) {
    // The sheet has gone, so the app's own handler must tell the player.
    if (!this.problem.isConnected) throw error;
    this.problem.textContent = describeError(error);
    this.problem.scrollIntoView({ block: "nearest" });
  }
}
