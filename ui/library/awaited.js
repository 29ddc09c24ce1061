// The picture that the library turns to when it next draws its list. It waits here, because the library may not be
// on the screen yet.

/** @typedef {{ id: string, opens: boolean }} Awaited */

/** @type {Awaited | null} */
let awaited = null;

/** The picture's sheet will open. @param {string} id */
export function openNext(id) {
  awaited = { id, opens: true };
}

/** The picture will get the focus. @param {string} id */
export function focusNext(id) {
  awaited = { id, opens: false };
}

/** @returns {Awaited | null} */
export function takeAwaited() {
  const taken = awaited;
  awaited = null;
  return taken;
}
