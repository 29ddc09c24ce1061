// Small SVG charts of a few games, oldest on the left. Places are percentages, so a chart fits any width unstretched.

import { el, svg } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @typedef {{ height: number, filled: boolean }} Point A height runs from 0, at the bottom rule, to 1 at the top. */

/** In percent of the chart's width. */
const BAR_WIDTH = 5.5;

/** The middle of a game's column. @type {(index: number, count: number) => number} */
const across = (index, count) => (100 * (index + 0.5)) / count;

/** @param {number} height */
const down = (height) => `${100 * (1 - height)}%`;

/** @param {number} height */
const rule = (height) => svg("line", { class: "chart__rule", x1: 0, x2: "100%", y1: down(height), y2: down(height) });

/** @param {Point[]} points */
export function dots(points) {
  return points.map(({ height, filled }, index) =>
    svg("circle", {
      class: filled ? "chart__dot chart__dot--filled" : "chart__dot",
      cx: `${across(index, points.length)}%`,
      cy: down(height),
      r: filled ? 4 : 3,
    }),
  );
}

/** The strokes from each point to the next. @param {Point[]} points */
export function line(points) {
  return points.slice(1).map(({ height }, before) =>
    svg("line", {
      class: "chart__line",
      x1: `${across(before, points.length)}%`,
      y1: down(points[before].height),
      x2: `${across(before + 1, points.length)}%`,
      y2: down(height),
    }),
  );
}

/** @type {(heights: number[], className: string) => SVGElement[]} */
export function bars(heights, className) {
  return heights.map((height, index) =>
    svg("rect", {
      class: className,
      x: `${across(index, heights.length) - BAR_WIDTH / 2}%`,
      y: down(height),
      width: `${BAR_WIDTH}%`,
      height: `${100 * height}%`,
      rx: 2,
    }),
  );
}

/**
 * @param {object} chart
 * @param {SVGElement[]} chart.marks
 * @param {string} chart.top What the top rule stands for.
 * @param {string} chart.bottom
 * @param {string} chart.caption
 * @param {string[]} chart.values Each game in words, for those who cannot see the marks.
 */
export function chartFigure({ marks, top, bottom, caption, values }) {
  const label = t("records.chartValues", { values: values.join("; ") });
  return el(
    "figure",
    "chart",
    el("div", { class: "chart__scale", "aria-hidden": "true" }, el("span", {}, top), el("span", {}, bottom)),
    svg("svg", { class: "chart__plot", role: "img", "aria-label": label }, rule(0), rule(1), ...marks),
    el("figcaption", "row__detail", caption),
  );
}
