// The options of free play. Each shape, gradient and pattern is shown as Rust deals it.

import { call } from "../../shell/backend.js";
import { choice } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { mosaic } from "./swatch.js";

/** @import { ChromaLayout, ChromaSetup } from "#rust" */

const SIZES = [
  { label: "XS", width: 5, height: 5 },
  { label: "S", width: 6, height: 7 },
  { label: "M", width: 7, height: 8 },
  { label: "L", width: 8, height: 10 },
  { label: "XL", width: 10, height: 12 },
];
const TILINGS = /** @type {const} */ ([
  "square",
  "hexagon",
  "triangle",
  "octagon",
  "diamond",
  "scale",
  "cairo",
  "cube",
]);
const GRADIENTS = /** @type {const} */ (["corners", "radial", "wheel", "stops"]);
const SUBTLETIES = /** @type {const} */ (["bold", "balanced", "subtle"]);
const PATTERNS = /** @type {const} */ ([
  "chequer",
  "border",
  "stripes",
  "columns",
  "cross",
  "diagonals",
  "dots",
  "sides",
  "corners",
]);

/** @type {ChromaLayout} */
export const FIRST_LAYOUT = {
  width: 7,
  height: 8,
  pattern: "border",
  tiling: "square",
  gradient: "corners",
  subtlety: "balanced",
};

/** @param {Partial<ChromaLayout>} changes */
function preview(changes) {
  const free = { ...FIRST_LAYOUT, height: 7, ...changes };
  return call("chroma_preview", { options: { free }, request: null, vision: "typical" });
}

/** A small board that shows a tiling's shapes. @param {ChromaLayout["tiling"]} tiling */
export const previewTiling = (tiling) => preview({ tiling, width: 5, height: 5 });

/** @param {ChromaSetup} board */
const inColour = (board) => mosaic(board, "");

/** @param {ChromaSetup} board */
const inShapes = (board) => mosaic(board, "mosaic--lined");

/** @param {ChromaSetup} board */
function asPattern({ outlines, anchors }) {
  const colours = outlines.map((_, cell) => (anchors.includes(cell) ? "var(--accent)" : "var(--line)"));
  return mosaic({ outlines, colours }, "mosaic--lined");
}

/**
 * A choice among pictures, which are filled in as they come. Their names are for screen readers and tooltips.
 * @template {string} T
 * @param {string} label
 * @param {{ values: readonly T[], name: (value: T) => string, draw: (value: T) => Promise<Element> }} pictures
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
function pictureChoice(label, { values, name, draw }, chosen, onChange) {
  const choices = values.map((value) => {
    const sample = el("span", "sample");
    draw(value).then((picture) => fill(sample, picture));
    return { value, label: name(value), sample };
  });
  const field = choice(label, choices, chosen, onChange);
  field.classList.add("field--pictures");
  for (const [index, input] of field.querySelectorAll("input").entries()) input.title = choices[index].label;
  return field;
}

/** @param {ChromaLayout} free It is edited in place. */
export function freePlayControls(free) {
  const change = (/** @type {Partial<ChromaLayout>} */ changes) => Object.assign(free, changes);
  const sizes = SIZES.map(({ label, width }) => ({ value: width, label }));
  const heightFor = (/** @type {number} */ width) => SIZES.find((size) => size.width === width)?.height;
  const subtleties = SUBTLETIES.map((value) => ({ value, label: t(`chroma.subtlety.${value}`) }));
  return [
    pictureChoice(
      t("chroma.tilingChoice"),
      {
        values: TILINGS,
        name: (tiling) => t(`chroma.tiling.${tiling}`),
        draw: (tiling) => previewTiling(tiling).then(inShapes),
      },
      free.tiling,
      (tiling) => change({ tiling }),
    ),
    choice(t("option.size"), sizes, free.width, (width) => change({ width, height: heightFor(width) })),
    pictureChoice(
      t("chroma.gradientChoice"),
      {
        values: GRADIENTS,
        name: (gradient) => t(`chroma.gradient.${gradient}`),
        draw: (gradient) => preview({ gradient }).then(inColour),
      },
      free.gradient,
      (gradient) => change({ gradient }),
    ),
    choice(t("chroma.subtletyChoice"), subtleties, free.subtlety, (subtlety) => change({ subtlety })),
    pictureChoice(
      t("chroma.patternChoice"),
      {
        values: PATTERNS,
        name: (pattern) => t(`chroma.pattern.${pattern}`),
        draw: (pattern) => preview({ pattern }).then(asPattern),
      },
      free.pattern,
      (pattern) => change({ pattern }),
    ),
  ];
}
