// The choice of a Mines board.

import { cutPreview, gridCut } from "../../board/picture-options.js";
import { choice, disclosure, stepper, toggle } from "../../shell/controls.js";
import { clamp, el, fill, setVars } from "../../shell/dom.js";
import { holdTimeSlider, settingToggle } from "../../shell/setting-controls.js";
import { t } from "../../shell/text.js";
import { PRESETS, presetOf } from "./presets.js";

/** @import { Plan, StartChoices } from "#ui" */

const LOGICS = /** @type {const} */ (["easy", "standard", "hard"]);
const HANDS = /** @type {const} */ (["minesFlagsForced", "minesOpenOnPress", "minesQuestions"]);

/** A larger board's lines would run together. */
const MOST_LINES = 60;

export const preferences = () => [holdTimeSlider(), ...HANDS.map((key) => settingToggle(key))];

/** @type {(plan: Plan<"mines">) => StartChoices} */
export function startChoices({ options: draft }) {
  const logics = LOGICS.map((value) => ({ value, label: t(`mines.${value}`), detail: t(`mines.${value}Detail`) }));
  const logic = choice(t("mines.logic"), logics, draft.logic ?? "standard", (logic) => Object.assign(draft, { logic }));
  /** @param {boolean} fair */
  const setFair = (fair) => {
    draft.fair = fair;
    logic.hidden = !fair;
  };
  setFair(draft.fair);
  const custom = el("div", "section");
  /** @param {string} name */
  const choose = (name) => {
    const preset = PRESETS.find((preset) => preset.name === name);
    if (preset) Object.assign(draft, { width: preset.width, height: preset.height, mines: preset.mines });
    /** @type {(key: "width" | "height" | "mines", min: number, max: number) => HTMLElement} */
    const number = (key, min, max) =>
      stepper(t(`option.${key}`), { min, max, value: draft[key] }, (value) => Object.assign(draft, { [key]: value }));
    custom.hidden = Boolean(preset);
    fill(custom, number("width", 2, 10_000), number("height", 2, 10_000), number("mines", 1, 1e8));
  };
  const presets = PRESETS.map(({ name, width, height, mines }) => ({
    value: String(name),
    label: t(`mines.${name}`),
    detail: `${width} × ${height} · ${mines}`,
  }));
  const chosen = presetOf(draft)?.name ?? "custom";
  choose(chosen);
  const controls = [
    choice(t("option.board"), [...presets, { value: "custom", label: t("option.custom") }], chosen, choose),
    custom,
    disclosure(t("start.more"), toggle(t("mines.fair"), t("mines.fairDetail"), draft.fair, setFair), logic),
  ];
  const preview = () => {
    const cellsInALine = Math.ceil(Math.max(draft.width, draft.height, 1) / MOST_LINES);
    const [width, height] = [draft.width, draft.height].map((side) =>
      clamp(Math.round(side / cellsInALine), 1, MOST_LINES),
    );
    return setVars(cutPreview(gridCut(width, height), null), { seam: "1px" });
  };
  return { controls, preview };
}
