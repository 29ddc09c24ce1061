// How the player left each of the last few jigsaws: where they were looking, and which pieces they had chosen to see.

import { changeSetting, setting } from "./about.js";

/** @import { JigsawBounds, JigsawTint } from "#rust" */
/** @import { Stage } from "#ui" */
/** A view is either fitted to some bounds, or wherever the player moved it. @typedef {{ fitted?: JigsawBounds, x?: number, y?: number, scale?: number }} KeptView */
/** @typedef {{ edgesOnly: boolean, tint: JigsawTint | null, tray: number, isDrawerOpen: boolean }} Filter */
/** @typedef {KeptView & Partial<Filter>} Kept */

const JIGSAWS_KEPT = 12;
/** A pan or a zoom is saved once it has stood for this many milliseconds. */
const SAVE_DELAY = 250;

export class Keeper {
  /** @type {Kept} */
  kept = {};
  #timer = 0;
  #stage;
  #read;

  /**
   * @param {Stage<"jigsaw">} stage
   * @param {() => Kept} read Gives what there is to keep now.
   */
  constructor(stage, read) {
    this.#stage = stage;
    this.#read = read;
    if (!this.#isIdle) this.kept = setting("jigsawViews").find(({ seed }) => seed === stage.setup.pattern.seed) ?? {};
    stage.signal.addEventListener("abort", () => this.#timer && this.save());
  }

  /** A replay and a finished picture always open whole. */
  get #isIdle() {
    return this.#stage.seat.slot === "replay" || Boolean(this.#stage.status.outcome);
  }

  saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), SAVE_DELAY);
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#isIdle) return;
    const { seed } = this.#stage.setup.pattern;
    const others = setting("jigsawViews").filter((view) => view.seed !== seed);
    changeSetting("jigsawViews", [{ seed, ...this.#read() }, ...others].slice(0, JIGSAWS_KEPT));
  }
}
