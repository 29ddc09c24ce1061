// The choice of an opponent.

import { choice } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { showScreen } from "../../shell/router.js";
import { settingToggle } from "../../shell/setting-controls.js";
import { t } from "../../shell/text.js";
import { levelName } from "./about.js";
import { smallBoard } from "./small-board.js";
import { SIDES, sideChoices } from "./words.js";

/** @import { FlyingLevel, FlyingOptions } from "#rust" */
/** @import { Plan, StartChoices } from "#ui" */

/** @type {FlyingLevel[]} */
const LADDER = ["1", "2", "3", "4", "5", "6", "7", "8", "strong", "master"];

/** @param {FlyingOptions} draft */
function nameFields({ names }) {
  const fields = SIDES.map((side) => {
    const colour = t(`flying.${side}`);
    const attributes = {
      type: "text",
      class: "text-input",
      maxlength: 24,
      placeholder: colour,
      value: names[side],
    };
    const field = el("input", { ...attributes, "aria-label": t("flying.nameOf", { side: colour }) });
    field.addEventListener("input", () => Object.assign(names, { [side]: field.value }));
    return field;
  });
  return el("div", "player-names", ...fields);
}

export const preferences = () =>
  /** @type {const} */ (["threatWarnings", "flyingWarns", "faceToFace"]).map((key) => settingToggle(key, showScreen));

/** @type {(plan: Plan<"flying">) => StartChoices} */
export function startChoices({ options: draft }) {
  const sides = choice(t("flying.yourSide"), sideChoices(), draft.side, (side) => Object.assign(draft, { side }));
  const forTwo = nameFields(draft);
  /** @param {FlyingLevel | null} level */
  const choose = (level) => {
    draft.level = level;
    sides.hidden = !level;
    forTwo.hidden = Boolean(level);
  };
  choose(draft.level);
  const opponents = [
    ...LADDER.map((value) => ({ value, label: Number(value) ? value : levelName(value) })),
    { value: null, label: t("flying.twoPlayers") },
  ];
  const opponent = choice(t("flying.opponent"), opponents, draft.level, choose);
  opponent.classList.add("field--ladder");
  const preview = () => {
    const [far, near] = draft.level && draft.side === "black" ? "WB" : "BW";
    return smallBoard(far.repeat(5) + ".".repeat(15) + near.repeat(5));
  };
  return { controls: [opponent, sides, forTwo], preview };
}
