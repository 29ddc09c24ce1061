// Simple mode's home: the photos of one album, each of which opens a jigsaw of a few large pieces.

import { dealAndShow } from "../play/dealing.js";
import { findBegun, showSeat } from "../play/seats.js";
import { button } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { makeGuard } from "../shell/guard.js";
import { page } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { scopeOf } from "./album.js";
import { listPictures } from "./changes.js";
import { Gallery } from "./gallery.js";
import { LazyPainter } from "./lazy-painter.js";

/** @import { Screen } from "#ui" */

const PIECES = 12;
/** Longer than a child presses by accident. */
const HOLD_MS = 2000;

/** @param {string} picture */
async function playOn(picture) {
  const isSimple = (/** @type {{ pieces: number, rotates: boolean } | null} */ category) =>
    category?.pieces === PIECES && !category.rotates;
  const begun = await findBegun(
    { game: "jigsaw", slot: "main" },
    ({ setup }) => setup.artwork?.picture === picture && isSimple({ pieces: setup.boxCount, rotates: setup.rotates }),
    (entry) => entry.picture === picture && isSimple(entry.category),
  );
  const deal = {
    request: { picture: { id: picture, size: null } },
    changes: { pieces: PIECES, rotates: false },
    once: true,
  };
  await (begun ? showSeat(begun) : dealAndShow("jigsaw", deal));
}

/** A finger, the mouse or a key must stay down on it. @param {AbortSignal} signal */
function leaveButton(signal) {
  let timer = 0;
  const leave = async () => {
    await changeSetting("simpleAlbum", "");
    await navigate("home", { replace: true });
  };
  const explain = () => signal.aborted || toast(t("simple.hold"));
  const element = button(t("simple.hold"), explain, { icon: "close", look: "icon", action: "leave-simple" });
  /** @param {boolean} isHeld */
  const hold = (isHeld) => {
    clearTimeout(timer);
    element.classList.toggle("simple__leave--held", isHeld);
    if (isHeld) timer = setTimeout(leave, HOLD_MS);
  };
  element.addEventListener("pointerdown", () => hold(true));
  element.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    // Each repeat of Enter would be a press.
    if (event.repeat) event.preventDefault();
    else hold(true);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave", "keyup", "blur"])
    element.addEventListener(type, () => hold(false));
  signal.addEventListener("abort", () => hold(false));
  return element;
}

/** @type {Screen} */
export async function simpleScreen(root, _path, signal) {
  const [entries] = await Promise.all([
    listPictures(scopeOf(setting("simpleAlbum"))),
    loadStyles("library/library.css"),
  ]);
  if (signal.aborted) return;
  const heading = el("div", "bar__heading", el("h1", "bar__title", t("library.title")));
  const content = el("div");
  root.classList.add("library", "simple");
  const scroller = page(root, el("header", "bar", heading, el("div", "bar__actions", leaveButton(signal))), content);
  const unlessDealing = makeGuard();
  const gallery = new Gallery(new LazyPainter(scroller, signal), ({ artwork }) =>
    unlessDealing(() => playOn(artwork.picture)),
  );
  const photos = entries.filter(({ credit }) => !credit);
  content.append(gallery.element);
  gallery.show(photos.length > 0 ? photos : entries);
}
