// The sheet that renames a photo.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { Form } from "../shell/form.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { renamePhoto } from "./changes.js";

/** @import { LibraryEntry } from "#rust" */

/** @param {LibraryEntry} entry */
export function openRename(entry) {
  const input = el("input", {
    type: "text",
    class: "text-input",
    value: entry.name,
    "aria-label": t("library.name"),
    enterkeyhint: "done",
  });
  const save = async () => {
    await renamePhoto(entry.artwork.picture, input.value);
    await sheet.close();
  };
  const form = new Form();
  form.submitOnEnter(input, save);
  const saveButton = button(t("action.save"), () => form.submit(save), { look: "primary", action: "save" });
  const sheet = openSheet(t("library.rename"), [input, form.problem], [saveButton]);
  input.focus();
  input.select();
}
