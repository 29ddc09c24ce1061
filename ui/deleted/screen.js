// Recently deleted: the photos and games that can still be brought back.

import { setDeleted } from "../library/changes.js";
import { summary } from "../shelf/row.js";
import { call, tileUrl } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { pictureName } from "../shell/names.js";
import { page, topBar } from "../shell/page.js";
import { showScreen } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

/** @import { LibraryEntry, ShelfEntry } from "#rust" */
/** @import { Screen } from "#ui" */

/** The row stays, so that the next does not slide under the finger. @type {(parts: HTMLElement[], bringBack: () => Promise<unknown>) => HTMLElement} */
function row(parts, bringBack) {
  const press = async () => {
    await bringBack();
    control.replaceWith(el("span", { class: "shelved__back", role: "status" }, t("deleted.isBack")));
  };
  const control = button(t("deleted.bringBack"), press, { look: "quiet", action: "bring-back" });
  return el("li", "shelved", el("div", "shelved__game", ...parts), control);
}

/** @param {LibraryEntry} entry */
function photoRow(entry) {
  const picture = el("img", { class: "shelved__picture", alt: "", loading: "lazy", src: tileUrl(entry.thumbnail) });
  const name = el("span", { class: "shelved__words", dir: "auto" }, pictureName(entry));
  return row([picture, name], () => setDeleted([entry.artwork.picture], false));
}

/** @param {ShelfEntry} entry */
function gameRow(entry) {
  const element = row(summary(entry, null), () => call("set_games_deleted", { ids: [entry.id], deleted: false }));
  element.dataset.accent = entry.game;
  return element;
}

function askToEmpty() {
  const empty = async () => {
    await call("empty_deleted", {});
    await sheet.close();
    await showScreen();
  };
  const keep = button(t("action.cancel"), () => sheet.close(), { action: "keep" });
  const confirm = button(t("deleted.empty"), empty, { look: "primary", action: "confirm-empty" });
  const sheet = openSheet(t("deleted.title"), [el("p", {}, t("deleted.emptyWarning"))], [keep, confirm]);
}

/** @type {Screen} */
export async function deletedScreen(root, _path, signal) {
  const [[photos, games]] = await Promise.all([call("list_deleted", {}), loadStyles("shelf/shelf.css")]);
  if (signal.aborted) return;
  const rows = [...photos.map(photoRow), ...games.map(gameRow)];
  const empty = button(t("deleted.empty"), askToEmpty, { icon: "delete", action: "empty-deleted" });
  page(
    root,
    topBar(t("deleted.title"), { nested: true }),
    el("p", "quiet", t("deleted.detail")),
    rows.length > 0 && el("ul", "shelf__list", ...rows),
    rows.length > 0 && el("div", "buttons", empty),
  );
}
