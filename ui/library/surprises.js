// The sheet that chooses which albums "Surprise me" draws from.

import { toggle } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { albumName } from "../shell/names.js";
import { changeSetting, setting } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { listAlbums } from "./changes.js";

/** Those that are left out are stored, so that a new album is drawn from. @type {(id: string, name: string) => HTMLElement} */
function albumToggle(id, name) {
  return toggle(name, "", !setting("skippedAlbums").includes(id), (isDrawn) => {
    const others = setting("skippedAlbums").filter((other) => other !== id);
    return changeSetting("skippedAlbums", isDrawn ? others : [...others, id]);
  });
}

export async function openSurprises() {
  const own = (await listAlbums()).map((album) => albumToggle(album.id, albumName(album)));
  const builtIn = albumToggle("built-in", t("library.builtIn"));
  openSheet(t("picture.random"), [el("p", "quiet", t("album.surprises")), ...own, builtIn]);
}
