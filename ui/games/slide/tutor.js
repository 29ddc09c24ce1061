// Teach me: names the goal of the present stage, marks its tiles and their homes, and waits for the player to try.

import { action, enable, isPressed, setPressed, toggleButton } from "../../shell/controls.js";
import { pause } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { SlideStage } from "#rust" */
/** @import { Note, Stage } from "#ui" */
/** @import { Grid } from "../../board/grid.js" */

/** The wait after a move. Long ways go faster, and slow down for the finish. @param {number} left */
const restMillis = (left) => Math.max(120, 480 - 6 * left);

export class Tutor {
  /** @type {SlideStage | null} */
  #goal = null;
  /** Counts the steps that the tutor did not make, each of which ends its showing. */
  #interruptions = 0;
  #isMoving = false;
  #stage;
  #grid;
  #pieces;

  /**
   * @param {Stage<"slide">} stage
   * @param {Grid} grid
   * @param {HTMLElement[]} pieces
   * @param {boolean} isOn
   */
  constructor(stage, grid, pieces, isOn) {
    this.#stage = stage;
    this.#grid = grid;
    this.#pieces = pieces;
    const look = /** @type {const} */ ({ icon: "learn", action: "teach", pressed: isOn });
    this.button = toggleButton(t("slide.teach"), look, (on) => this.turn(on));
  }

  get isOn() {
    return isPressed(this.button);
  }

  /** @param {boolean} on */
  turn(on) {
    setPressed(this.button, on);
    this.#stage.say(null);
    return this.follow();
  }

  /** Call at each render. */
  async follow() {
    const isOver = Boolean(this.#stage.status.outcome);
    enable(this.button, !isOver);
    if (!this.#isMoving) this.#interruptions++;
    if (!this.isOn || isOver) return this.#mark(null);
    const hint = await this.#stage.help("method");
    if (!hint || !this.isOn || JSON.stringify(hint.stage) === JSON.stringify(this.#goal)) return;
    // The last push of a trick is no short cut, and its sentence stays until it is done.
    if (hint.stage?.goal === "shortCut" && String(hint.stage.places) === String(this.#goal?.places)) return;
    this.#mark(hint.stage);
    this.#stage.say(null);
  }

  /** @returns {Note | null} */
  note() {
    if (!this.#goal || !this.isOn) return null;
    const [first, second, third] = this.#goal.places;
    const actions = [action("show-stage", t("slide.showStage"), () => this.#show(), { icon: "play" })];
    actions.push(action("stop", t("guide.stop"), () => this.turn(false), { icon: "close", look: "icon" }));
    return { text: t(`slide.stage.${this.#goal.goal}`, { first, second, third }), actions };
  }

  /** @param {SlideStage | null} goal */
  #mark(goal) {
    if (goal === this.#goal) return;
    this.#goal = goal;
    const places = goal?.places ?? [];
    for (const [home, piece] of this.#pieces.entries())
      piece.classList.toggle("piece--goal", places.includes(home + 1));
    const homes = goal?.goal === "park" ? [] : places;
    this.#grid.describe((cell) => ({ "data-home-of": homes.includes(cell + 1) && cell + 1 }));
  }

  /** Plays the present stage to its end. */
  async #show() {
    const hint = await this.#stage.help("method");
    await this.playThrough(hint?.cells ?? []);
  }

  /** Pushes these cells at a pace that can be followed, until the player steps in. @param {number[]} cells */
  async playThrough(cells) {
    const interruptions = this.#interruptions;
    for (const [index, tile] of cells.entries()) {
      await this.#stage.uncovered();
      if (interruptions !== this.#interruptions) return;
      this.#isMoving = true;
      const refused = await this.#stage.play({ tile });
      this.#isMoving = false;
      if (refused) return;
      await pause(restMillis(cells.length - index));
    }
  }
}
