// The geometry of points, for gestures and for waves across a board.

/** @typedef {{ x: number, y: number }} Point */

/** Where in the window an event happened. @type {(event: MouseEvent) => Point} */
export const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @type {(one: Point, other: Point) => number} */
export const distanceBetween = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(one: Point, other: Point) => Point} */
export const midpoint = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** How much a pinch zooms, when one finger has moved and the other has not. @type {(before: Point, now: Point, other: Point) => number} */
export function pinchFactor(before, now, other) {
  // At least a pixel, because two fingers can be reported at one point.
  const spread = (/** @type {Point} */ finger) => Math.max(1, distanceBetween(finger, other));
  return spread(now) / spread(before);
}
