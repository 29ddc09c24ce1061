// A position at a glance.

import { el } from "../../shell/dom.js";

/** @param {string} board `W`, `B` or `.` for each point. */
export function smallBoard(board) {
  const points = [...board].map((colour) => el("span", { "data-colour": colour }));
  return el("span", { class: "small-board", "aria-hidden": "true" }, ...points);
}
