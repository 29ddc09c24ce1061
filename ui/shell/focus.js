// Gives the focus a place when the screen changes: its heading on the way in, and the control that led on, on the way back.

/** @typedef {{ selector: string, index: number }} Bookmark */

/** Safari does not focus a button that is pressed, so that is noted too. @type {Element | null} */
let lastPressed = null;

addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest(".screen")) lastPressed = target.closest("button");
  },
  { capture: true },
);

/** Describes the control in use, so that its twin can be found when the screen has been built again. @returns {Bookmark | null} */
export function bookmarkFocus() {
  const control = document.activeElement?.closest(".screen button") ?? lastPressed;
  if (!control?.isConnected) return null;
  const marks = [...control.attributes].filter(({ name }) => name.startsWith("data-"));
  const conditions = marks.map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`);
  const selector = `.screen button${conditions.join("")}`;
  return { selector, index: [...document.querySelectorAll(selector)].indexOf(control) };
}

/** @param {Bookmark} bookmark */
function focusBookmark({ selector, index }) {
  const control = document.querySelectorAll(selector)[index];
  if (control instanceof HTMLElement) control.focus();
  return control === document.activeElement;
}

/** Focuses the first match, if there is one, and scrolls nothing. @type {(root: ParentNode, selector: string) => void} */
export function focusWithin(root, selector) {
  const element = root.querySelector(selector);
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/** Whether the focus has no better place than the heading. */
export const isFocusAdrift = () => document.activeElement?.matches("body, h1") ?? true;

/** The place of last resort. */
export function focusHeading() {
  const heading = document.getElementById("screen")?.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  return heading;
}

/**
 * Places the focus on a screen that has just been built, unless it has a place there already.
 * @param {HTMLElement} root
 * @param {Bookmark | null | undefined} bookmark
 * @param {AbortSignal} signal
 */
export function placeFocus(root, bookmark, signal) {
  // It would hold on to the whole screen that was left.
  lastPressed = null;
  if (document.activeElement !== document.body) return;
  if (bookmark && focusBookmark(bookmark)) return;
  const heading = focusHeading();
  if (!bookmark) return;
  // The control may be in a part of the screen that is filled in later.
  const watcher = new MutationObserver(() => {
    if (document.activeElement !== heading || focusBookmark(bookmark)) watcher.disconnect();
  });
  watcher.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}
