// What the frame says. A message goes wherever the board and the controls leave room, so it never moves either.

import { buttonFor } from "../shell/controls.js";
import { announce, el, fill } from "../shell/dom.js";

/** @import { Action, Note, Widget } from "#ui" */
/** @import { Box } from "./layout.js" */
/**
 * A place for a message, in the frame's pixels. One that `covers` lies over controls that can be spared for a moment.
 * @typedef {Box & { covers?: boolean, isOnBoard?: boolean }} Slot
 */

const NARROWEST = 150;
const WIDEST = 560;

export class Message {
  #words = el("div", "note__words");
  #buttons = el("div", "note__actions");
  element = el("div", { class: "note", hidden: true }, this.#words, this.#buttons);
  /** @type {Note} */
  note = {};
  #shownWords = "";
  #shownButtons = "";

  constructor() {
    // One that is in the way goes at a touch, unless it has buttons of its own.
    this.element.addEventListener("click", () => {
      if (this.element.matches(".note--covering") && !this.note.actions?.length) this.element.hidden = true;
    });
  }

  /** Returns whether anything changed, in which case it is to be placed again. @param {Note} note */
  show(note) {
    const { title, text, quote, actions = [] } = note;
    const words = [title, quote, text].filter(Boolean).join(" ");
    // All that is seen of them, which leaves out their handlers.
    const buttons = actions.map((action) => JSON.stringify(action)).join();
    const changed = words !== this.#shownWords || buttons !== this.#shownButtons;
    if (words !== this.#shownWords) {
      fill(
        this.#words,
        title && el("h2", "note__title", title),
        quote && el("blockquote", { class: "note__quote", dir: "auto" }, quote),
        text && el("p", "note__text", text),
      );
      if (words) announce(words);
    }
    // Rebuilding unchanged buttons would take the focus from them, or swallow a press.
    if (buttons !== this.#shownButtons) fill(this.#buttons, ...actions.map((action) => this.#build(action)));
    this.note = note;
    this.#shownWords = words;
    this.#shownButtons = buttons;
    return changed;
  }

  /** A button outlasts the note that brought it, so it runs what the newest note has under its id. @param {Action | Widget} action */
  #build(action) {
    if ("build" in action) return action.build();
    const run = () => {
      const newest = this.note.actions?.find(({ id }) => id === action.id);
      return newest && "run" in newest && newest.run();
    };
    return buttonFor({ ...action, run });
  }

  get isEmpty() {
    return !this.#shownWords && !this.#shownButtons;
  }

  /** Puts the message in the first slot that holds it, in either of its two forms. Returns whether one did. @param {Slot[]} slots */
  placeIn(slots) {
    for (const slot of slots.filter(({ width }) => width >= NARROWEST)) {
      for (const isCompact of slot.covers ? [true] : [false, true]) {
        const height = this.measure(slot, isCompact);
        if (height > slot.height + 1) continue;
        if (slot.covers) this.element.style.minHeight = `${slot.height}px`;
        this.moveTo(slot.covers ? slot.top : slot.top + (slot.height - height) / 2);
        return true;
      }
    }
    return false;
  }

  /** Whether it is too long to be seen whole, as it was last laid out. */
  get scrolls() {
    return this.element.scrollHeight > this.element.clientHeight + 1;
  }

  /** Fills a slot that is too short for it. @param {Slot} slot */
  scrollIn(slot) {
    this.measure(slot, true);
    this.element.style.maxHeight = `${slot.height}px`;
    this.moveTo(slot.top);
  }

  /** Lays the message out across a slot, and gives its height. @type {(slot: Slot, isCompact: boolean) => number} */
  measure({ left, width, covers = false, isOnBoard = false }, isCompact) {
    const { element } = this;
    const used = covers ? width : Math.min(width, WIDEST);
    element.hidden = false;
    element.classList.toggle("note--compact", isCompact);
    element.classList.toggle("note--covering", covers || isOnBoard);
    element.classList.toggle("note--on-board", isOnBoard);
    Object.assign(element.style, { left: `${left + (width - used) / 2}px`, width: `${used}px` });
    Object.assign(element.style, { minHeight: "", maxHeight: "" });
    return element.scrollWidth > element.clientWidth + 1 ? Infinity : element.offsetHeight;
  }

  /** @param {number} top */
  moveTo(top) {
    this.element.style.top = `${Math.round(top)}px`;
  }
}
