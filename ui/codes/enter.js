// Playing a friend's code: the sheet to paste it in, and the choice when the text holds several.

import { gameArt } from "../games/list.js";
import { showSeat } from "../play/seats.js";
import { enqueue } from "../play/session.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { Form } from "../shell/form.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

/** @import { AppError, Kind } from "#rust" */

/** Codes begin alike, so it is their ends that tell them apart. */
const GROUPS_SHOWN = 2;

/** @type {(text: string, sheet: { close: () => Promise<void> }) => Promise<void>} */
async function playCode(text, sheet) {
  const seat = await enqueue(() => call("play_code", { text }));
  await sheet.close();
  await showSeat(seat);
}

/** @param {[Kind, string][]} codes */
function chooseCode(codes) {
  const form = new Form();
  const choices = codes.map(([kind, code]) => {
    const ending = el("span", "row__detail", `…${code.split("-").slice(-GROUPS_SHOWN).join("-")}`);
    const words = el("span", "row__words", t(`${kind}.name`), ending);
    const attributes = {
      type: "button",
      class: "button code-choice",
      "data-action": "choose-code",
      "data-accent": kind,
    };
    const element = el("button", attributes, gameArt(kind, "code-choice__art"), words);
    element.addEventListener("click", () => form.submit(() => playCode(code, sheet)));
    return element;
  });
  const question = el("p", "quiet", t("code.choose", { count: codes.length }));
  const sheet = openSheet(t("code.several"), [question, form.problem, el("div", "code-choices", ...choices)]);
}

export async function enterCode() {
  await loadStyles("codes/codes.css");
  const input = el("textarea", {
    class: "text-input code code-entry",
    rows: 4,
    "aria-label": t("code.title"),
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const play = async () => {
    try {
      // A Chinese keyboard may give full-width letters.
      await playCode(input.value.normalize("NFKC"), sheet);
    } catch (error) {
      const refusal = /** @type {AppError} */ (error);
      if (refusal?.code !== "severalCodes") throw error;
      await sheet.close();
      chooseCode(refusal.codes);
    }
  };
  const form = new Form();
  form.submitOnEnter(input, play);
  const advice = el("p", "quiet code-advice", t("code.paste"));
  const playButton = button(t("code.play"), () => form.submit(play), { look: "primary", action: "play-code" });
  const pickFile = async () => {
    await sheet.close();
    await (await import("../library/import.js")).pickPuzzles();
  };
  const openFile = button(t("received.open"), pickFile, { action: "open-puzzle" });
  const sheet = openSheet(t("code.enter"), [form.problem, advice, input], [openFile, playButton]);
  input.focus();
}
