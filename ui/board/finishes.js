// The movements that a won board is made of. None plays when motion is reduced.

import { animate, motionIsReduced } from "../shell/appearance.js";
import { el, range, setVars } from "../shell/dom.js";

/** A wave waits this long, for the winning move to land. */
const WAVE_DELAY = 160;
const STAR_COUNT = 18;
/** In radians. Turning by it spreads points evenly, with no visible pattern. */
const GOLDEN_ANGLE = 2.4;

/**
 * Sends one movement across a board, reaching each element in its turn.
 * @param {{ element: Element, distance: number }[]} targets Distances are from where the wave starts, in any unit.
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {{ duration: number, crossing: number }} millis For one element, and from the first to the last.
 */
export function wave(targets, keyframes, { duration, crossing }) {
  const furthest = Math.max(1, ...targets.map(({ distance }) => distance));
  for (const { element, distance } of targets)
    animate(element, keyframes, { duration, delay: WAVE_DELAY + (crossing * distance) / furthest });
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
  for (const index of range(STAR_COUNT)) {
    // A spiral over the board, in percent of its size.
    const angle = index * GOLDEN_ANGLE;
    const radius = Math.sqrt((index + 1) / STAR_COUNT) * 46;
    const left = `${50 + Math.cos(angle) * radius}%`;
    const top = `${54 + Math.sin(angle) * radius}%`;
    // Five sizes, in a mixed order.
    const size = 0.6 + ((index * 7) % 5) / 6;
    sky.append(setVars(el("span", "stars__star"), { left, top, index, size }));
  }
  sky.lastElementChild?.addEventListener("animationend", () => sky.remove());
  board.append(sky);
}
