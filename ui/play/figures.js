// The row of figures: the game's own, the moves, and the clock.

import { el, fill, setText } from "../shell/dom.js";
import { formatTime, t } from "../shell/text.js";

/** @import { Status } from "#rust" */

/** @type {(label: string, value: HTMLElement) => HTMLElement} */
const item = (label, value) => el("div", "figures__item", el("dt", "figures__label", label), value);

export class Figures {
  element = el("dl", "figures");
  #clock = el("dd", "figures__value");
  #shownLabels = "";
  #tick = 0;
  #showsClock;

  /** @param {boolean} showsClock */
  constructor(showsClock) {
    this.#showsClock = showsClock;
  }

  /**
   * @param {[string, string][]} figures Each is a label and a value.
   * @param {Status} status
   */
  show(figures, status) {
    // Building the row anew at each move would have the whole window painted again.
    const labels = figures.map(([label]) => label);
    if (this.#shownLabels !== String(labels)) {
      this.#shownLabels = String(labels);
      const items = labels.map((label) => item(label, el("dd", "figures__value")));
      fill(this.element, ...items, this.#showsClock && item(t("play.time"), this.#clock));
    }
    for (const [index, [, value]] of figures.entries()) {
      const [, valueElement] = this.element.children[index].children;
      setText(valueElement, value);
    }
    this.#runClock(status);
  }

  /** Rust keeps the time. This only counts on from its last reading. @param {Status} status */
  #runClock({ elapsedMs, clockRunning }) {
    const zero = performance.now() - elapsedMs;
    const show = () => {
      const millis = clockRunning ? performance.now() - zero : elapsedMs;
      setText(this.#clock, formatTime(millis));
      if (clockRunning && this.#clock.isConnected) this.#tick = setTimeout(show, 1000 - (millis % 1000));
    };
    clearTimeout(this.#tick);
    show();
  }
}
