// Drags by Pointer Events. A press that does not travel stays a click.

import { setVars } from "../shell/dom.js";
import { cellOf } from "./grid.js";

/** @typedef {{ clientX: number, clientY: number }} Point */
/**
 * @typedef {object} Drag
 * @property {(dx: number, dy: number, at: Point) => void} move
 * @property {(at: Point | null) => unknown} drop Null if the drag was cancelled.
 */

/** How far a press travels before it is a drag, in CSS pixels. */
const DRAG_THRESHOLD = 6;

/** Eats the click that a browser may send when a gesture ends. @param {HTMLElement} element */
export function swallowClick(element) {
  const eaten = new AbortController();
  element.addEventListener("click", (event) => event.stopPropagation(), {
    capture: true,
    once: true,
    signal: eaten.signal,
  });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => eaten.abort(), { capture: true, signal: eaten.signal });
}

/**
 * @param {HTMLElement} board
 * @param {(cell: number) => Drag | null} begin
 * @param {{ mouse?: boolean }} [options]
 */
export function onDrag(board, begin, { mouse = true } = {}) {
  board.addEventListener("pointerdown", (down) => {
    const cell = cellOf(down);
    if (cell === null || !down.isPrimary || down.button !== 0) return;
    if (down.pointerType === "mouse" && !mouse) return;
    const gesture = new AbortController();
    /** Undefined until the press has travelled, and null if it may not drag. @type {Drag | null | undefined} */
    let drag;
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
    const follow = (type, handle) => {
      /** @param {PointerEvent} event */
      const handleOwn = (event) => {
        if (event.pointerId === down.pointerId) handle(event);
      };
      addEventListener(type, handleOwn, { signal: gesture.signal });
    };
    /** @param {Point | null} at */
    const finish = (at) => {
      gesture.abort();
      if (drag) swallowClick(board);
      drag?.drop(at);
    };
    follow("pointermove", (event) => {
      const dx = event.clientX - down.clientX;
      const dy = event.clientY - down.clientY;
      if (drag === undefined && Math.hypot(dx, dy) > DRAG_THRESHOLD) drag = begin(cell);
      drag?.move(dx, dy, event);
    });
    follow("pointerup", finish);
    follow("pointercancel", () => finish(null));
  });
}

/** Holds a piece away from its cell. @type {(piece: HTMLElement, dx: number, dy: number) => void} */
export function hold(piece, dx, dy) {
  piece.classList.add("piece--held");
  setVars(piece, { dx: `${dx}px`, dy: `${dy}px` });
}

/** Lets a held piece glide to its cell. @param {HTMLElement} piece */
export function release(piece) {
  piece.classList.remove("piece--held");
  setVars(piece, { dx: "0px", dy: "0px" });
}
