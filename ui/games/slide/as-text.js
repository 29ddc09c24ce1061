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
  const submit = async () => {
    const [boardText, solutionText] = [board, solution].map(({ input }) => input.value.normalize("NFKC").trim());
    const isNewBoard = boardText !== written.board;
    // The moves of the old board mean nothing on a new one.
    const moves = solutionText === written.solution ? "" : solutionText;
    await load({ board: isNewBoard ? boardText : null, solution: moves });
    await sheet.close();
  };
  for (const { input } of [board, solution]) form.submitOnEnter(input, submit);
  const play = button(t("slide.text.play"), () => form.submit(submit), { look: "primary", action: "load-text" });
  const body = [el("p", "quiet", t("slide.text.detail")), board.element, solution.element, form.problem];
  const sheet = openSheet(t("slide.text.title"), body, game.seat.slot === "main" ? [play] : []);
}
