// A drag of pieces by mouse or finger, with the table scrolling when they are held at its edge.

import { clamp } from "../../shell/dom.js";
import { boundsOf, holds } from "./bounds.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */
/** @import { Gesture, Press } from "./gestures.js" */
/** @import { Target } from "./strip.js" */

/** The band along the table's edge that scrolls it, in CSS pixels. */
const EDGE = 40;
/** A piece that only passes through the band, as from the strip, scrolls nothing. */
const EDGE_DELAY = 280;
/** At the very edge, in CSS pixels a millisecond. */
const EDGE_SPEED = 0.8;
/** A slow frame counts as no more milliseconds than this, so that the table does not leap. */
const LONGEST_FRAME = 50;
/** A piece smaller than this rides above the finger, which would hide it. In CSS pixels. */
const FINGER = 48;

/** @type {(board: JigsawBoard, id: number, press: Press) => boolean} */
const ridesAboveFinger = ({ pieces, camera }, id, { isTouch }) =>
  isTouch && pieces.isLone(id) && pieces.cell.y * camera.scale < FINGER;

/** From the pointer to the held piece's centre. @type {(board: JigsawBoard, id: number, press: Press) => JigsawPoint} */
function gripOf(board, id, press) {
  const { pieces, camera } = board;
  if (ridesAboveFinger(board, id, press)) return { x: 0, y: -FINGER };
  if (!pieces.isOnTable(id)) return { x: 0, y: 0 };
  const centre = camera.toWindow(pieces.all[id].at);
  return { x: centre.x - press.at.x, y: centre.y - press.at.y };
}

/** How hard a pointer pushes at each edge, from -1 to 1, where there is more to see. @type {(board: JigsawBoard, pointer: JigsawPoint) => JigsawPoint} */
function pushAt({ table, camera, pieces }, pointer) {
  const { left, top, right, bottom } = table.element.getBoundingClientRect();
  /** @type {(at: number, start: number, end: number) => number} */
  const depth = (at, start, end) => clamp((at - end) / EDGE + 1, 0, 1) - clamp((start - at) / EDGE + 1, 0, 1);
  const push = { x: depth(pointer.x, left, right), y: depth(pointer.y, top, bottom) };
  if (push.x === 0 && push.y === 0) return push;
  const { everything } = pieces;
  const { seen } = camera;
  const where = (/** @type {"x" | "y"} */ axis) => {
    const hasMore =
      push[axis] < 0 ? everything.least[axis] < seen.least[axis] : everything.most[axis] > seen.most[axis];
    return hasMore ? push[axis] : 0;
  };
  return { x: where("x"), y: where("y") };
}

/**
 * The tray that a piece would go to. One that is over the table stays there, wherever the finger is.
 * @type {(board: JigsawBoard, centre: JigsawPoint, pointer: JigsawPoint) => Target | undefined}
 */
function trayUnder({ table, strip }, centre, pointer) {
  if (holds(boundsOf(table.element), centre)) return undefined;
  return strip.targetAt(pointer) ?? strip.targetAt(centre);
}

/** @type {(board: JigsawBoard, id: number, press: Press) => Gesture} */
export function carry(board, id, press) {
  const grip = gripOf(board, id, press);
  const hand = board.lift(id);
  const canStow = hand.ids.some((carried) => board.pieces.isLone(carried));
  const pushesWithPiece = ridesAboveFinger(board, id, press);
  /** The point that scrolls the table when it comes to an edge. */
  let pusher = press.at;
  /** @type {Target | undefined} */
  let target;
  /** When the pointer came to the edge. @type {number | null} */
  let arrivedAt = null;
  let lastFrame = 0;

  /** @param {number} now */
  function scroll(now) {
    const push = board.hand === hand && !target ? pushAt(board, pusher) : { x: 0, y: 0 };
    if (push.x === 0 && push.y === 0) {
      arrivedAt = null;
      return;
    }
    const distance = EDGE_SPEED * Math.min(LONGEST_FRAME, now - lastFrame);
    if (now - (arrivedAt ?? now) > EDGE_DELAY) board.camera.pan(push.x * distance, push.y * distance);
    lastFrame = now;
    requestAnimationFrame(scroll);
  }

  /** @param {Target | undefined} next */
  function aimAt(next) {
    if (next?.element !== target?.element) {
      target?.element.removeAttribute("data-aimed");
      next?.element.setAttribute("data-aimed", "");
    }
    target = next;
  }

  return {
    move(at) {
      if (board.hand !== hand) return;
      const centre = { x: at.x + grip.x, y: at.y + grip.y };
      pusher = pushesWithPiece ? centre : at;
      aimAt(trayUnder(board, centre, at));
      hand.moveTo(centre);
      if (arrivedAt !== null) return;
      arrivedAt = performance.now();
      requestAnimationFrame(scroll);
    },
    end(isCancelled) {
      const tray = target?.tray;
      aimAt(undefined);
      if (board.hand !== hand) return;
      if (isCancelled || (tray !== undefined && !canStow)) return board.putBack();
      if (tray !== undefined) {
        board.stow(tray);
        return;
      }
      // What is let go beyond the table stays at its edge, in view.
      const { least, most } = board.camera.seen;
      const { x, y } = board.camera.toTable(hand.at);
      board.drop({ x: clamp(x, least.x, most.x), y: clamp(y, least.y, most.y) });
    },
  };
}
