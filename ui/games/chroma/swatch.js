// A solved board as a small picture.

import { boxOf } from "../../board/shaped-grid.js";
import { el, setVars, svg } from "../../shell/dom.js";

/** @import { ChromaDeal, ChromaSetup } from "#rust" */

/** A board of squares, drawn out to fill its box. @type {(deal: Pick<ChromaDeal, "width" | "colours">, className: string) => HTMLElement} */
export function swatch({ width, colours }, className) {
  const tiles = colours.map((colour) => setVars(el("span"), { colour }));
  return setVars(el("span", `swatch ${className}`, ...tiles), { columns: width });
}

/**
 * A board of any tiling.
 * @param {Pick<ChromaSetup, "outlines" | "colours">} board
 * @param {string} className
 */
export function mosaic({ outlines, colours }, className) {
  const { width, height } = boxOf(outlines.flat());
  const tiles = outlines.map((outline, cell) =>
    setVars(svg("polygon", { points: outline.join(" ") }), { colour: colours[cell] }),
  );
  return svg(
    "svg",
    { class: `mosaic ${className}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...tiles,
  );
}
