// Chooses where the frame's controls go, and how large the board is. Nothing here touches the page.

/** @import { BoardShape } from "#ui" */
/** @typedef {{ width: number, height: number }} Size */
/**
 * @typedef {object} Layout
 * @property {"upright" | "sideways" | "wide"} name Above and below the board, beside it, or in one line above it.
 * @property {number} panel The width of the controls beside the board, in CSS pixels.
 */

/** What layouts.css gives the controls, in rem. */
const UPRIGHT_HEIGHT = 8;
const WIDE_HEIGHT = 3.5;
const WIDE_WIDTH = 48;
const PANEL = { least: 8, usual: 10, most: 21 };
/** A board that has less than this share of the height, or would scroll, takes some of the panel's usual width. */
const TALL_ENOUGH = 0.92;
/** The height that is always kept for a message below a board, in rem. */
export const MESSAGE_HEIGHT = 2.5;
/** Around the frame, and between the board and the panel, in CSS pixels. */
const EDGE = 8;
/** A board is not drawn out into the last of the height, which a message with a button needs. In CSS pixels. */
const UNSTRETCHED = 56;
/** An arrangement must make the board this much larger than a more usual one does. */
const CLEARLY_LARGER = 1.08;

/**
 * The largest that a board can be in a room. One that would then be too small to play scrolls, and takes all of the room.
 * @type {(shape: BoardShape, room: Size) => Size & { scrolls: boolean }}
 */
export function fit({ width, height, rim, headroom = 0, stretch = 1, leastCell = 0 }, room) {
  const across = room.width - 2 * rim;
  const down = room.height - 2 * rim - headroom;
  const cell = Math.max(0, Math.min(across / width, down / height));
  if (cell < leastCell) return { ...room, scrolls: true };
  return {
    width: Math.min(cell * width * stretch, across) + 2 * rim,
    height: Math.max(cell * height, Math.min(cell * height * stretch, down - UNSTRETCHED)) + 2 * rim + headroom,
    scrolls: false,
  };
}

/**
 * @param {Size} window
 * @param {BoardShape} shape
 * @param {number} rem The size of text, in CSS pixels.
 * @returns {Layout}
 */
export function arrange(window, shape, rem) {
  const [width, height] = [window.width - 2 * EDGE, window.height - 2 * EDGE];
  const isTall = window.height >= window.width;
  if (isTall && width < 2 * PANEL.usual * rem) return { name: "upright", panel: 0 };
  // With large text, the panel has most to gain.
  const widthOf = (/** @type {number} */ rems) => Math.min(rems * rem * (rem > 20 ? 1.5 : 1), width / 2);
  const besidePanel = (/** @type {number} */ panel) => fit(shape, { width: width - panel - EDGE, height });
  const usual = besidePanel(widthOf(PANEL.usual));
  const isSqueezed = !isTall && (usual.scrolls || usual.height < TALL_ENOUGH * height);
  const leastPanel = widthOf(isSqueezed ? PANEL.least : PANEL.usual);
  const beside = besidePanel(leastPanel);
  const spare = beside.scrolls ? Math.max(widthOf(PANEL.usual), width / 4) : width - beside.width - EDGE;
  const panel = Math.floor(Math.min(spare, PANEL.most * rem));

  const under = (/** @type {number} */ controls) =>
    fit(shape, { width, height: height - (controls + MESSAGE_HEIGHT) * rem });
  /** @type {[Layout["name"], ReturnType<typeof fit>][]} */
  const candidates = [
    ["sideways", beside],
    ["upright", under(UPRIGHT_HEIGHT)],
  ];
  if (isTall) candidates.reverse();
  else if (width >= WIDE_WIDTH * rem) candidates.push(["wide", under(WIDE_HEIGHT)]);
  // A board that is seen whole beats one that scrolls.
  const worth = (/** @type {ReturnType<typeof fit>} */ board) =>
    Math.sqrt(Math.max(0, board.width * board.height)) / (board.scrolls ? 4 : 1);
  const [name] = candidates.reduce((best, other) => (worth(other[1]) > worth(best[1]) * CLEARLY_LARGER ? other : best));
  return { name, panel };
}
