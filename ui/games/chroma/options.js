// The choice of a round or of free play, of colour vision, and of what is round the board.

import { volumeSlider } from "../../settings/controls.js";
import { call } from "../../shell/backend.js";
import { choice, disclosure, stepper } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { calmControls } from "./calm.js";
import { FIRST_LAYOUT, freePlayControls } from "./free-play.js";
import { visionControl } from "./vision.js";

/** @import { ChromaOptions } from "#rust" */

/** @param {ChromaOptions} draft */
export async function optionControls(draft) {
  const { roundReached } = await call("progress", { game: "chroma" });
  const vision = await visionControl((vision) => Object.assign(draft, { vision }));
  // The stepper must be able to show the round that was last dealt.
  const reached = Math.max(draft.round, roundReached);
  const free = { ...FIRST_LAYOUT, ...draft.free };
  const details = el("div", "section");
  const roundStepper = () =>
    stepper(t("chroma.roundChoice", { reached: roundReached }), { min: 1, max: reached, value: draft.round }, (round) =>
      Object.assign(draft, { round: Math.max(1, round) }),
    );
  /** @param {"rounds" | "free"} mode */
  const choose = (mode) => {
    draft.free = mode === "free" ? free : null;
    fill(details, ...(draft.free ? freePlayControls(free) : [roundStepper()]));
  };
  const mode = draft.free ? "free" : "rounds";
  choose(mode);
  const modes = /** @type {const} */ ([
    { value: "rounds", label: t("chroma.journey") },
    { value: "free", label: t("chroma.free") },
  ]);
  return [
    choice(t("option.board"), [...modes], mode, choose),
    details,
    vision,
    disclosure(t("chroma.calm"), ...calmControls(), volumeSlider()),
  ];
}
