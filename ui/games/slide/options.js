// The options of Slide.

import { pictureControl, sizeControls } from "../../board/picture-options.js";
import { button, choice, disclosure, toggle } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { startLesson } from "./course.js";
import { handControls } from "./hands.js";

/** @import { SlideMode, SlideOptions, SlideSetup } from "#rust" */

/** The step of the ramp, or zero. @param {SlideMode | undefined} mode */
export const rampOf = (mode) => (typeof mode === "object" && "ramp" in mode ? mode.ramp : 0);

/** Which of the four shuffles the options amount to. @param {SlideOptions} options */
function shuffleOf({ mode, gentle }) {
  if (rampOf(mode)) return "ramp";
  if (mode === "race") return "race";
  return gentle ? "gentle" : "full";
}

/** @type {(draft: SlideOptions, current: SlideSetup | undefined) => Promise<HTMLElement[]>} */
export async function optionControls(draft, current) {
  const step = rampOf(draft.mode);
  /** @param {"ramp" | "gentle" | "full" | "race" | "parking" | "classic"} value */
  const named = (value) => ({ value, label: t(`slide.${value}`), detail: t(`slide.${value}Detail`) });
  const notForRaces = el(
    "div",
    "section",
    await pictureControl(draft, current),
    choice(
      t("slide.parkingChoice"),
      [named("parking"), named("classic")],
      draft.parking ? "parking" : "classic",
      (name) => Object.assign(draft, { parking: name === "parking" }),
    ),
    toggle(t("slide.locks"), t("slide.locksDetail"), draft.locks, (locks) => Object.assign(draft, { locks })),
  );
  notForRaces.hidden = draft.mode === "race";
  const shuffles = [named("ramp"), named("gentle"), named("full"), named("race")];
  const shuffle = choice(t("slide.gentleChoice"), shuffles, shuffleOf(draft), (name) => {
    if (name === "ramp") draft.mode = { ramp: step || 1 };
    else draft.mode = name === "race" ? "race" : "plain";
    draft.gentle = name === "ramp" || name === "gentle";
    notForRaces.hidden = name === "race";
  });
  shuffle.classList.add("field--pairs");
  return [
    ...sizeControls(draft),
    shuffle,
    notForRaces,
    button(t("slide.course"), () => startLesson(1), { icon: "learn", action: "course" }),
    disclosure(t("slide.hands"), ...handControls()),
  ];
}
