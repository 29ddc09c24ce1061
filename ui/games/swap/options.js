// The choices of Swap, on the start sheet and under More.

import { pictureChoice, sizeControls, tilesPreview } from "../../board/picture-options.js";
import { settingToggle } from "../../shell/setting-controls.js";

/** @import { Plan, StartChoices } from "#ui" */

export const preferences = () => [settingToggle("homeSign")];

/** @type {(plan: Plan<"swap">) => Promise<StartChoices>} */
export async function startChoices(plan) {
  const { options } = plan;
  const picture = await pictureChoice(plan);
  return {
    controls: [picture.element, ...sizeControls(options)],
    preview: () => tilesPreview(options, picture.chosen(), options.picture === "numbers"),
  };
}
