// One album: `album/ID`, `album/favourites`, or `album/loose` for the photos that are in none.

import { button, isPressed, toggleButton } from "../shell/controls.js";
import { el, loadStyles, setText } from "../shell/dom.js";
import { albumName } from "../shell/names.js";
import { page, topBar } from "../shell/page.js";
import { navigateFromHome } from "../shell/router.js";
import { changeSetting } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { listAlbums, listPhotos, renameAlbum } from "./changes.js";
import { LazyPainter } from "./lazy-painter.js";
import { PhotoGrid } from "./photo-grid.js";
import { askForName } from "./rename.js";

/** @import { PhotoScope } from "#rust" */
/** @import { Screen } from "#ui" */

/** @type {(route: string) => PhotoScope} */
export const scopeOf = (route) => (route === "favourites" ? route : { album: route === "loose" ? "" : route });

/** @param {string} route */
function askForSimpleMode(route) {
  const start = async () => {
    await changeSetting("simpleAlbum", route);
    await navigateFromHome("home");
  };
  const go = button(t("simple.start"), start, { look: "primary", action: "start-simple" });
  openSheet(t("simple.title"), [el("p", {}, t("simple.detail"))], [go]);
}

/** @type {Screen} */
export async function albumScreen(root, [route], signal) {
  await loadStyles("library/library.css");
  if (signal.aborted) return;
  const subtitle = el("p", "bar__subtitle");
  const heading = () => /** @type {HTMLElement} */ (bar.querySelector("h1"));
  const rename = () => askForName(t("library.rename"), heading().textContent, (name) => renameAlbum(route, name));
  const canRename = route !== "favourites" && route !== "loose";
  const actions = [
    canRename && button(t("library.rename"), rename, { icon: "rename", look: "icon", action: "rename" }),
  ];
  const bar = topBar(t("library.own"), { subtitle, actions, nested: true });
  const content = el("div", "library__content");
  root.classList.add("library");
  const grid = new PhotoGrid(new LazyPainter(page(root, bar, content), signal), list, signal);

  const unsolved = toggleButton(t("album.unsolved"), { action: "unsolved" }, () => grid.refresh());
  const simple = button(t("simple.title"), () => askForSimpleMode(route), { look: "quiet", action: "simple" });
  const none = el("p", { class: "gallery__invitation", hidden: true }, t("album.none"));
  content.append(el("div", "library__tools", unsolved, simple, grid.choosing.button), none, grid.gallery.element);
  root.append(grid.choosing.bar);

  async function list() {
    const [albums, photos] = await Promise.all([listAlbums(), listPhotos(scopeOf(route))]);
    const album = albums.find(({ id }) => (id || "loose") === route);
    if (album || route === "favourites") setText(heading(), album ? albumName(album) : t("album.favourites"));
    const left = photos.filter(({ solved }) => !solved);
    setText(subtitle, t("album.done", { done: photos.length - left.length, total: photos.length }));
    const shown = isPressed(unsolved) ? left : photos;
    none.hidden = shown.length > 0;
    simple.hidden = photos.length === 0;
    return shown;
  }

  await grid.follow(unsolved);
}
