// The movements that a won board is made of. None plays when motion is reduced.

import { animate, motionIsReduced } from "../shell/appearance.js";
import { el, range, setVars } from "../shell/dom.js";

/**
 * Sends one movement across a board, reaching each element in its turn.
 * @param {[Element, number][]} elements Each with its distance from where the wave starts, in any unit.
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {{ duration: number, crossing: number }} millis For one element, and from the first to the last.
 */
export function wave(elements, keyframes, { duration, crossing }) {
  const furthest = Math.max(1, ...elements.map(([, distance]) => distance));
  for (const [element, distance] of elements)
    animate(element, keyframes, { duration, delay: 160 + (crossing * distance) / furthest });
}

/** A band of light that passes over a finished picture. @param {Element} pieces */
export function gleam(pieces) {
  if (motionIsReduced()) return;
  const light = el("div", "gleam", el("div", "gleam__band"));
  light.addEventListener("animationend", () => light.remove());
  pieces.append(light);
}

/** Stars that rise over a finished board and fade. @param {Element} board */
export function stars(board) {
  if (motionIsReduced()) return;
  const sky = el("div", { class: "stars", "aria-hidden": "true" });
  for (const index of range(18)) {
    // The golden angle spreads them evenly without a visible pattern.
    const [angle, reach] = [index * 2.4, Math.sqrt((index + 1) / 18) * 46];
    const place = { left: `${50 + Math.cos(angle) * reach}%`, top: `${54 + Math.sin(angle) * reach}%` };
    sky.append(setVars(el("span", "stars__star"), { ...place, index, size: 0.6 + ((index * 7) % 5) / 6 }));
  }
  sky.lastElementChild?.addEventListener("animationend", () => sky.remove());
  board.append(sky);
}
