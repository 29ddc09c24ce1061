// The choice between the journey and free play, and Chroma's preferences.

import { boxOf } from "../../board/shaped-grid.js";
import { call } from "../../shell/backend.js";
import { choice } from "../../shell/controls.js";
import { el, fill, setVars } from "../../shell/dom.js";
import { settingToggle } from "../../shell/setting-controls.js";
import { setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { volumeSlider, wantMusic } from "../../sound/music.js";
import { calmControls } from "./calm.js";
import { FIRST_LAYOUT, freePlayControls } from "./free-play.js";
import { mosaic } from "./swatch.js";
import { visionControl } from "./vision.js";

/** @import { Plan, StartChoices } from "#ui" */

export const preferences = async () => [
  await visionControl(),
  settingToggle("music", () => wantMusic(true)),
  volumeSlider(),
  ...calmControls(),
];

/** Earlier rounds are on the map. @type {(plan: Plan<"chroma">) => Promise<StartChoices>} */
export async function startChoices(plan) {
  const { options } = plan;
  const { roundReached } = await call("chroma_journey", {});
  const free = { ...FIRST_LAYOUT, ...options.free };
  const details = el("div", "section");
  /** @param {string} mode */
  const choose = (mode) => {
    options.free = mode === "free" ? free : null;
    plan.request = options.free ? undefined : { round: roundReached };
    fill(details, ...(options.free ? freePlayControls(free) : []));
  };
  const mode = options.free ? "free" : "rounds";
  choose(mode);
  const modes = [
    { value: "rounds", label: t("chroma.round", { number: roundReached }) },
    { value: "free", label: t("chroma.free") },
  ];
  const preview = async () => {
    const board = await call("chroma_preview", { options, request: plan.request, vision: setting("vision") });
    const { width, height } = boxOf(board.outlines.flat());
    return setVars(mosaic(board, ""), { aspect: width / height });
  };
  return { controls: [choice(t("option.board"), modes, mode, choose), details], preview };
}
