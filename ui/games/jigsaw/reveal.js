// What the last piece earns: the picture rises from the table to fill the window, its seams fade, and it settles back.

import { paint } from "../../board/picture.js";
import { animateAlways, motionIsReduced } from "../../shell/appearance.js";
import { el } from "../../shell/dom.js";
import { boundsOf, sizeOf } from "./bounds.js";
import { freeCanvas, makeCanvas } from "./surface.js";

/** @import { JigsawBoard } from "./board.js" */

/** It waits for the table to glide to the whole picture. These are in milliseconds. */
const DELAY = 380;
const DURATION = 4200;
/** The shares of that time at which it has risen, its seams are gone, and it starts back. */
const [RISEN, SEAMLESS, RETURNING] = [0.17, 0.55, 0.88];

/** @type {(board: JigsawBoard, width: number, height: number) => HTMLCanvasElement} */
function seamsOf({ pieces, painter }, width, height) {
  const context = makeCanvas(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  const lens = { scale: context.canvas.width / pieces.frame.most.x, x: 0, y: 0 };
  painter.paintSeams({ context, lens }, pieces.patchOf(pieces.ids));
  return context.canvas;
}

/**
 * Plays until it ends, or until a press, a key or `signal` cuts it short. The table must be fitted to the picture.
 * It covers the window at once, so that no button of the note can be aimed at just before it is covered.
 * @type {(board: JigsawBoard, signal: AbortSignal) => void}
 */
export function reveal(board, signal) {
  const cover = el("div", { class: "reveal", "aria-hidden": "true" });
  document.body.append(cover);
  const ended = new AbortController();
  function end() {
    ended.abort();
    cover.remove();
    if (!signal.aborted) board.setSeamless(true);
  }
  cover.addEventListener("click", end, ended);
  signal.addEventListener("abort", end, ended);
  for (const type of ["keydown", "resize"]) addEventListener(type, end, ended);

  function begin() {
    if (!ended.signal.aborted) raisePicture(board, cover, ended.signal).addEventListener("finish", end, ended);
  }
  // The frame makes room for its note first, which moves the picture.
  requestAnimationFrame(() => requestAnimationFrame(begin));
}

/** Gives an animation that lasts as long as the reveal. @type {(board: JigsawBoard, cover: HTMLElement, signal: AbortSignal) => Animation} */
function raisePicture(board, cover, signal) {
  const onTable = boundsOf(board.cells.frame);
  const small = sizeOf(onTable);
  const growth = Math.min(innerWidth / small.width, innerHeight / small.height);
  const [width, height] = [small.width * growth, small.height * growth];
  const seams = seamsOf(board, width, height);
  const picture = paint(el("div", "reveal__picture", seams), board.photo.keyFor(width * devicePixelRatio));
  const curtain = el("div", "reveal__curtain");
  const [left, top] = [(innerWidth - width) / 2, (innerHeight - height) / 2];
  Object.assign(picture.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  cover.append(curtain, picture);

  const timing = { delay: DELAY, duration: DURATION };
  const offset = [0, RISEN, RETURNING, 1];
  const lying = `translate(${onTable.least.x - left}px, ${onTable.least.y - top}px) scale(${1 / growth})`;
  const fading = { opacity: [0, 1, 1, 0], offset };
  const rising = { opacity: [1, 1, 1, 1], transform: [lying, "none", "none", lying], offset, easing: "ease-in-out" };
  const animations = [
    animateAlways(curtain, fading, timing),
    animateAlways(picture, motionIsReduced() ? fading : rising, timing),
    animateAlways(seams, { opacity: [1, 1, 0, 0], offset: [0, RISEN, SEAMLESS, 1] }, timing),
  ];
  const behindCurtain = setTimeout(() => board.setSeamless(true), DELAY + RISEN * DURATION);
  signal.addEventListener("abort", () => {
    clearTimeout(behindCurtain);
    for (const animation of animations) animation.cancel();
    freeCanvas(seams);
  });
  return animations[0];
}
