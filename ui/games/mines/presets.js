// The boards that have names.

import { t } from "../../shell/text.js";

/** @import { MinesOptions } from "#rust" */
/** @typedef {Pick<MinesOptions, "width" | "height" | "mines" | "fair"> & Partial<Pick<MinesOptions, "logic">>} Board */

export const PRESETS = /** @type {const} */ ([
  { name: "classic", width: 10, height: 10, mines: 13 },
  { name: "beginner", width: 9, height: 9, mines: 10 },
  { name: "intermediate", width: 16, height: 16, mines: 40 },
  { name: "expert", width: 30, height: 16, mines: 99 },
  { name: "extreme", width: 30, height: 20, mines: 130 },
]);

/** @param {Board} board */
export const presetOf = ({ width, height, mines }) =>
  PRESETS.find((preset) => preset.width === width && preset.height === height && preset.mines === mines);

/** @param {Board} board */
export function describeBoard(board) {
  const { width, height, mines, fair, logic = "standard" } = board;
  const preset = presetOf(board);
  const size = preset ? t(`mines.${preset.name}`) : t("mines.board", { width, height, count: mines });
  if (!fair) return `${size} · ${t("mines.plain")}`;
  return `${size} · ${t(logic === "standard" ? "mines.fair" : `mines.${logic}Logic`)}`;
}
