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

const [MIDDLE, RIGHT] = [1, 2];
/** Stands for the mouse among pointer ids. */
const MOUSE = -2;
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
   * The latest gesture. Once it is `spent`, the click that ends it does nothing.
   * @type {{ x: number, y: number, touch: boolean, panning: boolean, spent: boolean }}
   */
  let press = { x: 0, y: 0, touch: false, panning: false, spent: false };
  let holdTimer = 0;

  const spend = () => {
    clearTimeout(holdTimer);
    press.spent = true;
  };

  /** @type {(id: number, event: MouseEvent, touch: boolean) => void} */
  const begin = (id, { clientX: x, clientY: y }, touch) => {
    const joins = pointers.size > 0;
    pointers.set(id, { x, y });
    clearTimeout(holdTimer);
    press = { x, y, touch, panning: joins && touch, spent: joins };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // Keeps the browser from following the touch with mouse events.
    event.preventDefault();
    if (event.isPrimary) pointers.clear();
    begin(event.pointerId, event, true);
    const cell = cellOf(event);
    if (cell === null || press.spent) return;
    // One timer for touch: iOS sends no contextmenu, and Android's would flag a second time.
    holdTimer = setTimeout(() => {
      spend();
      gestures.hold(cell);
    }, gestures.holdTime());
  });

  // A second mouse button sends no pointerdown, so the mouse is read from mouse events.
  element.addEventListener("mousedown", (event) => {
    const [cell, bothButtons] = [cellOf(event), pointers.has(MOUSE)];
    begin(MOUSE, event, false);
    if (event.button === MIDDLE) event.preventDefault();
    // Control-click is the right button on a Mac.
    const right = event.button === RIGHT || event.ctrlKey;
    if (cell === null) return;
    if (event.button === MIDDLE || bothButtons) gestures.chord(cell);
    else if (right) gestures.flag(cell);
    else return;
    spend();
  });

  /** @param {PointerEvent} event */
  const move = (event) => {
    const id = event.pointerType === "mouse" ? MOUSE : event.pointerId;
    const before = pointers.get(id);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    press.panning ||= Math.hypot(now.x - press.x, now.y - press.y) > SLOP && (press.touch || gestures.canPan());
    if (!press.panning) return;
    spend();
    pointers.set(id, now);
    gestures.pan((before.x - now.x) / pointers.size, (before.y - now.y) / pointers.size);
    if (!other) return;
    const spread = (/** @type {typeof now} */ from) => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
    gestures.zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  };

  // A touch acts as the finger lifts, because browsers send no click after a slow or a repeated tap.
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (event.pointerType === "mouse" || !pointers.delete(event.pointerId)) return;
    const [cell, { spent }] = [cellOf(event), press];
    spend();
    if (!spent && event.type === "pointerup" && cell !== null) gestures.tap(cell);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  for (const type of ["mouseup", "blur"]) addEventListener(type, () => pointers.delete(MOUSE), { signal });

  element.addEventListener("click", (event) => {
    const cell = cellOf(event);
    // A screen reader's click has no press behind it.
    if (cell !== null && (!press.spent || event.detail === 0)) gestures.tap(cell);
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
