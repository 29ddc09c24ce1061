// A finger in the strip. Along it, the finger scrolls. Across it or out of it, at any angle, the finger takes the piece.
//
// The browser's own scrolling cannot do this, because it keeps a finger once it has claimed it.

import { boundsOf } from "./bounds.js";
import { carry } from "./carry.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */
/** @import { Gesture, Press } from "./gestures.js" */

/** A finger that has gone this far across for each pixel along takes the piece at once. It is about 30°. */
const LEAST_SLOPE = 0.58;
/** Less travel across than this is a wobble. In CSS pixels. */
const WOBBLE = 6;
/** The speed of a fling is that of the last so many milliseconds. */
const FLING_SPAN = 100;

/** @type {(board: JigsawBoard, press: Press) => Gesture} */
export function swipeStrip(board, press) {
  const { strip } = board;
  const along = strip.axis;
  const across = along === "x" ? "y" : "x";
  const room = boundsOf(strip.scroller);
  const start = strip.scrolled;
  const piece = board.isPlayable ? press.piece : null;
  let trail = [{ at: press.at[along], time: press.time }];
  /** @type {Gesture | null} */
  let carrying = null;

  /** @param {JigsawPoint} at */
  function takesPiece(at) {
    const [aside, ahead] = [at[across] - press.at[across], at[along] - press.at[along]].map(Math.abs);
    const hasLeft = at[across] < room.least[across] || at[across] > room.most[across];
    return !strip.canScroll || hasLeft || aside > Math.max(WOBBLE, LEAST_SLOPE * ahead);
  }

  return {
    move(at, time) {
      if (!carrying && piece !== null && takesPiece(at)) carrying = carry(board, piece, press);
      if (carrying) return carrying.move(at, time);
      trail = [...trail.filter((step) => time - step.time < FLING_SPAN), { at: at[along], time }];
      strip.scrolled = start + press.at[along] - at[along];
    },
    end(isCancelled, time) {
      if (carrying) return carrying.end(isCancelled, time);
      const recent = trail.filter((step) => time - step.time < FLING_SPAN);
      if (isCancelled || recent.length < 2) return;
      const [first, last] = [recent[0], recent[recent.length - 1]];
      strip.fling((first.at - last.at) / Math.max(1, time - first.time));
    },
  };
}
