// Turns mouse and touch gestures on a Mines board into moves, pans and zooms. One set of listeners serves every cell.

import { cellOf } from "../../board/grid.js";
import { distanceBetween, midpoint, pinchFactor, pointOf } from "../../board/points.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: number) => void} tap
 * @property {(cell: number) => void} hold
 * @property {(cell: number) => void} flag
 * @property {(cell: number) => void} chord
 * @property {(cell: number | null, isChord: boolean) => void} press Shows what letting go would open.
 * @property {(cell: number) => boolean} isCovered
 * @property {() => number} holdTime
 * @property {() => boolean} opensOnPress
 * @property {() => number} mouseSlop How far a held mouse travels before it pans, in CSS pixels.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, at: { x: number, y: number }) => void} zoom
 */

const MIDDLE = 1;
const RIGHT = 2;
/** A finger that travels further pans. In CSS pixels. */
const TOUCH_SLOP = 10;
/** The larger this is, the more slowly the wheel zooms. */
const WHEEL_DAMPING = 400;

/** A mouse acts on the cell under its release, so a click that is made on the move still counts. @type {(element: HTMLElement, gestures: Gestures, signal: AbortSignal) => void} */
function listenToMouse(element, gestures, signal) {
  /** What letting go will do, where the press began, and the open cell if it began on one. @type {{ will: "tap" | "chord" | "flag" | "pan" | null, x: number, y: number, number?: number | null } | null} */
  let press = null;

  /** @param {MouseEvent} event */
  const cellUnder = (event) => (event.target instanceof Node && element.contains(event.target) ? cellOf(event) : null);
  /** @param {MouseEvent} event */
  function showPress(event) {
    const isChord = press?.will === "chord";
    const opens = isChord || press?.will === "tap";
    gestures.press(opens ? cellUnder(event) : null, isChord);
  }

  /** Acts at once where that is due, and gives what is left for the release. @param {MouseEvent} event */
  function begin(event) {
    const cell = cellOf(event);
    // Control-click is the right button on a Mac.
    const isRight = event.button === RIGHT || event.ctrlKey;
    if (event.button === MIDDLE || press) return "chord";
    if (cell === null) return "tap";
    // On a number it may be the first half of a chord.
    if (!gestures.isCovered(cell)) return isRight ? "flag" : "tap";
    if (!isRight && !gestures.opensOnPress()) return "tap";
    if (isRight) gestures.flag(cell);
    else gestures.tap(cell);
    return null;
  }

  // A second mouse button sends no pointerdown, so the mouse is read from mouse events.
  element.addEventListener("mousedown", (event) => {
    if (event.button > RIGHT) return;
    if (event.button === MIDDLE) event.preventDefault();
    const cell = cellOf(event);
    const number = cell !== null && !gestures.isCovered(cell) ? cell : null;
    press = { will: begin(event), x: event.clientX, y: event.clientY, number };
    showPress(event);
  });

  /** @param {MouseEvent} event */
  function move(event) {
    if (!press) return;
    const dx = press.x - event.clientX;
    const dy = press.y - event.clientY;
    if (press.will === "pan" || (press.will === "tap" && Math.hypot(dx, dy) > gestures.mouseSlop())) {
      press = { will: "pan", x: event.clientX, y: event.clientY };
      gestures.pan(dx, dy);
    }
    showPress(event);
  }

  /** @param {MouseEvent} event */
  function release(event) {
    const will = press?.will;
    // On a board that scrolls, a drag from an open cell is a pan that fell short, and no click on the move.
    const began = press?.number ?? null;
    const isShortPan =
      will === "tap" && began !== null && began !== cellUnder(event) && gestures.mouseSlop() < Infinity;
    const cell = isShortPan ? null : cellUnder(event);
    // The button that is still down can make another chord, and nothing else.
    press = press && event.buttons !== 0 && will === "chord" ? { ...press, will: null } : null;
    showPress(event);
    if (will && will !== "pan" && cell !== null) gestures[will](cell);
  }

  function forget() {
    press = null;
    gestures.press(null, false);
  }

  addEventListener("mousemove", move, { signal });
  addEventListener("mouseup", release, { signal });
  addEventListener("blur", forget, { signal });
}

/** @type {(element: HTMLElement, gestures: Gestures, signal: AbortSignal) => void} */
function listenToFingers(element, gestures, signal) {
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();
  /** The latest gesture. Once it is `spent`, lifting the finger does nothing. */
  let press = { x: 0, y: 0, panning: false, spent: false };
  let holdTimer = 0;

  function spend() {
    clearTimeout(holdTimer);
    press.spent = true;
    gestures.press(null, false);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // Keeps the browser from following the touch with mouse events.
    event.preventDefault();
    if (event.isPrimary) fingers.clear();
    const joins = fingers.size > 0;
    const cell = cellOf(event);
    const at = pointOf(event);
    spend();
    fingers.set(event.pointerId, at);
    press = { ...at, panning: joins, spent: joins };
    if (cell === null || joins) return;
    gestures.press(cell, false);
    // One timer for touch: iOS sends no contextmenu, and Android's would flag a second time.
    holdTimer = setTimeout(() => {
      spend();
      gestures.hold(cell);
    }, gestures.holdTime());
  });

  /** @param {PointerEvent} event */
  function move(event) {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    const other = [...fingers.values()].find((finger) => finger !== before);
    press.panning ||= distanceBetween(now, press) > TOUCH_SLOP;
    if (!press.panning) return;
    spend();
    fingers.set(event.pointerId, now);
    gestures.pan((before.x - now.x) / fingers.size, (before.y - now.y) / fingers.size);
    if (other) gestures.zoom(pinchFactor(before, now, other), midpoint(now, other));
  }

  /** A touch acts as the finger lifts, because browsers send no click after a slow or a repeated tap. @param {PointerEvent} event */
  function lift(event) {
    if (!fingers.delete(event.pointerId)) return;
    const cell = cellOf(event);
    const { spent } = press;
    spend();
    if (!spent && event.type === "pointerup" && cell !== null) gestures.tap(cell);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function listenForGestures(element, gestures, signal) {
  listenToMouse(element, gestures, signal);
  listenToFingers(element, gestures, signal);

  element.addEventListener("click", (event) => {
    const cell = cellOf(event);
    // A screen reader's click has no press behind it.
    if (cell !== null && event.detail === 0) gestures.tap(cell);
  });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) gestures.zoom(Math.exp(-event.deltaY / WHEEL_DAMPING), pointOf(event));
    else if (event.shiftKey) gestures.pan(event.deltaX || event.deltaY, 0);
    else gestures.pan(event.deltaX, event.deltaY);
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
