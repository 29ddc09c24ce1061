// Whether the board is in front of the player. While it is not, the clock stops and nothing on the board moves.

import { isBoardUnderSheet } from "../shell/sheet.js";

export class Attention {
  /** Called when `isCovered` or `isPaused` has changed. */
  onChange = () => {};
  /** The player has pressed Pause. */
  isPaused = false;
  #isAway = document.hidden;
  #isUnderSheet = isBoardUnderSheet();
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @param {boolean} isAway */
    const setAway = (isAway) => {
      if (isAway === this.#isAway) return;
      this.#isAway = isAway;
      this.#changed();
    };
    document.addEventListener("visibilitychange", () => setAway(document.hidden), { signal });
    // Under Wayland, a drag takes the keyboard's focus from the window in which it began.
    let isDragging = false;
    /** @param {Event} event */
    const followDrag = (event) => {
      isDragging = event.type === "dragstart" && !event.defaultPrevented;
    };
    for (const type of ["dragstart", "dragend", "pointerdown"]) addEventListener(type, followDrag, { signal });
    const followBlur = () => {
      if (!isDragging) setAway(true);
    };
    addEventListener("blur", followBlur, { signal });
    // Input counts as being back too, because iOS does not always say so.
    for (const type of ["focus", "pointerup", "keydown"]) addEventListener(type, () => setAway(false), { signal });
    const followSheets = () => {
      this.#isUnderSheet = isBoardUnderSheet();
      this.#changed();
    };
    addEventListener("sheets-changed", followSheets, { signal });
  }

  get isCovered() {
    return this.isPaused || this.#isAway || this.#isUnderSheet;
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.#changed();
  }

  /** Resolves once the board is in front of the player. @returns {Promise<void>} */
  uncovered() {
    return this.isCovered ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  #changed() {
    this.onChange();
    if (this.isCovered) return;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
