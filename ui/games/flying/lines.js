// What is drawn on the wood of a Five Flying board: lines, coordinates and arrows. One unit is one cell.

import { distanceBetween } from "../../board/points.js";
import { svg } from "../../shell/dom.js";
import { pointName } from "./words.js";

/** @import { FlyingPath } from "#rust" */
/** @import { Grid } from "../../board/grid.js" */
/** A slide to avoid, one to prefer, or one of a numbered line. @typedef {{ path: FlyingPath, look: "bad" | "good" | "line" }} Arrow */

/** The points from corner to corner: one in each row and each column. */
const DIAGONAL = [0, 6, 12, 18, 24];
/** Where the coordinates stand. */
const LETTERS_Y = 4.94;
const NUMBERS_X = 0.07;
/** How far along an arrow its badge sits. */
const BADGE_DISTANCE = 0.45;
const BADGES = { bad: "?", good: "!" };

/** @type {(grid: Grid, point: number) => { x: number, y: number }} */
function centreOf(grid, point) {
  const { x, y } = grid.place(point);
  return { x: x + 0.5, y: y + 0.5 };
}

/** Text is set large and scaled down, because browsers have a smallest font size. @type {(x: number, y: number) => string} */
const textAt = (x, y) => `translate(${x} ${y}) scale(0.01)`;

/** A line through some points. @type {(grid: Grid, className: string, points: number[]) => SVGElement} */
export function stroke(grid, className, points) {
  const centres = points.map((point) => centreOf(grid, point));
  return svg("polyline", { class: className, points: centres.map(({ x, y }) => `${x},${y}`).join(" ") });
}

/** The letters along the near edge, and the numbers down the left. @param {Grid} grid */
export function coordinates(grid) {
  /** @type {(x: number, y: number, text: string) => SVGElement} */
  const label = (x, y, text) => svg("text", { class: "flying__coordinate", transform: textAt(x, y) }, text);
  return DIAGONAL.flatMap((point) => {
    const { x, y } = centreOf(grid, point);
    const [letter, number] = pointName(point);
    return [label(x, LETTERS_Y, letter), label(NUMBERS_X, y, number)];
  });
}

/** The outline of an arrow that points right from the origin. @param {number} length */
function arrowOutline(length) {
  const neck = length - 0.3;
  const tip = length - 0.04;
  return `M0.2 -0.045H${neck}V-0.14L${tip} 0 ${neck} 0.14V0.045H0.2Z`;
}

/** @type {(grid: Grid, arrow: Arrow, index: number) => SVGElement} */
export function drawArrow(grid, { path, look }, index) {
  const from = centreOf(grid, path.from);
  const to = centreOf(grid, path.to);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const body = svg("path", {
    d: arrowOutline(distanceBetween(from, to)),
    transform: `translate(${from.x} ${from.y}) rotate(${(180 * angle) / Math.PI})`,
  });
  const x = from.x + BADGE_DISTANCE * Math.cos(angle);
  const y = from.y + BADGE_DISTANCE * Math.sin(angle);
  const badge = svg("circle", { cx: x, cy: y, r: 0.13 });
  const sign = svg("text", { transform: textAt(x, y) }, look === "line" ? String(index + 1) : BADGES[look]);
  return svg("g", { "data-arrow": look }, body, badge, sign);
}
