// Choosing a jigsaw: how many pieces, whether they turn, and the picture.

import { pictureControl } from "../../board/picture-options.js";
import { dealAndShow } from "../../play/dealing.js";
import { call, makeQueue } from "../../shell/backend.js";
import { button, choice, toggle } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { rememberedOptions } from "../../shell/settings.js";
import { openSheet } from "../../shell/sheet.js";
import { formatNumber, t } from "../../shell/text.js";

/** @import { Artwork, Crop, JigsawOptions, JigsawSetup } from "#rust" */

/** Where the choice starts for a player who has never made it: on a phone, in a small window and in a large one. */
function piecesForWindow() {
  if (Math.min(innerWidth, innerHeight) < 600) return 12;
  return innerWidth < 1400 ? 24 : 50;
}

/** The counts that a crop has pixels for. @type {(draft: JigsawOptions, crop: Crop) => Promise<HTMLElement>} */
async function countChoice(draft, crop) {
  const counts = await call("jigsaw_counts", { crop });
  if (counts.length === 0) return el("p", "problem", t("jigsaw.tooSmall"));
  const wanted = draft.pieces ?? piecesForWindow();
  const distance = (/** @type {number} */ count) => Math.abs(count - wanted);
  draft.pieces = counts.reduce((best, count) => (distance(count) < distance(best) ? count : best));
  const choices = counts.map((count) => ({ value: count, label: formatNumber(count) }));
  const control = choice(t("jigsaw.pieces"), choices, draft.pieces, (pieces) => Object.assign(draft, { pieces }));
  control.classList.add("field--numbers");
  return control;
}

/** @param {JigsawOptions} draft */
function rotationToggle(draft) {
  const control = toggle(t("jigsaw.rotates"), t("jigsaw.rotatesDetail"), draft.rotates, (rotates) =>
    Object.assign(draft, { rotates }),
  );
  control.dataset.option = "rotates";
  return control;
}

/** @type {(draft: JigsawOptions, current: JigsawSetup | undefined) => Promise<HTMLElement[]>} */
export async function optionControls(draft, current) {
  const picture = await pictureControl(draft, current, { offersNumbers: false });
  const library = await call("list_pictures", {});
  const counts = el("div");
  const enqueue = makeQueue();
  const showCounts = async () => {
    const same = draft.picture === "same" && current?.artwork?.picture;
    const possible = library.filter(({ artwork }) => !same || artwork.picture === same);
    const crops = possible.map(({ artwork }) => artwork.crop);
    // Chance picks among the pictures that have the pixels, so the largest decides what is on offer.
    const largest = crops.reduce((one, other) => (other.width * other.height > one.width * one.height ? other : one));
    fill(counts, await countChoice(draft, largest));
  };
  picture.addEventListener("change", () => enqueue(showCounts));
  await showCounts();
  return [counts, picture, rotationToggle(draft)];
}

/** Asks how to cut a picture of the library, and deals it. @param {Artwork} artwork */
export async function chooseJigsaw({ picture, crop }) {
  const draft = rememberedOptions("jigsaw");
  const start = async () => {
    await sheet.close();
    await dealAndShow("jigsaw", {
      changes: { ...draft, picture: "same" },
      request: { picture: { id: picture, size: null } },
    });
  };
  const play = button(t("library.play", { game: t("jigsaw.name") }), start, { look: "primary", action: "deal" });
  play.dataset.accent = "jigsaw";
  const sheet = openSheet(t("jigsaw.name"), [await countChoice(draft, crop), rotationToggle(draft)], [play]);
}
