// The choices of Slide, on the start sheet.

import { pictureChoice, sizeControls, tilesPreview } from "../../board/picture-options.js";
import { choice, disclosure, toggle } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { rampOf } from "./ramp.js";

/** @import { SlideOptions } from "#rust" */
/** @import { PictureKind, Plan, StartChoices } from "#ui" */

/** Which of the four shuffles the options amount to. @param {SlideOptions} options */
function shuffleOf({ mode, gentle }) {
  if (rampOf(mode)) return "ramp";
  if (mode === "race") return "race";
  return gentle ? "gentle" : "full";
}

/** @param {"ramp" | "gentle" | "full" | "race" | "parking" | "classic"} value */
const named = (value) => ({ value, label: t(`slide.${value}`), detail: t(`slide.${value}Detail`) });

/** @param {SlideOptions} options */
function rarerChoices(options) {
  const boards = [named("parking"), named("classic")];
  const board = choice(t("slide.parkingChoice"), boards, options.parking ? "parking" : "classic", (name) =>
    Object.assign(options, { parking: name === "parking" }),
  );
  const locks = toggle(t("slide.locks"), t("slide.locksDetail"), options.locks, (locks) =>
    Object.assign(options, { locks }),
  );
  return disclosure(t("start.more"), board, locks);
}

/** @type {(plan: Plan<"slide">) => Promise<StartChoices>} */
export async function startChoices(plan) {
  const { options } = plan;
  const step = rampOf(options.mode) || 1;
  // A race is run on numbers.
  if (plan.picture && options.mode === "race") options.mode = "plain";
  const picture = await pictureChoice(/** @type {Plan<PictureKind>} */ (plan));
  const rarer = rarerChoices(options);
  const followMode = () => {
    const isRace = options.mode === "race";
    const id = picture.chosen()?.artwork.picture;
    plan.request = id && !isRace ? { picture: { id, size: null } } : undefined;
    picture.element.hidden = isRace;
    rarer.hidden = isRace;
  };
  followMode();

  const shuffles = [named("ramp"), named("gentle"), named("full"), named("race")];
  const shuffle = choice(t("slide.gentleChoice"), shuffles, shuffleOf(options), (name) => {
    if (name === "ramp") options.mode = { ramp: step };
    else options.mode = name === "race" ? "race" : "plain";
    options.gentle = name === "ramp" || name === "gentle";
    followMode();
  });
  shuffle.classList.add("field--pairs");
  const size = el("div", "section", ...sizeControls(options));
  // Whoever chooses a size wants more than a board that is a few moves from home.
  size.addEventListener("input", () => {
    if (rampOf(options.mode)) /** @type {HTMLElement} */ (shuffle.querySelector('[value="gentle"]')).click();
  });

  const preview = () => {
    const isRace = options.mode === "race";
    return tilesPreview(options, isRace ? undefined : picture.chosen(), isRace || options.picture === "numbers");
  };
  return { controls: [picture.element, size, shuffle, rarer], preview };
}
