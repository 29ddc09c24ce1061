// The choice of a Mines board.

import { holdTimeSlider } from "../../settings/controls.js";
import { choice, stepper, toggle } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { MinesOptions } from "#rust" */

const PRESETS = /** @type {const} */ ([
  { name: "classic", width: 10, height: 10, mines: 13 },
  { name: "beginner", width: 9, height: 9, mines: 10 },
  { name: "intermediate", width: 16, height: 16, mines: 40 },
  { name: "expert", width: 30, height: 16, mines: 99 },
]);

/** @param {Omit<MinesOptions, "fair">} board */
const presetOf = ({ width, height, mines }) =>
  PRESETS.find((preset) => preset.width === width && preset.height === height && preset.mines === mines);

/** @param {MinesOptions} board */
export function describeBoard(board) {
  const preset = presetOf(board);
  const size = preset
    ? t(`mines.${preset.name}`)
    : t("mines.board", { width: board.width, height: board.height, count: board.mines });
  return `${size} · ${t(board.fair ? "mines.fair" : "mines.plain")}`;
}

/** @param {MinesOptions} draft */
export function optionControls(draft) {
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
  return [
    choice(t("option.board"), [...presets, { value: "custom", label: t("option.custom") }], chosen, choose),
    custom,
    toggle(t("mines.fair"), t("mines.fairDetail"), draft.fair, (fair) => Object.assign(draft, { fair })),
    holdTimeSlider(),
  ];
}
