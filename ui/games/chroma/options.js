// The choice of a round or of free play, and of colour vision.

import { volumeSlider } from "../../settings/controls.js";
import { call } from "../../shell/backend.js";
import { choice, stepper } from "../../shell/controls.js";
import { el, fill, setVars } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { ChromaDeal, ChromaOptions, Vision } from "#rust" */

const SIZES = [
  [5, 5],
  [6, 7],
  [7, 8],
  [8, 10],
  [10, 12],
];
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

/** A solved gradient as a picture. @type {(deal: ChromaDeal, className: string) => HTMLElement} */
export function swatch({ width, colours }, className) {
  return setVars(el("span", `swatch ${className}`, ...colours.map((colour) => setVars(el("span"), { colour }))), {
    columns: width,
  });
}

/** @type {(chosen: Vision, onChange: (vision: Vision) => unknown) => Promise<HTMLElement>} */
export async function visionControl(chosen, onChange) {
  const samples = await call("vision_samples", {});
  const choices = samples.map(([value, deal]) => ({
    value,
    label: t(`vision.${value}`),
    detail: t(`vision.${value}Detail`),
    sample: swatch(deal, "swatch--sample"),
  }));
  const control = choice(t("vision.title"), choices, chosen, onChange);
  control.classList.add("field--samples");
  control.append(el("p", "quiet", t("vision.advice")));
  return control;
}

/** @param {ChromaOptions} draft */
export async function optionControls(draft) {
  const { roundReached } = await call("progress", { game: "chroma" });
  // The stepper must be able to show the round that was last dealt.
  const reached = Math.max(draft.round, roundReached);
  const free = draft.free ?? { width: 7, height: 8, pattern: "border" };
  const details = el("div", "section");
  /** @param {"rounds" | "free"} mode */
  const choose = (mode) => {
    draft.free = mode === "free" ? free : null;
    if (!draft.free) {
      const round = stepper(
        t("chroma.roundChoice", { reached }),
        { min: 1, max: reached, value: draft.round },
        (round) => Object.assign(draft, { round: Math.max(1, round) }),
      );
      return fill(details, round);
    }
    const sizes = SIZES.map(([width, height]) => ({ value: width, label: `${width}×${height}` }));
    const resize = (/** @type {number} */ width) =>
      Object.assign(free, { width, height: SIZES.find((size) => size[0] === width)?.[1] });
    const patterns = PATTERNS.map((value) => ({ value, label: t(`chroma.pattern.${value}`) }));
    fill(
      details,
      choice(t("option.size"), sizes, free.width, resize),
      choice(t("chroma.patternChoice"), patterns, free.pattern, (pattern) => Object.assign(free, { pattern })),
    );
  };
  const mode = draft.free ? "free" : "rounds";
  choose(mode);
  const modes = /** @type {const} */ (["rounds", "free"]).map((value) => ({ value, label: t(`chroma.${value}`) }));
  return [
    choice(t("option.board"), modes, mode, choose),
    details,
    await visionControl(draft.vision, (vision) => Object.assign(draft, { vision })),
    volumeSlider(),
  ];
}
