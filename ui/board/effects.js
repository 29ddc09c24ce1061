// Small movements that boards share. None plays when motion is reduced.

import { animate, animateAlways } from "../shell/appearance.js";
import { announce, el } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** A gentle no. @param {Element | undefined} piece */
export function refuse(piece) {
  announce(t("board.refused"));
  const face = piece?.firstElementChild ?? piece;
  if (face) animate(face, { translate: ["0", "-3px", "3px", "-2px", "0"] }, { duration: 260 });
}

/** A quiet sign that a piece has come home. @param {HTMLElement} piece */
export function glow(piece) {
  const light = el("div", "piece__glow");
  piece.append(light);
  // It fades without moving, so it plays under reduced motion too.
  animateAlways(light, { opacity: [0, 1, 0] }, { duration: 700, delay: 120 }).onfinish = () => light.remove();
}
