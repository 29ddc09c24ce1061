// What each gesture does on a Mines board, with the player's options. It also counts the clicks that Rust refuses.

import { refuse } from "../../board/effects.js";
import { action, isPressed, toggleButton } from "../../shell/controls.js";
import { haptic, isTouchDevice } from "../../shell/phone.js";
import { describeError, t } from "../../shell/text.js";
import { changeSetting, setting } from "./about.js";
import { listenForGestures } from "./input.js";

/** @import { MinesClicks, MinesMove } from "#rust" */
/** @import { Cause, Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

/** On a board that scrolls, a held mouse pans once it has gone this many cells. Less is a click on the move. */
const PAN_AFTER_CELLS = 2;
/** A board with no more cells than this has no room for an opening with a number beyond it. */
const TINY_BOARD = 9;

/** How to set a flag with what the player has in hand. */
export const howToFlag = () => t(isTouchDevice() ? "mines.flagByTouch" : "mines.flagByMouse");

/** @type {MinesClicks} */
const NO_CLICKS = { opens: 0, flags: 0, chords: 0 };

/** @type {(one: MinesClicks, other: MinesClicks, sign?: number) => MinesClicks} */
function addClicks(one, other, sign = 1) {
  const sum = (/** @type {keyof MinesClicks} */ kind) => Math.max(0, one[kind] + sign * other[kind]);
  return { opens: sum("opens"), flags: sum("flags"), chords: sum("chords") };
}

export class Hands {
  /** The clicks that no move on the board stands for. */
  #wasted = NO_CLICKS;
  #lastClicks = NO_CLICKS;
  /** @type {HTMLElement[]} */
  #pressed = [];
  #stage;
  #viewport;

  /** @param {Stage<"mines">} stage @param {Viewport} viewport */
  constructor(stage, viewport) {
    this.#stage = stage;
    this.#viewport = viewport;
    const { drill } = stage.setup;
    const options = {
      icon: /** @type {const} */ ("flag"),
      action: "flag-mode",
      pressed: !drill && setting("minesFlagMode"),
    };
    this.flagMode = toggleButton(t("mines.flagMode"), options, (on) => {
      if (!drill) changeSetting("minesFlagMode", on);
    });
    const { camera } = viewport;
    listenForGestures(
      viewport.clip,
      {
        tap: (cell) => this.tap(cell),
        hold: (cell) => {
          haptic(true);
          this.#act(cell, true);
        },
        flag: (cell) => this.flag(cell),
        chord: (cell) => this.#click({ chord: cell }, "chords"),
        press: (cell, isChord) => this.#showPress(cell, isChord),
        isCovered: (cell) => this.#isCovered(cell),
        holdTime: () => setting("holdTime"),
        opensOnPress: () => setting("minesOpenOnPress"),
        mouseSlop: () => (camera.showsAll ? Infinity : PAN_AFTER_CELLS * camera.size),
        pan: (dx, dy) => viewport.pan(dx, dy),
        zoom: (factor, at) => viewport.zoom(factor, at),
      },
      stage.signal,
    );
  }

  /** Call after each step. Clicks that are undone were made all the same, and a new attempt starts with none. @param {Cause} cause */
  follow(cause) {
    const { lastClicks } = this.#stage.view;
    if (cause === "undo") this.#wasted = addClicks(this.#wasted, this.#lastClicks);
    if (cause === "redo") this.#wasted = addClicks(this.#wasted, lastClicks, -1);
    if (cause === "restart") this.#wasted = NO_CLICKS;
    this.#lastClicks = lastClicks;
  }

  /** @param {number} cell */
  tap(cell) {
    this.#act(cell, false);
  }

  /** @param {number} cell */
  flag(cell) {
    this.#click(setting("minesQuestions") ? { mark: cell } : { flag: cell }, "flags");
  }

  /** @param {number} cell */
  #isCovered(cell) {
    return /[?FQ]/.test(this.#viewport.cells.at(cell)?.dataset.face ?? "");
  }

  /** In flag mode a tap flags and a hold opens. Numbers chord either way, and nothing can be flagged before the first cell. @type {(cell: number, isHeld: boolean) => void} */
  #act(cell, isHeld) {
    const { status, setup } = this.#stage;
    const mayFlag = this.#isCovered(cell) && (status.played > 0 || setup.drill !== null);
    if (mayFlag && isHeld !== isPressed(this.flagMode)) this.flag(cell);
    else this.#open(cell);
  }

  /** @param {number} cell */
  async #open(cell) {
    const viewport = this.#viewport;
    viewport.cursor = cell;
    const click = setting("minesFlagsForced") ? { press: cell } : { open: cell };
    const error = await this.#click(click, this.#isCovered(cell) ? "opens" : "chords");
    if (error?.code === "illegalMove" && viewport.cells.at(cell)?.textContent) refuse(viewport.cells.at(cell));
    if (error?.code === "noFairBoard") this.#offerPlainBoard(describeError(error));
  }

  /** Rust stores no refused click, so those are counted here and sent with the next. @type {(click: MinesMove, kind: keyof MinesClicks) => ReturnType<Stage<"mines">["play"]>} */
  async #click(click, kind) {
    const wasted = this.#wasted;
    this.#wasted = NO_CLICKS;
    const error = await this.#stage.play({ ...click, wasted });
    if (error?.code !== "illegalMove" || this.#stage.status.played === 0) return error;
    this.#wasted = addClicks(this.#wasted, { ...wasted, [kind]: wasted[kind] + 1 });
    return error;
  }

  /** @param {string} tooCrowded */
  #offerPlainBoard(tooCrowded) {
    const stage = this.#stage;
    const { width, height, mines, logic } = stage.setup;
    const dealPlain = () => stage.deal({ changes: { width, height, mines, fair: false }, once: true });
    const plain = action("plain", t("mines.usePlain"), dealPlain, { look: "primary" });
    const isTiny = mines === 1 || width * height <= TINY_BOARD;
    let text = tooCrowded;
    if (logic === "hard") text = t("mines.noHardBoard");
    else if (isTiny) text = t("mines.tooSmallForFair");
    stage.say({ text, actions: [plain] });
  }

  /** The elements that a press would open. @type {(cell: number | null, isChord: boolean) => HTMLElement[]} */
  #underPress(cell, isChord) {
    if (cell === null || this.#stage.status.outcome || this.#stage.seat.slot === "replay") return [];
    const { cells } = this.#viewport;
    const opensNeighbours = isChord || !this.#isCovered(cell);
    const elements = opensNeighbours ? cells.around(cell) : [cells.at(cell)];
    return elements.filter((element) => element !== undefined);
  }

  /** @type {(cell: number | null, isChord: boolean) => void} */
  #showPress(cell, isChord) {
    const pressed = this.#underPress(cell, isChord);
    for (const element of this.#pressed) element.toggleAttribute("data-pressed", pressed.includes(element));
    for (const element of pressed) element.toggleAttribute("data-pressed", true);
    this.#pressed = pressed;
  }
}
