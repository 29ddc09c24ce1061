// What the frame says. It has a place of its own, and the board makes way for a long one, so it covers nothing.

import { buttonFor } from "../shell/controls.js";
import { announce, el, fill } from "../shell/dom.js";

/** @import { Action, Note, Widget } from "#ui" */

export class Message {
  #words = el("div", { class: "note__words", tabindex: -1 });
  #buttons = el("div", "note__actions");
  element = el("div", "note", this.#words, this.#buttons);
  /** @type {Note} */
  #note = {};
  #shownWords = "";
  #shownButtons = "";

  /** @param {Note} note */
  show(note) {
    const { title, text, quote, aside, actions = [] } = note;
    const words = [title, quote, text, aside].filter(Boolean).join(" ");
    // All that is seen of them, which leaves out their handlers.
    const buttons = actions.map((action) => JSON.stringify(action)).join();
    if (words !== this.#shownWords) {
      fill(
        this.#words,
        title && el("h2", "note__title", title),
        quote && el("blockquote", { class: "greeting note__quote", dir: "auto" }, quote),
        text && el("p", "note__text", text),
        aside && el("p", "note__aside", aside),
      );
      // A friend's long message scrolls, and must be in the keyboard's reach.
      this.#words.tabIndex = quote ? 0 : -1;
      if (words) announce(words);
    }
    // Rebuilding unchanged buttons would take the focus from them, or swallow a press.
    if (buttons !== this.#shownButtons) fill(this.#buttons, ...actions.map((action) => this.#build(action)));
    this.element.classList.toggle("note--optional", Boolean(note.isOptional) && actions.length === 0 && !aside);
    this.#note = note;
    this.#shownWords = words;
    this.#shownButtons = buttons;
  }

  /** A button outlasts the note that brought it, so it runs what the newest note has under its id. @param {Action | Widget} action */
  #build(action) {
    if ("build" in action) return action.build();
    const run = () => {
      const newest = this.#note.actions?.find(({ id }) => id === action.id);
      return newest && "run" in newest && newest.run();
    };
    return buttonFor({ ...action, run });
  }
}
