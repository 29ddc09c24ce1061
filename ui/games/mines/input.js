// Turns mouse and touch gestures on a Mines board into moves, pans and zooms. One set of listeners serves every cell.

import { cellOf } from "../../board/grid.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: number) => void} tap
 * @property {(cell: number) => void} hold
 * @property {(cell: number) => void} flag
 * @property {(cell: number) => void} chord
 * @property {() => number} holdTime
 * @property {() => boolean} canPan
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, at: { x: number, y: number }) => void} zoom
 */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_BUTTONS = 3;
const SLOP = 10;

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function listenForGestures(element, gestures, signal) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  /**
   * The gesture under way. Once it is `spent`, lifting the finger or button does nothing more.
   * @type {{ cell: number | null, x: number, y: number, touch: boolean, panning: boolean, spent: boolean } | null}
   */
  let press = null;
  let holdTimer = 0;

  const spend = () => {
    clearTimeout(holdTimer);
    if (press) press.spent = true;
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (press && pointers.size > 1) {
      press.panning = true;
      return spend();
    }
    const [cell, touch] = [cellOf(event), event.pointerType !== "mouse"];
    press = { cell, x: event.clientX, y: event.clientY, touch, panning: false, spent: false };
    if (!touch || cell === null) return;
    // One timer for touch: iOS sends no contextmenu, and Android's would flag a second time.
    holdTimer = setTimeout(() => {
      spend();
      gestures.hold(cell);
    }, gestures.holdTime());
  });

  // A second mouse button sends no pointerdown, so buttons are read from mouse events.
  element.addEventListener("mousedown", (event) => {
    if (!press || press.touch || press.cell === null) return;
    if (event.button === MIDDLE) event.preventDefault();
    // Control-click is the right button on a Mac.
    const right = event.button === RIGHT || (event.button === LEFT && event.ctrlKey);
    if (event.button === MIDDLE || event.buttons === BOTH_BUTTONS) gestures.chord(press.cell);
    else if (right) gestures.flag(press.cell);
    else return;
    spend();
  });

  /** @param {PointerEvent} event */
  const move = (event) => {
    const before = pointers.get(event.pointerId);
    if (!before || !press) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    if (!press.panning && Math.hypot(now.x - press.x, now.y - press.y) > SLOP && (press.touch || gestures.canPan())) {
      press.panning = true;
      spend();
    }
    if (!press.panning) return;
    pointers.set(event.pointerId, now);
    gestures.pan((before.x - now.x) / pointers.size, (before.y - now.y) / pointers.size);
    if (!other) return;
    const spread = (/** @type {typeof now} */ from) => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
    gestures.zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  };

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!pointers.delete(event.pointerId) || !press) return;
    const { cell, spent } = press;
    spend();
    if (!spent && event.type === "pointerup" && cell !== null && cell === cellOf(event)) gestures.tap(cell);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });

  // Screen readers send a click with no pointer behind it.
  element.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell !== null && (!press || event.detail === 0)) gestures.tap(cell);
  });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      gestures.zoom(Math.exp(-event.deltaY / 400), { x: event.clientX, y: event.clientY });
    else if (event.shiftKey) gestures.pan(event.deltaX || event.deltaY, 0);
    else gestures.pan(event.deltaX, event.deltaY);
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
