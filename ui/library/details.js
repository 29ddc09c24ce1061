// The sheet of one picture: play it, and if it is the user's own, give, crop, rename or delete it.

import { paint, preload } from "../board/picture.js";
import { GAMES, KINDS } from "../games/list.js";
import { dealAndShow } from "../play/dealing.js";
import { button, toggleButton } from "../shell/controls.js";
import { el, setVars } from "../shell/dom.js";
import { pictureName } from "../shell/names.js";
import { navigate } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast, undoOffer } from "../shell/toast.js";
import { renamePhoto, setDeleted, setFavourite } from "./changes.js";
import { askForName } from "./rename.js";

/** @import { Kind, LibraryEntry } from "#rust" */
/** @import { About } from "#ui" */

/** @param {LibraryEntry} entry */
async function remove(entry) {
  const id = entry.artwork.picture;
  await setDeleted([id], true);
  const undo = undoOffer("undelete", () => setDeleted([id], false));
  toast(t("library.deleted", { name: pictureName(entry) }), undo);
}

/** The picture as it will be cropped, or word that its file has gone. @param {LibraryEntry} entry */
function preview({ thumbnail, artwork: { crop } }) {
  const element = paint(el("div", "details__picture"), thumbnail);
  setVars(element, { aspect: crop.width / crop.height });
  preload(thumbnail).then((found) => {
    if (!found) element.replaceWith(el("p", "problem", t("error.missingPicture")));
  });
  return element;
}

/** @type {(kind: Kind, picture: string) => Promise<void>} */
export async function startOn(kind, picture) {
  const about = /** @type {About<Kind>} */ (GAMES[kind]);
  const [{ game }, { openStartSheet }] = await Promise.all([about.load(), import("../play/start-sheet.js")]);
  await openStartSheet(game, { picture }, (deal) => dealAndShow(kind, deal));
}

/** @param {LibraryEntry} entry */
export function openDetails(entry) {
  const { picture } = entry.artwork;
  let chosen = false;
  /** Closing takes a moment, in which only the first press counts. @param {() => unknown} action */
  const afterClosing = (action) => async () => {
    if (chosen) return;
    chosen = true;
    await sheet.close();
    await action();
  };
  /** @type {(kind: Kind, start: () => unknown) => HTMLElement} */
  const play = (kind, start) => {
    const element = button(t(`${kind}.name`), afterClosing(start), { look: "primary", action: `play-${kind}` });
    element.dataset.accent = kind;
    return element;
  };
  const games = KINDS.filter((kind) => GAMES[kind].takesPictures).map((kind) =>
    play(kind, () => startOn(kind, picture)),
  );
  /** @type {(label: string, name: "crop" | "rename" | "delete", action: () => unknown) => HTMLElement} */
  const edit = (label, name, action) => button(label, afterClosing(action), { icon: name, look: "tool", action: name });
  const star = /** @type {const} */ ({ icon: "star", action: "favourite", pressed: entry.favourite });
  const give = async () => (await import("../sending/present.js")).openPresent(entry);
  const edits = () => [
    toggleButton(t("library.favourite"), star, (on) => setFavourite(picture, on)),
    button(t("present.make"), afterClosing(give), { icon: "present", look: "tool", action: "present" }),
    edit(t("crop.title"), "crop", () => navigate(`crop/${picture}`)),
    edit(t("library.rename"), "rename", () =>
      askForName(t("library.rename"), entry.name, (name) => renamePhoto(picture, name)),
    ),
    edit(t("library.delete"), "delete", () => remove(entry)),
  ];
  const line = entry.credit
    ? el("p", "details__line quiet", t("library.credit", entry.credit))
    : el("div", "details__line", ...edits());
  const body = el("div", "details", preview(entry), line);
  const sheet = openSheet(pictureName(entry), [body], games);
}
