// Rectangles, each from its top left corner to its bottom right, and the lens that takes the table's to a canvas.

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/**
 * A point of the table is drawn at its coordinates times `scale`, plus `x` and `y`, in a canvas's own pixels.
 * @typedef {{ scale: number, x: number, y: number }} Lens
 */

/** @type {(left: number, top: number, right: number, bottom: number) => JigsawBounds} */
export const between = (left, top, right, bottom) => ({ least: { x: left, y: top }, most: { x: right, y: bottom } });

/** @param {JigsawPoint[]} points */
export function around(points) {
  const across = points.map(({ x }) => x);
  const down = points.map(({ y }) => y);
  return between(Math.min(...across), Math.min(...down), Math.max(...across), Math.max(...down));
}

/** @param {JigsawBounds} bounds */
export const sizeOf = ({ least, most }) => ({ width: most.x - least.x, height: most.y - least.y });

/** @param {JigsawBounds} bounds */
export const isEmpty = ({ least, most }) => most.x <= least.x || most.y <= least.y;

/** @type {(bounds: JigsawBounds, margin: number) => JigsawBounds} */
export const widened = ({ least, most }, margin) =>
  between(least.x - margin, least.y - margin, most.x + margin, most.y + margin);

/** @type {(bounds: JigsawBounds, point: JigsawPoint) => boolean} */
export const holds = ({ least, most }, { x, y }) => x >= least.x && x <= most.x && y >= least.y && y <= most.y;

/** @type {(outer: JigsawBounds, inner: JigsawBounds) => boolean} */
export const encloses = (outer, inner) => holds(outer, inner.least) && holds(outer, inner.most);

/** @type {(one: JigsawBounds, other: JigsawBounds) => JigsawBounds} */
export function union(one, other) {
  const least = { x: Math.min(one.least.x, other.least.x), y: Math.min(one.least.y, other.least.y) };
  const most = { x: Math.max(one.most.x, other.most.x), y: Math.max(one.most.y, other.most.y) };
  return { least, most };
}

/** What two have in common, which may be empty. @type {(one: JigsawBounds, other: JigsawBounds) => JigsawBounds} */
export function overlap(one, other) {
  const least = { x: Math.max(one.least.x, other.least.x), y: Math.max(one.least.y, other.least.y) };
  const most = { x: Math.min(one.most.x, other.most.x), y: Math.min(one.most.y, other.most.y) };
  return { least, most };
}

/** @type {(one: JigsawBounds, other: JigsawBounds) => boolean} */
export const overlaps = (one, other) => !isEmpty(overlap(one, other));

/** Where an element is in the window. @param {Element} element */
export function boundsOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return between(left, top, right, bottom);
}

/** The whole pixels on which a part of the table is drawn. @type {(bounds: JigsawBounds, lens: Lens) => JigsawBounds} */
export function toPixels({ least, most }, { scale, x, y }) {
  const first = { x: Math.floor(least.x * scale + x), y: Math.floor(least.y * scale + y) };
  const last = { x: Math.ceil(most.x * scale + x), y: Math.ceil(most.y * scale + y) };
  return { least: first, most: last };
}

/** The part of the table that is drawn on some pixels. @type {(pixels: JigsawBounds, lens: Lens) => JigsawBounds} */
export const fromPixels = ({ least, most }, { scale, x, y }) =>
  between((least.x - x) / scale, (least.y - y) / scale, (most.x - x) / scale, (most.y - y) / scale);
