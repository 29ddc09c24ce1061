// Small movements that boards share. None plays when motion is reduced.

import { animate, motionIsReduced } from "../shell/appearance.js";
import { el, range, setVars } from "../shell/dom.js";

/** A gentle no. @param {Element | undefined} piece */
export function refuse(piece) {
  const face = piece?.firstElementChild ?? piece;
  if (face) animate(face, { translate: ["0", "-3px", "3px", "-2px", "0"] }, { duration: 260 });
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

/** A quiet sign that a piece has come home. @param {HTMLElement} piece */
export function glow(piece) {
  const light = el("div", "piece__glow");
  piece.append(light);
  // It fades without moving, so it plays under reduced motion too.
  light.animate({ opacity: [0, 1, 0] }, { duration: 700, delay: 120 }).onfinish = () => light.remove();
}
