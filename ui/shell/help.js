// How to play, and the list of keys.

import { el, setVars } from "./dom.js";
import { icon } from "./icons.js";
import { isSheetOpen, openSheet } from "./sheet.js";
import { t } from "./text.js";

/** @import { Kind } from "#rust" */
/** @import { KeyLine } from "#ui" */

/** @type {(ofGames: KeyLine[]) => KeyLine[]} */
const keyLines = (ofGames) => [
  ["Ctrl Z", "keys.undo"],
  ["Ctrl Y", "keys.redo"],
  ["H", "keys.hint"],
  ["N", "keys.new"],
  ["R", "keys.restart"],
  ["P", "keys.pause"],
  ["F11", "keys.focus"],
  ["Ctrl + −", "keys.textSize"],
  ["← ↑ ↓ →", "keys.move"],
  ["Enter Space", "keys.press"],
  ...ofGames,
  ["Esc", "keys.close"],
  ["?", "keys.list"],
];

/** @param {KeyLine[]} ofGames */
export function openKeys(ofGames) {
  if (isSheetOpen()) return;
  const rows = keyLines(ofGames).map(([keys, meaning]) =>
    el(
      "li",
      "row keys__row",
      el("span", {}, t(meaning)),
      el("span", "keys__keys", ...keys.split(" ").map((key) => el("kbd", {}, key))),
    ),
  );
  openSheet(t("keys.title"), [el("ul", {}, ...rows), el("p", "quiet", t("keys.mac"))]);
}

/** @param {string} face */
function faceContent(face) {
  if (face === "F") return icon("flag");
  if (face === "<") return icon("back");
  return /^[1-9]/.test(face) ? face : null;
}

/** @param {string} token One cell of a plan. */
function diagramCell(token) {
  const face = token.replace(/^\*|\.$/g, "");
  const attributes = {
    class: "diagram__cell",
    "data-face": face[0],
    "data-ringed": token.startsWith("*"),
    "data-dotted": token.endsWith("."),
  };
  const cell = el("span", attributes, faceContent(face));
  if (face.startsWith("#")) setVars(cell, { colour: face });
  return cell;
}

/**
 * Draws a small board. Rows are joined by `/` and cells by spaces. A cell is a number, a `#colour`, `_` for nothing, `?` for
 * covered, `F` for a flag, `W`, `B` or `+` for a point, or `<`. A `*` in front rings it, and a `.` after it adds a dot.
 * @param {string} plan
 */
function diagram(plan) {
  const rows = plan.split("/").map((row) => row.split(" "));
  const board = el("div", { class: "diagram", "aria-hidden": "true" }, ...rows.flat().map(diagramCell));
  return setVars(board, { columns: rows[0].length });
}

/** @type {(kind: Kind, diagrams: [string, string, string]) => void} */
export function openHelp(kind, diagrams) {
  const draw = (/** @type {string} */ plan) =>
    plan.endsWith(".svg") ? el("img", { class: "help__drawing", alt: "", src: plan }) : diagram(plan);
  const steps = /** @type {const} */ ([1, 2, 3]).map((step) =>
    el("li", "help__step", draw(diagrams[step - 1]), el("p", {}, t(`${kind}.help${step}`))),
  );
  openSheet(t("help.title"), [
    el("p", "help__goal", t(`${kind}.goal`)),
    el("ol", "help", ...steps),
    el("p", "quiet", t("help.assists")),
    el("p", "quiet help__keys", t("help.keys")),
  ]);
}
