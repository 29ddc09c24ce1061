// A grid whose cells have outlines of their own. Rows, columns and keys are those of any grid.

import { setVars, svg } from "../shell/dom.js";
import { cellOf, Grid } from "./grid.js";

/** @typedef {[number, number][]} Outline */

/** The box around some points. @param {Outline} points */
export function boxOf(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** An outline as its box, and as percentages of that box. @param {Outline} outline */
function frameOf(outline) {
  const box = boxOf(outline);
  const points = outline.map(([x, y]) => [(100 * (x - box.x)) / box.width, (100 * (y - box.y)) / box.height]);
  const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const shape = {
    width: box.width,
    height: box.height,
    outline: `polygon(${points.map(([x, y]) => `${x}% ${y}%`)})`,
    "middle-x": `${middle[0]}%`,
    "middle-y": `${middle[1]}%`,
  };
  return { corner: { x: box.x, y: box.y }, points, shape };
}

/** The line that marks a cell: light on dark, so that it shows on any colour. @param {number[][]} points */
function edge(points) {
  const lines = ["dark", "light"].map((tone) => svg("polygon", { class: `edge__${tone}`, points: points.join(" ") }));
  return svg(
    "svg",
    { class: "edge", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...lines,
  );
}

export class ShapedGrid extends Grid {
  #frames;

  /**
   * @param {ConstructorParameters<typeof Grid>[0]} stage
   * @param {ConstructorParameters<typeof Grid>[1] & { outlines: Outline[] }} shape
   * @param {(cell: number) => void} onPress
   */
  constructor(stage, shape, onPress) {
    const extent = boxOf(shape.outlines.flat());
    super(stage, { ...shape, extent, stretch: 1, className: `${shape.className} board--shaped` }, onPress);
    this.#frames = shape.outlines.map(frameOf);
    for (const [cell, { corner, points, shape }] of this.#frames.entries())
      setVars(this.cells[cell], { ...corner, ...shape }).append(edge(points));
  }

  /** Gives a piece the shape of a cell. @type {(piece: HTMLElement, cell: number) => void} */
  cut(piece, cell) {
    setVars(piece, this.#frames[cell].shape);
  }

  /** @param {number} cell */
  cornerOf(cell) {
    return this.#frames[cell].corner;
  }

  /** A cell is clipped to its outline, so the page knows which one is under a point. @type {Grid["cellAt"]} */
  cellAt({ clientX, clientY }) {
    return cellOf({ target: document.elementFromPoint(clientX, clientY) });
  }
}
