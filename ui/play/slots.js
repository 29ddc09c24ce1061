// Where a message can go in each arrangement of the frame, best place first.

/** @import { Box } from "./layout.js" */
/** @import { Slot } from "./message.js" */

/** Keeps a message clear of the board's edge. */
const GAP = 2;

/** @type {(box: Box) => number} */
const bottomOf = ({ top, height }) => top + height;

/** The smallest box around two. @type {(one: Box, other: Box) => Box} */
function union(one, other) {
  const left = Math.min(one.left, other.left);
  const top = Math.min(one.top, other.top);
  const right = Math.max(one.left + one.width, other.left + other.width);
  return { left, top, width: right - left, height: Math.max(bottomOf(one), bottomOf(other)) - top };
}

/**
 * @param {HTMLElement} root The frame.
 * @param {Box} inRoom Where the board is in its room.
 * @param {boolean} hasButtons Buttons belong under the thumb, and words are best kept off the tools.
 * @returns {{ free: Slot[], borrowed: Slot[], board: Box, room: Box }} The borrowed ones cover the title or the tools.
 */
export function findSlots(root, inRoom, hasButtons) {
  const origin = root.getBoundingClientRect();
  /** @type {(selector: string) => Box} */
  const boxOf = (selector) => {
    const { left, top, width, height } = root.querySelector(selector)?.getBoundingClientRect() ?? origin;
    return { left: left - origin.left, top: top - origin.top, width, height };
  };
  const room = boxOf(".frame__room");
  const board = { ...inRoom, left: room.left + inRoom.left, top: room.top + inRoom.top };
  const below = { ...room, top: bottomOf(board) + GAP, height: bottomOf(room) - bottomOf(board) - GAP };
  const above = { ...room, height: inRoom.top - GAP };
  const beside = { ...room, width: inRoom.left - GAP };

  const { layout, tight, outcome } = root.dataset;
  const own = layout === "side" ? boxOf(".frame__slot") : below;
  const free = [own, above, beside];
  const hasToolRow = tight === undefined && (layout === "side" || layout === "stack");
  if (hasToolRow) {
    const withTools = union(own, boxOf(".frame__tools"));
    // A win has cleared the tools away.
    if (outcome === "won") return { free: [withTools, ...free], borrowed: [], board, room };
    const borrowed = [{ ...withTools, covers: true }];
    if (layout === "stack" && !hasButtons) {
      // Over the figures, and as tall as the buttons on either side of them.
      const { left, width } = boxOf(".figures");
      borrowed.unshift({ ...boxOf(".frame__pause"), left, width, covers: true });
    }
    return { free, borrowed, board, room };
  }
  if (layout === "side" && outcome === "won") free.unshift(union(own, boxOf(".frame__tools")));
  const hasTitle = layout === "stack" || layout === "row" || layout === "side";
  const title = { ...union(boxOf(".bar__heading"), boxOf(".figures")), covers: true };
  return { free, borrowed: hasTitle ? [title] : [], board, room };
}
