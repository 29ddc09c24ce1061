// The sheet of one picture: play it, and if it is the user's own, crop, rename or delete it.

import { paint, preload } from "../board/picture.js";
import { dealAndShow } from "../play/dealing.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, setVars } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { pictureName } from "./names.js";

/** @import { LibraryEntry } from "#rust" */

/** @type {(entry: LibraryEntry, changed: () => unknown) => void} */
function rename(entry, changed) {
  const input = el("input", {
    type: "text",
    class: "text-input",
    value: entry.name,
    "aria-label": t("library.name"),
    enterkeyhint: "done",
  });
  const save = async () => {
    await call("rename_photo", { id: entry.artwork.picture, name: input.value });
    await sheet.close();
    changed();
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  });
  const sheet = openSheet(
    t("library.rename"),
    [input],
    [button(t("action.save"), save, { look: "primary", action: "save" })],
  );
  input.focus();
  input.select();
}

/** @type {(entry: LibraryEntry, changed: () => unknown) => Promise<void>} */
async function remove(entry, changed) {
  const setDeleted = (/** @type {boolean} */ deleted) =>
    call("set_photo_deleted", { id: entry.artwork.picture, deleted }).then(changed);
  await setDeleted(true);
  toast(t("library.deleted", { name: pictureName(entry) }), {
    label: t("action.undo"),
    action: "undelete",
    run: () => setDeleted(false),
  });
}

/** @type {(entry: LibraryEntry, changed: () => unknown) => void} */
export function openDetails(entry, changed) {
  const { picture, crop } = entry.artwork;
  /** @param {() => unknown} action */
  const afterClosing = (action) => () => sheet.close().then(action);
  const play = (/** @type {"slide" | "swap"} */ kind) => {
    const start = afterClosing(() => dealAndShow(kind, { picture: { chosen: picture } }));
    const element = button(t("library.play", { game: t(`${kind}.name`) }), start, {
      look: "primary",
      action: `play-${kind}`,
    });
    element.dataset.accent = kind;
    return element;
  };
  const edits = () => [
    button(
      t("crop.title"),
      afterClosing(() => navigate(`crop/${picture}`)),
      { icon: "crop", look: "tool", action: "crop" },
    ),
    button(
      t("library.rename"),
      afterClosing(() => rename(entry, changed)),
      { icon: "rename", look: "tool", action: "rename" },
    ),
    button(
      t("library.delete"),
      afterClosing(() => remove(entry, changed)),
      { icon: "delete", look: "tool", action: "delete" },
    ),
  ];
  const preview = setVars(paint(el("div", "details__picture"), entry.thumbnail), { aspect: crop.width / crop.height });
  preload(entry.thumbnail).then((found) => found || preview.replaceWith(el("p", "problem", t("error.missingPicture"))));
  const below = entry.credit
    ? el("p", "details__line quiet", t("library.credit", entry.credit))
    : el("div", "details__line", ...edits());
  const sheet = openSheet(pictureName(entry), [preview, below], [play("slide"), play("swap")]);
}
