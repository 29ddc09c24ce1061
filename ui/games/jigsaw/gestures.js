// Tells what a mouse or fingers mean on a jigsaw: a tap, a carry, a rubber band, a pan or a zoom.

import { cellOf } from "../../board/grid.js";
import { distanceBetween, midpoint, pinchFactor, pointOf } from "../../board/points.js";
import { clamp, el } from "../../shell/dom.js";
import { setting } from "./about.js";
import { carry } from "./carry.js";
import { swipeStrip } from "./swipe.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */
/** @typedef {{ at: JigsawPoint, time: number, isTouch: boolean, button: number, adds: boolean, piece: number | null, isInStrip: boolean }} Press */
/** @typedef {{ move(at: JigsawPoint, time: number): void, end(isCancelled: boolean, time: number): void }} Gesture */

const LEFT = 0;
const RIGHT = 2;
/** A press that travels less is a tap. In CSS pixels, as is the next. */
const SLOP = { mouse: 3, touch: 8 };
/** How far from a small piece's centre a press still takes it. */
const REACH = { mouse: 8, touch: 24 };
/** A turn of the wheel counts as no more than this, so that a coarse wheel does not leap. */
const LONGEST_WHEEL_STEP = 60;
/** The larger these are, the more slowly each zooms. */
const DAMPING = { wheel: 300, touchpad: 120 };

/** @type {(board: JigsawBoard, from: JigsawPoint) => Gesture} */
function pan({ camera }, from) {
  let last = from;
  return {
    move(at) {
      camera.pan(last.x - at.x, last.y - at.y);
      last = at;
    },
    end() {},
  };
}

/** @type {(board: JigsawBoard, press: Press) => Gesture} */
function rubberBand(board, { at: from, adds }) {
  const { pieces, camera, table } = board;
  const band = table.element.appendChild(el("div", "jigsaw__band"));
  let to = from;
  return {
    move(at) {
      const { left, top } = table.element.getBoundingClientRect();
      to = at;
      Object.assign(band.style, {
        left: `${Math.min(from.x, to.x) - left}px`,
        top: `${Math.min(from.y, to.y) - top}px`,
        width: `${Math.abs(to.x - from.x)}px`,
        height: `${Math.abs(to.y - from.y)}px`,
      });
    },
    end(isCancelled) {
      band.remove();
      if (isCancelled) return;
      const one = camera.toTable(from);
      const other = camera.toTable(to);
      const isInside = (/** @type {JigsawPoint} */ { x, y }) =>
        (x - one.x) * (x - other.x) <= 0 && (y - one.y) * (y - other.y) <= 0;
      const caught = pieces.ids.filter(
        (id) => pieces.isLoose(id) && pieces.isOnTable(id) && isInside(pieces.all[id].at),
      );
      const kept = adds ? board.selection.filter((id) => pieces.isOnTable(id)) : [];
      board.select(pieces.groupsOf([...kept, ...caught]).map(([first]) => first));
    },
  };
}

/** @type {(board: JigsawBoard, press: Press) => Gesture | null} */
function startGesture(board, press) {
  const { piece, button, isTouch, isInStrip } = press;
  const works = button === LEFT && board.isPlayable;
  if (isInStrip && isTouch) return swipeStrip(board, press);
  if (works && piece !== null && board.pieces.isLoose(piece)) return carry(board, piece, press);
  if (isInStrip) return null;
  return works && piece === null && !isTouch ? rubberBand(board, press) : pan(board, press.at);
}

/**
 * A tap picks a piece, and the next, on a free place, sends it there.
 * Where pieces turn, a tap turns one and leaves nothing picked, and it takes a long press to pick.
 * @type {(board: JigsawBoard, press: Press, isLong: boolean) => void}
 */
function tap(board, { at, button, piece, isInStrip }, isLong) {
  const { pieces, picked, camera } = board;
  if (!board.isPlayable) return;
  const isOnLoosePiece = piece !== null && pieces.isLoose(piece);
  if (button === RIGHT && isOnLoosePiece) board.turn(piece);
  if (button !== LEFT) return;

  const point = camera.toTable(at);
  // With a piece picked, a tap close beside another means the place and not that piece.
  const under = isInStrip ? piece : board.pieceAt(point, 0);
  const isFree = !isInStrip && (under === null || !pieces.isLoose(under));
  if (picked !== null && isFree && piece !== picked) board.send(picked, point);
  else if (!isOnLoosePiece || piece === picked) board.select([]);
  else if (board.stage.setup.rotates && !isLong) board.turn(piece);
  else board.pick(piece);
}

/** @type {(board: JigsawBoard, event: PointerEvent) => Press} */
function readPress(board, event) {
  const { camera, strip } = board;
  const at = pointOf(event);
  const isTouch = event.pointerType !== "mouse";
  const isInStrip = event.currentTarget === strip.scroller;
  const reach = (isTouch ? REACH.touch : REACH.mouse) / camera.scale;
  const piece = isInStrip ? strip.pieceOf(event) : board.pieceAt(camera.toTable(at), reach);
  return { at, time: event.timeStamp, isTouch, isInStrip, piece, button: event.button, adds: event.shiftKey };
}

/** @type {(board: JigsawBoard, before: JigsawPoint, now: JigsawPoint, other: JigsawPoint) => void} */
function pinch({ camera }, before, now, other) {
  camera.pan((before.x - now.x) / 2, (before.y - now.y) / 2);
  camera.zoom(pinchFactor(before, now, other), midpoint(now, other));
}

/** A touchpad scrolls both ways, and sends its pinch as the wheel with Control. @type {(board: JigsawBoard, event: WheelEvent) => void} */
function followWheel({ camera, hand }, event) {
  event.preventDefault();
  if (event.shiftKey) camera.pan(event.deltaX || event.deltaY, 0);
  else if (event.deltaX !== 0 && !event.ctrlKey) camera.pan(event.deltaX, event.deltaY);
  else {
    const step = clamp(event.deltaY, -LONGEST_WHEEL_STEP, LONGEST_WHEEL_STEP);
    const damping = event.ctrlKey ? DAMPING.touchpad : DAMPING.wheel;
    camera.zoom(Math.exp(-step / damping), pointOf(event));
  }
  hand?.moveTo(hand.at);
}

/** @param {JigsawBoard} board */
export function listenForGestures(board) {
  const { signal } = board.stage;
  /** @type {Map<number, JigsawPoint>} */
  const pointers = new Map();
  /** The press of the only pointer. A second finger ends it, and begins a pinch. @type {Press | null} */
  let press = null;
  /** Undefined until the press has travelled. @type {Gesture | null | undefined} */
  let gesture;

  /** @param {PointerEvent} event Anything but a release cancels. */
  function finish({ type, timeStamp }) {
    const isCancelled = type !== "pointerup";
    const isLong = press !== null && timeStamp - press.time > setting("holdTime");
    if (gesture) gesture.end(isCancelled, timeStamp);
    else if (press && gesture === undefined && !isCancelled) tap(board, press, isLong);
    press = null;
    gesture = undefined;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    finish(event);
    board.putBack();
    const stopsFling = board.strip.stopFling();
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size === 1) press = readPress(board, event);
    // A touch that stops the strip is no tap.
    if (press?.isInStrip && stopsFling) gesture = startGesture(board, press);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const before = pointers.get(event.pointerId);
    const now = pointOf(event);
    if (!before || (before.x === now.x && before.y === now.y)) return;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, now);
    if (other) return pinch(board, before, now, other);
    if (!press) return board.camera.pan(before.x - now.x, before.y - now.y);
    const hasTravelled = distanceBetween(now, press.at) > (press.isTouch ? SLOP.touch : SLOP.mouse);
    if (gesture === undefined && hasTravelled) {
      gesture = startGesture(board, press);
      // A captured pointer spares the browser a search through every piece at each move.
      if (gesture) board.element.setPointerCapture(event.pointerId);
    }
    gesture?.move(now, event.timeStamp);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pointers.has(event.pointerId)) return;
    // A quick flick may have sent no move, or none as far as its end.
    if (event.type === "pointerup") move(event);
    pointers.delete(event.pointerId);
    finish(event);
  }

  for (const element of [board.table.element, board.strip.scroller]) element.addEventListener("pointerdown", down);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  board.table.element.addEventListener("wheel", (event) => followWheel(board, event), { passive: false });
  // A screen reader's click has no press behind it.
  board.element.addEventListener("click", (event) => {
    const piece = cellOf(event);
    if (piece !== null && event.detail === 0 && board.isPlayable && board.pieces.isLoose(piece)) board.pick(piece);
  });
}
