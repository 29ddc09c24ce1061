// A board and its solution as text, to copy or to paste.

import { call } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { Form, notationField } from "../../shell/form.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { copyText } from "../../shell/toast.js";

/** @import { Games } from "#rust" */
/** @import { GameRef } from "#ui" */

/** @type {(name: "board" | "solution", text: string, example: string) => { input: HTMLTextAreaElement, element: HTMLElement }} */
function textField(name, text, example) {
  const label = t(`slide.text.${name}`);
  const input = notationField({ rows: 2, placeholder: example, name, "aria-label": label }, text);
  const copy = button(t("code.copy"), () => copyText(input.value), { look: "quiet", action: `copy-${name}` });
  return { input, element: el("div", {}, el("div", "row", el("span", "row__words", label), copy), input) };
}

/**
 * @param {GameRef} game
 * @param {(pasted: { board: string | null, solution: string }) => Promise<unknown>} load A board that was left as it was is null.
 */
export async function openText(game, load) {
  const written = /** @type {Games["slide"]["queries"]["text"][1]} */ (
    await call("ask", { game, name: "text", argument: null })
  );
  const board = textField("board", written.board, "1 2 3/4 5 6/7 0 8");
  const solution = textField("solution", written.solution, "U2RDL3");
  const form = new Form();
  let hasOwnMoves = false;
  solution.input.addEventListener("input", () => {
    hasOwnMoves = true;
  });
  // The moves of the old board mean nothing on a new one.
  board.input.addEventListener("input", () => {
    if (!hasOwnMoves) solution.input.value = "";
  });
  const submit = async () => {
    const [boardText, solutionText] = [board, solution].map(({ input }) => input.value.normalize("NFKC").trim());
    const isNewBoard = boardText !== written.board;
    await load({ board: isNewBoard ? boardText : null, solution: hasOwnMoves ? solutionText : "" });
    await sheet.close();
  };
  const canPlay = game.seat.slot === "main";
  // A board with no slashes may be typed row by row, and there Enter begins the next row.
  board.input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !board.input.value.includes("/")) event.stopImmediatePropagation();
  });
  for (const { input } of [board, solution]) {
    if (canPlay) form.submitOnEnter(input, submit);
    else input.readOnly = true;
  }
  const play = button(t("slide.text.play"), () => form.submit(submit), { look: "primary", action: "load-text" });
  const body = [el("p", "quiet", t("slide.text.detail")), board.element, solution.element, form.problem];
  const sheet = openSheet(t("slide.text.title"), body, canPlay ? [play] : []);
}
