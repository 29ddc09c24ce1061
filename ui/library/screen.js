// The library: the player's albums, their photos that are in none, and the built-in pictures.

import { button } from "../shell/controls.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { albumName } from "../shell/names.js";
import { page, section, topBar } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";
import { tileImage } from "../shell/tile-image.js";
import { listAlbums, listPictures } from "./changes.js";
import { openDetails } from "./details.js";
import { Gallery } from "./gallery.js";
import { pickPhotos } from "./import.js";
import { LazyPainter } from "./lazy-painter.js";
import { PhotoGrid } from "./photo-grid.js";
import { openSurprises } from "./surprises.js";

/** @import { Album } from "#rust" */
/** @import { Screen } from "#ui" */

/** More photos than this that are in no album get a card, as an album does. */
const MOST_LOOSE = 60;

/** @type {(route: string, cover: Element, name: string, line: string) => HTMLElement} */
function card(route, cover, name, line) {
  const element = el(
    "button",
    { type: "button", class: "album", "data-album": route },
    el("span", "album__cover", cover),
    el("span", { class: "album__name", dir: "auto" }, name),
    el("span", "row__detail", line),
  );
  element.addEventListener("click", () => navigate(`album/${route}`));
  return element;
}

/** @param {Album} album */
function albumCard(album) {
  const cover = tileImage(album.cover, () => icon("picture"));
  return card(album.id || "loose", cover, albumName(album), t("album.done", { done: album.done, total: album.count }));
}

/** @type {Screen} */
export async function libraryScreen(root, _path, signal) {
  await loadStyles("library/library.css");
  if (signal.aborted) return;
  const add = button(t("library.add"), pickPhotos, { icon: "plus", look: "primary", action: "add-photo" });
  root.classList.add("library");
  const content = el("div", "library__content");
  const painter = new LazyPainter(page(root, topBar(t("library.title"), { actions: [add] }), content), signal);
  const grid = new PhotoGrid(painter, list, signal);
  const builtIn = new Gallery(painter, openDetails);
  const cards = el("div", "albums");
  const invitation = el("p", { class: "gallery__invitation", hidden: true }, t("library.invitation"));
  const surprises = button(t("picture.random"), openSurprises, { look: "quiet", action: "surprises" });
  const link = (/** @type {"finished" | "deleted"} */ name) =>
    button(t(`${name}.title`), () => navigate(name), { look: "quiet", action: name });
  content.append(
    el("div", "library__tools", link("finished"), grid.choosing.button),
    section(t("library.own"), invitation, cards, grid.gallery.element),
    section(t("library.builtIn"), builtIn.element),
    el("div", "buttons", surprises, link("deleted")),
  );
  root.append(grid.choosing.bar);

  async function list() {
    const albums = await listAlbums();
    const carded = albums.filter(({ id, count }) => id !== "" || count > MOST_LOOSE);
    const entries = await listPictures(carded.length < albums.length ? { album: "" } : { newest: 0 });
    const favourites = albums.reduce((sum, album) => sum + album.favourites, 0);
    const starred = card("favourites", icon("star"), t("album.favourites"), String(favourites));
    fill(cards, favourites > 0 && starred, ...carded.map(albumCard));
    builtIn.show(entries.filter(({ credit }) => credit));
    invitation.hidden = albums.length > 0;
    surprises.hidden = albums.length === 0;
    return entries.filter(({ credit }) => !credit);
  }

  await grid.follow(add);
}
