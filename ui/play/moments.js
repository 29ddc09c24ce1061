// The buttons that go from one marked moment of a replay to the next.

import { button, enable } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Stage } from "#ui" */

export class Moments {
  #stage;
  #marks;
  #previous;
  #next;

  /**
   * @param {Pick<Stage<Kind>, "status" | "seek">} stage
   * @param {() => { played: number }[]} marks In order, each with the count of moves that are then on the board.
   */
  constructor(stage, marks) {
    this.#stage = stage;
    this.#marks = marks;
    this.#previous = this.#button("previous");
    this.#next = this.#button("next");
    this.buttons = [this.#previous, this.#next];
  }

  /** @param {"previous" | "next"} name */
  #button(name) {
    const icon = name === "next" ? "forward" : "back";
    return button(t(`review.${name}`), () => this.#go(name), { icon, look: "tool", action: `${name}-moment` });
  }

  /** @param {"previous" | "next"} which */
  #go(which) {
    const mark = this.#find(which);
    return mark && this.#stage.seek(mark.played);
  }

  /** Call when the replay has moved, or there are new marks. */
  follow() {
    enable(this.#previous, this.#find("previous") !== undefined);
    enable(this.#next, this.#find("next") !== undefined);
  }

  /** @param {"previous" | "next"} which */
  #find(which) {
    const now = this.#stage.status.played;
    if (which === "next") return this.#marks().find(({ played }) => played > now);
    return this.#marks().findLast(({ played }) => played < now);
  }
}
