// The two figures that a game is about. The clock is also the button that pauses it.

import { el, fill, setText } from "../shell/dom.js";
import { formatTime, t } from "../shell/text.js";

/** @import { Status } from "#rust" */

const MOST_FIGURES = 2;

/** @type {(label: string) => HTMLElement[]} */
const parts = (label) => [el("span", "figures__label", label), el("span", "figures__value")];

export class Figures {
  element = el("div", "figures");
  clock = el(
    "button",
    { type: "button", class: "figures__item", "data-action": "pause-game", title: t("guide.pause") },
    ...parts(t("play.time")),
  );
  #shownLabels = "";
  /** Rust's last reading of the clock. */
  #reading = "";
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
      const items = labels.map((label) => el("div", "figures__item", ...parts(label)));
      fill(this.element, ...items, this.#showsClock && items.length < MOST_FIGURES && this.clock);
    }
    for (const [index, [, value]] of figures.entries()) setText(this.element.children[index].children[1], value);
    this.#runClock(status);
  }

  /** Rust keeps the time. This only counts on from a new reading. @param {Status} status */
  #runClock({ elapsedMs, clockRunning }) {
    const reading = `${elapsedMs} ${clockRunning}`;
    if (reading === this.#reading) return;
    this.#reading = reading;
    const zero = performance.now() - elapsedMs;
    const show = () => {
      const millis = clockRunning ? performance.now() - zero : elapsedMs;
      setText(this.clock.children[1], formatTime(millis));
      if (clockRunning && this.clock.isConnected) this.#tick = setTimeout(show, 1000 - (millis % 1000));
    };
    clearTimeout(this.#tick);
    show();
  }
}
