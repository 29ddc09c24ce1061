// Choosing several photos, to move them to an album or to delete them.

import { call } from "../shell/backend.js";
import { button, enable } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { albumName } from "../shell/names.js";
import { pushLayer } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast, undoOffer } from "../shell/toast.js";
import { listAlbums, movePhotos, setDeleted } from "./changes.js";
import { askForName } from "./rename.js";

/** @import { Gallery } from "./gallery.js" */

/** @type {(ids: string[], done: () => unknown) => Promise<void>} */
async function askWhereTo(ids, done) {
  /** @param {string} album */
  const moveTo = (album) => movePhotos(ids, album).then(done);
  const toNew = async (/** @type {string} */ name) => moveTo(await call("name_album", { name }));
  const askName = () => sheet.close().then(() => askForName(t("album.new"), "", toNew));
  const albums = (await listAlbums()).filter(({ id }) => id !== "");
  const ways = [
    button(t("album.new"), askName, { icon: "plus", action: "new-album" }),
    ...albums.map((album) => button(albumName(album), () => moveTo(album.id), { action: "to-album" })),
    button(t("album.loose"), () => moveTo(""), { action: "to-no-album" }),
  ];
  const sheet = openSheet(t("album.move"), [el("div", "album-list", ...ways)]);
}

export class Choosing {
  /** Null unless the player is choosing. @type {Set<string> | null} */
  #chosen = null;
  #count = el("span", { class: "choosing__count", role: "status" });
  #leave = () => {};
  #gallery;
  #deeds;

  /** @param {Gallery} gallery */
  constructor(gallery) {
    const look = "action";
    this.#gallery = gallery;
    this.#deeds = [
      button(t("album.move"), () => this.#move(), { icon: "shelf", look, action: "move-chosen" }),
      button(t("library.delete"), () => this.#delete(), { icon: "delete", look, action: "delete-chosen" }),
    ];
    const all = button(t("album.all"), () => this.#chooseAll(), { icon: "check", look, action: "choose-all" });
    const stop = button(t("action.cancel"), () => this.#leave(), { icon: "close", look, action: "stop-choosing" });
    this.bar = el("div", { class: "choosing", hidden: true }, this.#count, all, ...this.#deeds, stop);
    this.button = button(t("album.select"), () => this.#start(), { look: "quiet", action: "select" });
  }

  /** Returns false if the player is not choosing. @param {string} id */
  toggle(id) {
    const chosen = this.#chosen;
    if (!chosen) return false;
    if (!chosen.delete(id)) chosen.add(id);
    this.#show(chosen);
    return true;
  }

  /** Call when the list has changed. A photo that is no longer shown is no longer chosen. */
  follow() {
    if (this.#chosen) this.#show(new Set(this.#ids));
  }

  /** In the order that they are shown. */
  get #ids() {
    return this.#gallery.entries.map(({ artwork }) => artwork.picture).filter((id) => this.#chosen?.has(id));
  }

  #start() {
    if (this.#chosen) return this.#leave();
    this.#leave = pushLayer(() => this.#show(null));
    this.#show(new Set());
  }

  #chooseAll() {
    const all = this.#gallery.entries.map(({ artwork }) => artwork.picture);
    this.#show(new Set(this.#ids.length < all.length ? all : []));
  }

  async #move() {
    if (this.#ids.length > 0) await askWhereTo(this.#ids, () => this.#leave());
  }

  async #delete() {
    const ids = this.#ids;
    if (ids.length === 0) return;
    await setDeleted(ids, true);
    this.#leave();
    const undo = undoOffer("undelete", () => setDeleted(ids, false));
    toast(t("album.deleted", { number: ids.length }), undo);
  }

  /** @param {Set<string> | null} chosen */
  #show(chosen) {
    this.#chosen = chosen;
    this.#gallery.markChosen(chosen);
    this.bar.hidden = !chosen;
    setText(this.#count, t("album.selected", { number: chosen?.size ?? 0 }));
    for (const deed of this.#deeds) enable(deed, Boolean(chosen?.size));
  }
}
