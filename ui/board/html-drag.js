// Mouse drags by the HTML drag-and-drop API, in the same terms as pointer drags.

import { el } from "../shell/dom.js";
import { cellOf } from "./grid.js";

/** @import { Drag, Point } from "./drag.js" */

/**
 * @param {HTMLElement} board Its cells must be `draggable`.
 * @param {(cell: number) => Drag | null} begin
 * @param {AbortSignal} boardGone A drag whose source has left the page sends the document no `dragend`.
 */
export function onHtmlDrag(board, begin, boardGone) {
  // The piece itself follows the mouse, so the system's drag image is a blank speck.
  const speck = el("div", "board__speck");
  board.append(speck);
  // A long press starts an HTML drag on some phones, where Pointer Events already have the gesture.
  let byMouse = true;
  board.addEventListener("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
  });
  board.addEventListener("dragstart", (start) => {
    const cell = cellOf(start);
    const drag = cell !== null && byMouse ? begin(cell) : null;
    if (!drag || !start.dataTransfer) return start.preventDefault();
    // WebKit drops nothing unless some data is set.
    start.dataTransfer.setData("text/plain", String(cell));
    start.dataTransfer.effectAllowed = "move";
    start.dataTransfer.setDragImage(speck, 0, 0);
    const gesture = new AbortController();
    const { signal } = gesture;
    boardGone.addEventListener("abort", () => gesture.abort(), { signal });
    /** @param {DragEvent} event */
    const follow = (event) => {
      event.preventDefault();
      // WebKitGTK's first event has no position.
      if (event.clientX || event.clientY)
        drag.move(event.clientX - start.clientX, event.clientY - start.clientY, event);
    };
    /** @type {(event: DragEvent, at: Point | null) => void} */
    const finish = (event, at) => {
      event.preventDefault();
      gesture.abort();
      drag.drop(at);
    };
    document.addEventListener("dragenter", follow, { signal });
    document.addEventListener("dragover", follow, { signal });
    document.addEventListener("drop", (event) => finish(event, event), { signal });
    document.addEventListener("dragend", (event) => finish(event, null), { signal });
  });
}
