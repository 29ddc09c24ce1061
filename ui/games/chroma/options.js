// The choice of a round or of free play, of colour vision, and of what is round the board.

import { call } from "../../shell/backend.js";
import { choice, disclosure, stepper } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { volumeSlider } from "../../sound/music.js";
import { calmControls } from "./calm.js";
import { FIRST_LAYOUT, freePlayControls } from "./free-play.js";
import { visionControl } from "./vision.js";

/** @import { Game } from "#ui" */

/** @type {Game<"chroma">["optionControls"]} */
export async function optionControls(draft, current, deal) {
  const [{ roundReached }, vision] = await Promise.all([call("chroma_journey", {}), visionControl()]);
  const request = { round: current?.round ?? roundReached };
  // The stepper must be able to show the round on the board.
  const reached = Math.max(request.round, roundReached);
  const free = { ...FIRST_LAYOUT, ...draft.free };
  const details = el("div", "section");
  const roundStepper = () =>
    stepper(
      t("chroma.roundChoice", { reached: roundReached }),
      { min: 1, max: reached, value: request.round },
      (round) => Object.assign(request, { round: Math.max(1, round) }),
    );
  /** @param {"rounds" | "free"} mode */
  const choose = (mode) => {
    draft.free = mode === "free" ? free : null;
    deal.request = draft.free ? undefined : request;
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
