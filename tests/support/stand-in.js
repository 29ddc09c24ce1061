// A stand-in for Rust under plain node. A test answers each request by hand, in whatever order it likes.

import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";

export class StandIn {
  /** Requests that have no answer yet, oldest first. */
  #open = [];

  constructor() {
    const invoke = (command, args) =>
      new Promise((resolve, reject) => this.#open.push({ command, args, resolve, reject }));
    globalThis.window = { __TAURI__: { core: { invoke } } };
  }

  /** The commands that wait for an answer, once all that can run has run. */
  async waiting() {
    await nextTask();
    return this.#open.map(({ command }) => command);
  }

  /** Answers the oldest request for `command`, and gives its arguments. */
  answer(command, reply) {
    return this.#settle(command, ({ resolve }) => resolve(reply));
  }

  refuse(command, code) {
    return this.#settle(command, ({ reject }) => reject({ code }));
  }

  /** Refuses all that is left, so that the shared queue is free for the next test. */
  async drain() {
    while ((await this.waiting()).length > 0) this.#open.shift().reject({ code: "replacedGame" });
  }

  async #settle(command, settle) {
    const index = (await this.waiting()).indexOf(command);
    assert.notEqual(index, -1, `${command} was not asked for`);
    const [request] = this.#open.splice(index, 1);
    settle(request);
    await nextTask();
    return request.args;
  }
}
