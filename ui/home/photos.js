// The row of pictures: the player's newest photos. A press on one opens its jigsaw at once.

import { dealAndShow, onPicture } from "../play/dealing.js";
import { findBegun, showSeat } from "../play/seats.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, fill, setAttributes } from "../shell/dom.js";
import { makeGuard } from "../shell/guard.js";
import { icon } from "../shell/icons.js";
import { pictureName } from "../shell/names.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";
import { tileImage } from "../shell/tile-image.js";

/** @import { LibraryEntry } from "#rust" */

const GAME = "jigsaw";
/** With the way to all pictures, they fill one row of the narrowest phone. */
const MOST_SHOWN = 4;

/** @type {(picture: string, signal: AbortSignal) => Promise<void>} */
async function playOn(picture, signal) {
  const begun = await findBegun(
    { game: GAME, slot: "main" },
    ({ setup, status, letter }) => setup.artwork?.picture === picture && status.played > 0 && !letter,
    (entry) => entry.picture === picture,
  );
  if (!signal.aborted) await (begun ? showSeat(begun) : dealAndShow(GAME, onPicture(picture)));
}

/** @type {(entry: LibraryEntry, play: (picture: string) => unknown) => HTMLElement} */
function photoButton(entry, play) {
  const { picture } = entry.artwork;
  const label = t("home.playPhoto", { game: t(`${GAME}.name`), name: pictureName(entry) });
  const image = tileImage(entry.thumbnail, () => icon("picture"), { loading: "eager" });
  const element = el("button", { type: "button", class: "photos__photo", "data-photo": picture }, image);
  setAttributes(element, { "aria-label": label, title: label });
  element.addEventListener("click", () => play(picture));
  return element;
}

/** @type {(photos: LibraryEntry[], signal: AbortSignal) => HTMLElement} */
function photoRow(photos, signal) {
  const unlessDealing = makeGuard();
  /** One deal at a time, whichever photo a second press lands on. @param {string} picture */
  const play = (picture) => unlessDealing(() => playOn(picture, signal));

  const all = button(t("home.allPictures"), () => navigate("library"), {
    icon: "forward",
    look: "action",
    action: "library",
  });
  setAttributes(all, { "aria-label": t("home.allPicturesLabel") });
  return el("div", "photos__row", ...photos.map((entry) => photoButton(entry, play)), all);
}

/** The picker opens over the library, which shows what became of each file. */
async function addPhoto() {
  const [{ pickPhotos }] = await Promise.all([import("../library/import.js"), navigate("library")]);
  await pickPhotos();
}

function invitation() {
  const element = button(t("home.invitation"), addPhoto, { icon: "plus", look: "quiet", action: "first-photo" });
  element.classList.add("photos__invitation");
  return [
    element,
    button(t("home.allPicturesLabel"), () => navigate("library"), { icon: "picture", look: "icon", action: "library" }),
  ];
}

/** @type {(place: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function showPhotos(place, signal) {
  const pictures = await call("list_pictures", { scope: { newest: MOST_SHOWN } });
  if (signal.aborted) return;
  const newest = pictures.filter((entry) => !entry.credit);
  fill(place, ...(newest.length === 0 ? invitation() : [photoRow(newest, signal)]));
}
