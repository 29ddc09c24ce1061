// Hints and "Show me" for a puzzle that Rust can solve. Show me is just hints, followed one after another.

import { action, button, enable } from "../shell/controls.js";
import { pause } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Cause, Note, Stage } from "#ui" */
/**
 * @typedef {object} Suggestion
 * @property {number[]} cells The cells to point at.
 * @property {string} text
 * @property {number} left
 * @property {boolean} proven
 * @property {boolean} [isPart] The moves that are left finish a stage, and not the board.
 * @property {() => Promise<unknown>} play
 */

/** The wait after a move. Long solutions go faster, and slow down for the finish. @param {number} left */
const restMillis = (left) => Math.max(70, 520 - 4 * left);

export class Guide {
  /** @type {"off" | "playing" | "paused"} */
  #state = "off";
  #moving = false;
  /** Counts the starts, so that a run that was paused and started again does not double up. */
  #run = 0;
  /** How many moves are left, in words. */
  #left = "";
  #stage;
  #suggest;
  #point;

  /**
   * @param {Pick<Stage<Kind>, "say" | "status" | "signal" | "uncovered">} stage
   * @param {() => Promise<Suggestion | null>} suggest
   * @param {(cells: number[]) => void} point
   */
  constructor(stage, suggest, point) {
    this.#stage = stage;
    this.#suggest = suggest;
    this.#point = point;
    this.button = button(t("guide.show"), () => this.#play(), {
      icon: "play",
      look: "tool",
      action: "show",
    });
  }

  async hint() {
    if (this.#stage.status.outcome) return;
    this.#state = "off";
    const suggestion = await this.#suggest();
    if (!suggestion) return;
    this.#point(suggestion.cells);
    this.#stage.say({ text: `${suggestion.text} ${movesLeft(suggestion)}` });
  }

  /** Call at each render. A step of the player's own ends the show. @param {Cause} cause */
  moved(cause) {
    this.#point([]);
    enable(this.button, !this.#stage.status.outcome);
    if (!this.#moving || cause !== "play" || this.#stage.status.outcome) this.#state = "off";
  }

  /** @returns {Note | null} */
  note() {
    if (this.#state === "off") return null;
    const toggle =
      this.#state === "playing"
        ? action("pause", t("guide.pause"), () => this.#hold("paused"), { icon: "pause", look: "icon" })
        : action("resume", t("guide.resume"), () => this.#play(), { icon: "play", look: "icon", repeats: true });
    const step = () => {
      this.#hold("paused");
      return this.#step();
    };
    const stop = action("stop", t("guide.stop"), () => this.#hold("off"), { icon: "close", look: "icon" });
    return {
      text: this.#left,
      actions: [toggle, action("step", t("guide.step"), step, { icon: "step", look: "icon", repeats: true }), stop],
    };
  }

  /** @param {"off" | "playing" | "paused"} state */
  #hold(state) {
    this.#state = state;
    this.#stage.say(null);
  }

  async #play() {
    if (this.#stage.status.outcome) return;
    const run = ++this.#run;
    const goesOn = () => this.#state === "playing" && run === this.#run && !this.#stage.signal.aborted;
    this.#hold("playing");
    while (goesOn()) {
      const left = await this.#step(goesOn);
      if (left === null && goesOn()) this.#hold("paused");
      await pause(restMillis(left ?? 0));
    }
  }

  /** Resolves to the moves that are left, or null if none was made. */
  async #step(wanted = () => this.#state !== "off") {
    await this.#stage.uncovered();
    const suggestion = await this.#suggest();
    await this.#stage.uncovered();
    if (!suggestion || !wanted() || this.#moving) return null;
    this.#left = movesLeft({ ...suggestion, left: suggestion.left - 1 });
    this.#moving = true;
    const refused = await suggestion.play();
    this.#moving = false;
    return refused ? null : suggestion.left - 1;
  }
}

/** @param {Suggestion} suggestion */
function movesLeft({ left, proven, isPart }) {
  if (isPart) return t("guide.stageLeft", { count: left });
  return t(proven ? "guide.fewestLeft" : "guide.left", { count: left });
}
