// The words that Orca before version 47 leaves out on a WebKit page: it has no live regions there, and passes over
// the focus on a cell, a heading or a group. `src-tauri/src/orca.rs` loads this and hands them to Orca itself.

import { t } from "./text.js";

const LIVE = '[aria-live], [role="status"], [role="alert"]';
const PASSED_OVER = 'h1, [role="gridcell"], [role="group"]';

/** @type {string[]} */
const waiting = [];
let wake = () => {};

/** @param {string | null} words */
function say(words) {
  // The stop makes a pause before the next words.
  if (words) waiting.push(/\p{P}$/u.test(words) ? words : `${words}.`);
  // Later, so that all the words for one change go together.
  setTimeout(() => wake());
}

/** @param {Element} cell */
function placeOf(cell) {
  const row = cell.parentElement?.ariaRowIndex;
  const column = cell.ariaColIndex;
  return row && column && t("board.place", { row: Number(row), column: Number(column) });
}

/** @param {Element} element */
function describe(element) {
  const parts = [
    element.ariaLabel ?? element.textContent,
    element.ariaSelected === "true" && t("board.selected"),
    element.getAttribute("aria-description"),
    placeOf(element),
  ];
  return parts.filter(Boolean).join(", ");
}

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(PASSED_OVER)) say(describe(target));
});

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const isLive = target instanceof Element && target.closest(LIVE);
    if (!isLive) continue;
    for (const node of addedNodes) say(node.textContent);
  }
}).observe(document.body, { childList: true, subtree: true });

new MutationObserver((changes) => {
  const focused = document.activeElement;
  if (focused?.ariaSelected === "true" && changes.some(({ target }) => target === focused)) say(t("board.selected"));
}).observe(document.body, { attributeFilter: ["aria-selected"], subtree: true });

/** Resolves once there is something to say. */
export async function nextWords() {
  while (waiting.length === 0) {
    await new Promise((resolve) => {
      wake = () => resolve(null);
    });
  }
  return waiting.splice(0).join("\n");
}
