// The sheet that asks for the name of a photo or of an album.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { Form } from "../shell/form.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

/** @type {(title: string, name: string, keep: (name: string) => Promise<unknown>) => void} */
export function askForName(title, name, keep) {
  const input = el("input", {
    type: "text",
    class: "text-input",
    value: name,
    "aria-label": t("library.name"),
    enterkeyhint: "done",
  });
  const save = async () => {
    await keep(input.value);
    await sheet.close();
  };
  const form = new Form();
  form.submitOnEnter(input, save);
  const saveButton = button(t("action.save"), () => form.submit(save), { look: "primary", action: "save" });
  const sheet = openSheet(title, [input, form.problem], [saveButton]);
  input.focus();
  input.select();
}
