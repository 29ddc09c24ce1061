// The only module that touches Tauri.

/** @import { Commands } from "#rust" */

/**
 * Calls a Rust command. It rejects with an `AppError`.
 * @template {keyof Commands} C
 * @param {C} command
 * @param {Commands[C][0]} args
 * @returns {Promise<Commands[C][1]>}
 */
export function call(command, args) {
  return window.__TAURI__.core.invoke(command, args);
}

/** @param {string} key A key of the tile protocol. */
export function tileUrl(key) {
  return window.__TAURI__.core.convertFileSrc(key, "tile");
}

/** @param {string} key A key of the tile protocol. */
export const fetchTile = async (key) => (await fetch(tileUrl(key))).blob();

/** Commands can overtake each other. The tasks given to one queue run one at a time, in order. */
export function makeQueue() {
  const forget = () => {};
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  const enqueue = (task) => {
    const result = last.then(task);
    // A queue may last as long as the app, and must not keep its last answer.
    last = result.then(forget, forget);
    return result;
  };
  return enqueue;
}
