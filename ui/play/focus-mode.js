// Focus mode: nothing but the board, on the full screen where there is a window. Back and Escape leave it.

import { call } from "../shell/backend.js";
import { pushLayer } from "../shell/router.js";

export class FocusMode {
  /** Null while it is off. @type {(() => unknown) | null} */
  #leave = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isOn() {
    return this.#leave !== null;
  }

  toggle() {
    if (this.#leave) return this.#leave();
    this.#set(pushLayer(() => this.#set(null)));
  }

  /** @param {(() => unknown) | null} leave */
  #set(leave) {
    this.#leave = leave;
    call("set_full_screen", { full: this.isOn });
    this.#onChange();
  }
}
