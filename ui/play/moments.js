// The buttons that go from one marked moment of a replay to the next.

import { button, enable } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Stage } from "#ui" */

export class Moments {
  #stage;
  #marks;

  /**
   * @param {Pick<Stage<Kind>, "status" | "seek">} stage
   * @param {() => { played: number }[]} marks In order, each with the count of moves that are then on the board.
   */
  constructor(stage, marks) {
    this.#stage = stage;
    this.#marks = marks;
    this.buttons = /** @type {const} */ (["previous", "next"]).map((name) => {
      const go = () => {
        const mark = this.#find(name);
        return mark && stage.seek(mark.played);
      };
      const icon = name === "next" ? "forward" : "back";
      return button(t(`review.${name}`), go, { icon, look: "tool", action: `${name}-moment` });
    });
    this.buttons[1].toggleAttribute("data-pinned");
  }

  /** Call when the replay has moved, or there are new marks. */
  follow() {
    enable(this.buttons[0], this.#find("previous") !== undefined);
    enable(this.buttons[1], this.#find("next") !== undefined);
  }

  /** @param {"previous" | "next"} which */
  #find(which) {
    const now = this.#stage.status.played;
    if (which === "next") return this.#marks().find(({ played }) => played > now);
    return this.#marks()
      .filter(({ played }) => played < now)
      .at(-1);
  }
}
